//! A sandbox's elements, and what can be measured from them, in the field's own pixels.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, DomRectReadOnly, Element, HtmlCanvasElement, HtmlElement, Window};

use super::focus;
use crate::input::Quad;
use crate::model::VisiblePart;
use crate::pace::part_to_paint;
use crate::sim::{Rect, Vec2};

/// Room for Done, however the host has turned the field.
const CORNER_ROOM: Vec2 = Vec2::new(100.0, 60.0);

pub struct Elements {
    pub root: HtmlElement,
    /// Takes the pointer and the focus. The canvas fills it.
    pub field: HtmlElement,
    pub canvas: HtmlCanvasElement,
}

impl Elements {
    /// The one that the sandbox is in, which need not be the one that loaded it.
    pub(super) fn document(&self) -> Document {
        self.root.owner_document().unwrap_or_else(document)
    }

    pub fn window(&self) -> Window {
        self.document().default_view().unwrap_or_else(window)
    }

    /// Holds the field and the HUD, and none of the host's children.
    pub(super) fn frame(&self) -> Element {
        self.field.parent_element().unwrap_or_else(|| self.root.clone().into())
    }

    /// Makes an instance of that window's own class.
    pub(super) fn construct<T: JsCast>(&self, class: &str, arguments: &[&JsValue]) -> Option<T> {
        let class: Function = Reflect::get(&self.window(), &class.into()).ok()?.unchecked_into();
        Reflect::construct(&class, &Array::from_iter(arguments)).ok().map(JsCast::unchecked_into)
    }

    /// The field's size in the layout, which no transform changes. A hidden field has none.
    pub(super) fn size(&self) -> Option<Vec2> {
        let size = Vec2::new(self.field.client_width() as f32, self.field.client_height() as f32);
        (size.area() > 0.0).then_some(size)
    }

    /// The place in the field of a point of the window, whatever transforms lie between.
    pub(super) fn locate(&self, point: Vec2) -> Option<Vec2> {
        self.locator()?(point)
    }

    /// The same for many points, from one measuring.
    pub(super) fn locator(&self) -> Option<impl Fn(Vec2) -> Option<Vec2>> {
        let on_screen = |corner: HtmlElement| {
            let rect = corner.get_bounding_client_rect();
            Vec2::new(rect.left() as f32, rect.top() as f32)
        };
        let corners: Vec<_> = self.all(".ps-corner").map(on_screen).collect();
        let (quad, size) = (Quad(corners.try_into().ok()?), self.size()?);
        Some(move |point| Some(quad.fraction_at(point)?.times(size)))
    }

    pub(super) fn style_of(&self, element: &Element, property: &str) -> Option<String> {
        self.window().get_computed_style(element).ok()??.get_property_value(property).ok()
    }

    /// Whether the field is within the window. The page may still be hiding it.
    pub(super) fn is_in_window(&self) -> bool {
        let (rect, window) = (self.field.get_bounding_client_rect(), self.window_size());
        rect.right() >= 0.0
            && rect.bottom() >= 0.0
            && rect.left() <= window.x.into()
            && rect.top() <= window.y.into()
    }

    /// What to paint of a field of `size`, unless that is all of it.
    pub(super) fn part_to_paint(&self, size: Vec2) -> Option<Rect> {
        let window = Some(self.window_size()).filter(|window| window.area() > 0.0)?;
        // Most fields need no measuring.
        part_to_paint(size, Rect::from_origin(window))?;
        let corners = [Vec2::ZERO, Vec2::new(window.x, 0.0), window, Vec2::new(0.0, window.y)];
        let seen: Option<Vec<_>> = corners.into_iter().map(self.locator()?).collect();
        part_to_paint(size, Rect::around(&seen?))
    }

    fn window_size(&self) -> Vec2 {
        let pixels = |extent: Result<JsValue, _>| {
            extent.ok().and_then(|extent| extent.as_f64()).unwrap_or(0.0) as f32
        };
        Vec2::new(pixels(self.window().inner_width()), pixels(self.window().inner_height()))
    }

    /// Where the HUD takes the pointer from the field.
    pub(super) fn covered_parts(&self) -> Vec<Rect> {
        let in_field = |part: HtmlElement| {
            let size = Vec2::new(part.offset_width() as f32, part.offset_height() as f32);
            let parents = std::iter::successors(Some(part), |part| {
                Some(part.offset_parent()?.unchecked_into())
            });
            let offsets = parents
                .take_while(|part| *part != self.root)
                .map(|part| Vec2::new(part.offset_left() as f32, part.offset_top() as f32));
            let min = offsets.fold(Vec2::ZERO, |sum, offset| sum + offset);
            Rect { min, max: min + size }
        };
        self.all("[data-covers]").filter(|part| part.offset_width() > 0).map(in_field).collect()
    }

    /// What shows of the field, given what scrolling leaves of it. A pinch may leave less.
    pub(super) fn visible_part(&self, unclipped: &DomRectReadOnly) -> Option<VisiblePart> {
        let pinched = self.window().visual_viewport()?;
        let left = unclipped.left().max(pinched.offset_left());
        let top = unclipped.top().max(pinched.offset_top());
        let corner = self.locate(Vec2::new(left as f32, top as f32))?;
        Some(VisiblePart {
            corner: corner.inside(self.size()? - CORNER_ROOM, 0.0),
            zoom: pinched.scale() as f32,
        })
    }

    /// A new size may bring the other layout, which hides some controls. The focus stays with us.
    pub(super) fn rescue_focus(&self) {
        let Some(focused) = self.all(":focus").next() else { return };
        let has_box = |element: &Element| element.client_width() > 0;
        let closed_menu = focused.closest(".ps-sheet:not([data-shown])").ok().flatten();
        if !has_box(&focused) || closed_menu.is_some_and(|menu| has_box(&menu)) {
            focus(&self.field);
        }
    }

    /// Call before a part that may have the focus is taken out of the document.
    pub fn take_focus_from(&self, part: &str) {
        if self.all(&format!("{part}:focus-within")).next().is_some() {
            focus(&self.field);
        }
    }

    pub fn all(&self, selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
        let found = self.frame().query_selector_all(selector).ok();
        (0..).map_while(move |nth| Some(found.as_ref()?.get(nth)?.unchecked_into()))
    }
}
