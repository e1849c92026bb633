//! The elements that hold a stand-in's canvas over the content, outside the page's layout.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::content::Content;
use crate::browser::watch::{
    OVERLAY_ATTRIBUTE, Surface, ancestors_of, box_in_window, boxes_of, computed,
};
use crate::engine::sim::{Rect, Vec2};
use crate::host::dom::{append, set_attribute};
use crate::tables::text::Decimal;

/// Its field is only an origin for coordinates, and the canvas may lie anywhere around that.
/// Dropping it removes its elements.
pub struct Overlay {
    pub surface: Rc<Surface>,
    /// How far the field has been moved to keep up with the content, in px.
    shift: Vec2,
}

impl Overlay {
    pub fn new(content: &Content) -> Option<Self> {
        let document = content.host.owner_document()?;
        let frame: HtmlElement = document.create_element("div").ok()?.unchecked_into();
        set_attribute(&frame, OVERLAY_ATTRIBUTE, Some(""));
        set_attribute(&frame, "aria-hidden", Some("true"));
        if let Some(first) = boxes_of(&content.host).unwrap_or_default().first() {
            frame.style().set_property("z-index", &computed(first, "z-index")).ok()?;
        }
        let canvas =
            append(&document, &append(&document, &frame, None, "div", "")?, None, "canvas", "")?;
        // Before the content, it stays in place when that grows.
        content.shadow.prepend_with_node_1(&frame).ok()?;
        let surface = Surface::new(
            content.host.clone().unchecked_into(),
            frame.into(),
            canvas.unchecked_into(),
        )?;
        let mut overlay = Self { surface: surface.into(), shift: Vec2::ZERO };
        overlay.move_by(Vec2::ZERO);
        Some(overlay)
    }

    pub fn set_covering(&self, is_covering: bool) {
        set_attribute(self.surface.frame(), "data-covers", is_covering.then_some(""));
    }

    pub fn move_by(&mut self, offset: Vec2) {
        self.shift = self.shift + offset;
        let style = self.surface.field().style();
        style.set_css_text(&format!(
            "left:{}px;top:{}px",
            Decimal(self.shift.x),
            Decimal(self.shift.y)
        ));
        if let (Some(clip), Some(size)) = (self.missed_clip(), self.surface.size()) {
            let [top, right, bottom, left] =
                [clip.min.y, size.x - clip.max.x, size.y - clip.max.y, clip.min.x].map(Decimal);
            _ = style.set_property(
                "clip-path",
                &format!("inset({top}px {right}px {bottom}px {left}px)"),
            );
        }
    }

    /// An ancestor that is not positioned clips the content, but would not clip the overlay.
    fn missed_clip(&self) -> Option<Rect> {
        let container = self.surface.frame().unchecked_ref::<HtmlElement>().offset_parent()?;
        let between = ancestors_of(self.surface.root()).take_while(|each| *each != container);
        let clipping = between
            .filter(|each| each.client_width() > 0 && computed(each, "overflow") != "visible");
        self.surface.locate_box(clipping.map(|each| box_in_window(&each)).reduce(Rect::clipped_to)?)
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        self.surface.frame().remove();
    }
}
