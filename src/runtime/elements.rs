//! A sandbox's elements, and what it needs to know of its HUD.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlElement};

use super::{STYLESHEET, focus};
use crate::browser::adopt_stylesheet;
use crate::sim::{Rect, Vec2};
use crate::watch::Surface;

pub struct Elements(Rc<Surface>);

impl Elements {
    /// The canvas is in the field, and that is in a frame with the HUD.
    pub fn new(root: HtmlElement, canvas: HtmlCanvasElement) -> Option<Self> {
        let frame = canvas.parent_element()?.parent_element()?;
        Surface::new(root, frame, canvas).map(Rc::new).map(Self)
    }

    pub fn surface(&self) -> &Rc<Surface> {
        &self.0
    }

    /// Takes the pointer and the focus. The canvas fills it.
    pub fn field(&self) -> &HtmlElement {
        self.0.field()
    }

    /// Call whenever the sandbox may have moved to another shadow root.
    pub(super) fn adopt_styles(&self) {
        // For the host's own rules. Its `attr:class` replaces ours.
        _ = self.0.root().class_list().add_1("particle-sandbox");
        adopt_stylesheet(self.0.root(), "sandbox", STYLESHEET);
    }

    /// Where the parts of the HUD that match `selector` are in the field, if they show.
    pub(super) fn boxes_of(&self, selector: &str) -> Vec<Rect> {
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
        // To measure what is in a closed menu would have the browser lay it out.
        let is_shown = |part: &HtmlElement| !is_in_closed_menu(part) && part.offset_width() > 0;
        self.all(selector).filter(is_shown).map(in_field).collect()
    }

    /// A new size may bring the other layout, which hides some controls. The focus stays with us.
    pub fn rescue_focus(&self) {
        let Some(focused) = self.all(":focus").next() else { return };
        if is_in_closed_menu(&focused) || focused.client_width() == 0 {
            focus(self.field());
        }
    }

    /// Call before a part that may have the focus is taken out of the document.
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

/// In the wide layout the menu has no box, and its parts are spread around the field.
fn is_in_closed_menu(element: &Element) -> bool {
    let menu = element.closest(".ps-sheet:not([data-shown])").ok().flatten();
    menu.is_some_and(|menu| menu.client_width() > 0)
}
