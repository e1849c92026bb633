//! Measures the page, in the field's own pixels.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{DomRectReadOnly, Element};

use super::{Elements, focus};
use crate::model::VisiblePart;
use crate::sim::{Rect, Vec2};

impl Elements {
    /// The field's size in the layout, which no transform changes. A hidden field has none.
    pub(super) fn size(&self) -> Option<Vec2> {
        let size = Vec2::new(self.field.client_width() as f32, self.field.client_height() as f32);
        (size.area() > 0.0).then_some(size)
    }

    /// Where the HUD takes the pointer from the field.
    pub(super) fn covered_parts(&self) -> Vec<Rect> {
        let Ok(parts) = self.root.query_selector_all("[data-covers]") else { return Vec::new() };
        let parts =
            (0..parts.length()).filter_map(|nth| parts.get(nth)?.dyn_into::<Element>().ok());
        let boxes =
            parts.map(|part| part.get_bounding_client_rect()).filter(|rect| rect.width() > 0.0);
        let in_field = |rect: web_sys::DomRect| {
            Some(Rect {
                min: self.locate(rect.left(), rect.top())?,
                max: self.locate(rect.right(), rect.bottom())?,
            })
        };
        boxes.filter_map(in_field).collect()
    }

    /// What shows of the field, given what scrolling leaves of it. A pinch may leave less.
    pub(super) fn visible_part(&self, unclipped: &DomRectReadOnly) -> Option<VisiblePart> {
        let pinched = window().visual_viewport()?;
        let left = unclipped.left().max(pinched.offset_left());
        let top = unclipped.top().max(pinched.offset_top());
        Some(VisiblePart { corner: self.locate(left, top)?, zoom: pinched.scale() as f32 })
    }

    /// A new size may bring the other layout, which hides some controls. The focus stays with us.
    pub(super) fn rescue_focus(&self) {
        let Ok(Some(focused)) = self.root.query_selector(":focus") else { return };
        let has_box = |element: &Element| element.client_width() > 0;
        let closed_menu = focused.closest(".ps-sheet:not([data-shown])").ok().flatten();
        if !has_box(&focused) || closed_menu.is_some_and(|menu| has_box(&menu)) {
            focus(&self.field);
        }
    }

    /// Call before a part that may have the focus is taken out of the document.
    pub fn take_focus_from(&self, part: &str) {
        if let Ok(Some(_)) = self.root.query_selector(&format!("{part}:focus-within")) {
            focus(&self.field);
        }
    }

    /// A point of the window. It goes by shares of the box on screen, which a host may have scaled.
    pub(super) fn locate(&self, x: f64, y: f64) -> Option<Vec2> {
        let bounds = self.field.get_bounding_client_rect();
        let (across, down) =
            ((x - bounds.left()) / bounds.width(), (y - bounds.top()) / bounds.height());
        Some(Vec2::new(across as f32, down as f32).times(self.size()?)).filter(|at| at.is_finite())
    }
}
