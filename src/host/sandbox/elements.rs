//! Access to a sandbox's DOM elements, for measuring the HUD and managing the focus.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlElement};

use super::{STYLESHEET, focus};
use crate::browser::adopt_stylesheet;
use crate::browser::watch::Surface;
use crate::engine::sim::{Rect, Vec2};

pub struct Elements(Rc<Surface>);

impl Elements {
    /// The parent of `canvas` must be `.ps-field`, inside the `.ps-frame` that also holds the HUD.
    pub fn new(root: HtmlElement, canvas: HtmlCanvasElement) -> Option<Self> {
        let frame = canvas.parent_element()?.parent_element()?;
        Surface::new(root, frame, canvas).map(Rc::new).map(Self)
    }

    pub fn surface(&self) -> &Rc<Surface> {
        &self.0
    }

    /// `.ps-field`, which receives pointer events and the focus.
    pub fn field(&self) -> &HtmlElement {
        self.0.field()
    }

    /// Call this whenever the sandbox may have moved to another document or shadow root.
    pub(super) fn adopt_styles(&self) {
        // The host's CSS may select this class, but a host's `attr:class` overwrites it.
        _ = self.0.root().class_list().add_1("particle-sandbox");
        adopt_stylesheet(self.0.root(), "sandbox", STYLESHEET);
    }

    /// In field coordinates.
    pub(super) fn visible_rects(&self, selector: &str) -> Vec<Rect> {
        let in_field = |part: HtmlElement| {
            let size = Vec2::new(part.offset_width() as f32, part.offset_height() as f32);
            let parents = std::iter::successors(Some(part), |part| {
                Some(part.offset_parent()?.unchecked_into())
            });
            let offsets = parents
                .take_while(|part| part != self.0.root())
                .map(|part| Vec2::new(part.offset_left() as f32, part.offset_top() as f32));
            let min = offsets.fold(Vec2::ZERO, |sum, offset| sum + offset);
            Rect { min, max: min + size }
        };
        // A closed menu is skipped first, as measuring its elements would force a layout.
        let is_shown = |part: &HtmlElement| !is_in_closed_menu(part) && part.offset_width() > 0;
        self.all(selector).filter(is_shown).map(in_field).collect()
    }

    /// Focuses the field if the focused control has become hidden, as a resize can make it.
    pub fn rescue_focus(&self) {
        let Some(focused) = self.all(":focus").next() else { return };
        if is_in_closed_menu(&focused) || focused.client_width() == 0 {
            focus(self.field());
        }
    }

    /// Call this before removing what `part` selects, or the focus would leave the sandbox.
    pub fn take_focus_from(&self, part: &str) {
        if self.all(&format!("{part}:focus-within")).next().is_some() {
            focus(self.field());
        }
    }

    pub fn all(&self, selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
        let found = self.0.frame().query_selector_all(selector).ok();
        (0..).map_while(move |nth| Some(found.as_ref()?.get(nth)?.unchecked_into()))
    }
}

/// Always false in the wide layout, where the menu has no box and its controls are spread out.
fn is_in_closed_menu(element: &Element) -> bool {
    let menu = element.closest(".ps-sheet:not([data-shown])").ok().flatten();
    menu.is_some_and(|menu| menu.client_width() > 0)
}
