//! The elements that a field is drawn in, and what can be measured from them in its own pixels.

use std::cell::Cell;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, DomRectReadOnly, Element, HtmlCanvasElement, HtmlElement, Node, NodeList,
    PointerEvent, ShadowRoot, Window,
};

use crate::input::Quad;
use crate::pace::part_to_paint;
use crate::sim::{Rect, Vec2};

/// Clockwise from the top left.
const CORNERS: [&str; 4] =
    ["left:0;top:0", "left:100%;top:0", "left:100%;top:100%", "left:0;top:100%"];

pub struct Surface {
    /// Where the host's styles arrive.
    root: HtmlElement,
    /// Holds all that is ours, and none of the host's children.
    frame: Element,
    /// Has the field's size, and holds the canvas.
    field: HtmlElement,
    canvas: HtmlCanvasElement,
    /// Points whose places on screen show how the host has transformed the field.
    corners: Vec<HtmlElement>,
    /// The part of the field that the canvas lies over, unless that is all of it.
    placed: Cell<Option<Rect>>,
    /// Stands in for the window of a document that has lost its own.
    first_window: Window,
    first_document: Document,
}

impl Surface {
    /// `None` for a canvas that is in no element, or a document that has no window.
    pub fn new(root: HtmlElement, frame: Element, canvas: HtmlCanvasElement) -> Option<Self> {
        let (field, first_document) = (canvas.parent_element()?, root.owner_document()?);
        let mut surface = Self {
            first_window: first_document.default_view().or_else(web_sys::window)?,
            field: field.unchecked_into(),
            corners: Vec::new(),
            placed: Cell::new(None),
            first_document,
            root,
            frame,
            canvas,
        };
        for place in CORNERS {
            let style = format!("position:absolute;margin:0;{place}");
            surface.corners.push(surface.append(&surface.field, &style)?);
        }
        Some(surface)
    }

    pub fn root(&self) -> &HtmlElement {
        &self.root
    }

    pub fn frame(&self) -> &Element {
        &self.frame
    }

    pub fn field(&self) -> &HtmlElement {
        &self.field
    }

    pub fn canvas(&self) -> &HtmlCanvasElement {
        &self.canvas
    }

    /// The document that the field is in, which need not be the one that loaded it.
    pub fn document(&self) -> Document {
        self.root.owner_document().unwrap_or_else(|| self.first_document.clone())
    }

    pub fn window(&self) -> Window {
        self.document().default_view().unwrap_or_else(|| self.first_window.clone())
    }

    /// The field's size in the layout, which no transform changes. A hidden field has none.
    pub fn size(&self) -> Option<Vec2> {
        let size = Vec2::new(self.field.client_width() as f32, self.field.client_height() as f32);
        (size.area() > 0.0).then_some(size)
    }

    /// The place in the field of a point of the window, whatever transforms lie between.
    pub fn locate(&self, point: Vec2) -> Option<Vec2> {
        self.locator()?(point)
    }

    /// The box in the field that holds a box of the window.
    pub(super) fn locate_box(&self, in_window: Rect) -> Option<Rect> {
        let corners: Option<Vec<_>> =
            in_window.corners().into_iter().map(self.locator()?).collect();
        Some(Rect::around(&corners?))
    }

    /// The element that would take a press at a point of the window.
    pub fn element_at(&self, point: Vec2) -> Option<Element> {
        let scope = self.root.get_root_node();
        match host_of(&scope) {
            // The document would not see into it.
            Some(_) => scope.unchecked_ref::<ShadowRoot>().element_from_point(point.x, point.y),
            None => self.document().element_from_point(point.x, point.y),
        }
    }

    /// Like [`Surface::locate`], for many points from one measuring.
    pub(super) fn locator(&self) -> Option<impl Fn(Vec2) -> Option<Vec2>> {
        let corners: Vec<_> = self.corners.iter().map(|corner| box_in_window(corner).min).collect();
        let (quad, size) = (Quad(corners.try_into().ok()?), self.size()?);
        Some(move |point| Some(quad.fraction_at(point)?.times(size)))
    }

    /// Lays the canvas over a part of the field, or with `None` over all of it.
    pub fn place_canvas(&self, part: Option<Rect>) {
        if self.placed.replace(part) != part {
            let css = |part: Rect| {
                let [left, top, width, height] =
                    [part.min.x, part.min.y, part.size().x, part.size().y]
                        .map(|length| length as u32);
                format!(
                    "position:absolute;left:{left}px;top:{top}px;width:{width}px;height:{height}px"
                )
            };
            self.canvas.style().set_css_text(&part.map(css).unwrap_or_default());
        }
    }

    /// Adds an empty element to `parent`. Its style is set through the CSSOM, as a strict CSP allows.
    pub(super) fn append(&self, parent: &Node, style: &str) -> Option<HtmlElement> {
        let element: HtmlElement = self.document().create_element("i").ok()?.unchecked_into();
        element.style().set_css_text(style);
        parent.append_child(&element).ok()?;
        Some(element)
    }

    /// An empty string where there is no such property, or no style.
    pub(super) fn style_of(&self, element: &Element, property: &str) -> String {
        let style = self.window().get_computed_style(element).ok().flatten();
        style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
    }

    /// The least of an element's corner radii, in pixels, given the `size` of its box.
    pub(super) fn corner_radius(&self, element: &Element, size: Vec2) -> f32 {
        let pixels = |length: &str| match length.strip_suffix('%') {
            Some(percent) => percent.parse().unwrap_or(0.0) / 100.0 * size.shorter_side(),
            None => css_pixels(length),
        };
        let radii = self.style_of(element, "border-radius");
        radii.split(' ').filter(|&word| word != "/").map(pixels).reduce(f32::min).unwrap_or(0.0)
    }

    /// All that `selector` matches, in any shadow root around the field and then in the document.
    /// `None` if it is no selector.
    pub(super) fn select_all(&self, selector: &str) -> Option<Vec<Element>> {
        let mut matches = Vec::new();
        for scope in self.scopes() {
            // A document and a shadow root have this method too.
            matches.extend(elements_of(
                scope.unchecked_ref::<Element>().query_selector_all(selector).ok()?,
            ));
        }
        Some(matches)
    }

    /// The shadow roots around the field, from the inside out, and then the document.
    pub(super) fn scopes(&self) -> impl Iterator<Item = Node> + use<> {
        let outer = |scope: &Node| Some(host_of(scope)?.get_root_node());
        std::iter::successors(Some(self.root.get_root_node()), outer)
    }

    /// The root, and each element that it is shown inside, from the inside out.
    pub(super) fn ancestors(&self) -> impl Iterator<Item = Element> + use<> {
        let parent = |element: &Element| {
            let slot = element.assigned_slot().map(Element::from);
            slot.or_else(|| element.parent_element()).or_else(|| host_of(&element.parent_node()?))
        };
        std::iter::successors(Some(self.root.clone().into()), parent)
    }

    /// The window's own box.
    pub(super) fn screen(&self) -> Rect {
        let pixels = |extent: Result<JsValue, _>| {
            extent.ok().and_then(|extent| extent.as_f64()).unwrap_or(0.0) as f32
        };
        let window = self.window();
        Rect::from_origin(Vec2::new(pixels(window.inner_width()), pixels(window.inner_height())))
    }

    /// What to paint of a field of `size`, unless that is all of it.
    pub(super) fn part_to_paint(&self, size: Vec2) -> Option<Rect> {
        let screen = Some(self.screen()).filter(|screen| screen.size().area() > 0.0)?;
        // Most fields need no measuring.
        part_to_paint(size, screen)?;
        part_to_paint(size, self.locate_box(screen)?)
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.corners.iter().for_each(|corner| corner.remove());
    }
}

fn host_of(scope: &Node) -> Option<Element> {
    let is_fragment = scope.node_type() == Node::DOCUMENT_FRAGMENT_NODE;
    is_fragment
        .then(|| scope.unchecked_ref::<ShadowRoot>().host())
        .filter(|host| !host.is_undefined())
}

pub(super) fn elements_of(list: NodeList) -> impl Iterator<Item = Element> {
    (0..).map_while(move |nth| Some(list.get(nth)?.unchecked_into()))
}

/// The number in a computed length, such as `12px`. Anything else is 0.
pub(super) fn css_pixels(length: &str) -> f32 {
    length.trim_end_matches("px").parse().unwrap_or(0.0)
}

/// Whether the browser draws `element`. What is in a closed `<details>` has a box, but is not drawn.
/// With `counts_opacity`, nor is what has been faded out.
pub(super) fn is_drawn(element: &Element, counts_opacity: bool) -> bool {
    #[wasm_bindgen]
    extern "C" {
        type Checked;

        #[wasm_bindgen(method, catch, js_name = checkVisibility)]
        fn check_visibility(this: &Checked, options: &Object) -> Result<bool, JsValue>;
    }
    let options = Object::new();
    _ = Reflect::set(&options, &"checkOpacity".into(), &counts_opacity.into());
    // Safari has the method from 17.4. Before that, what it does not draw has no box.
    element.unchecked_ref::<Checked>().check_visibility(&options).unwrap_or(true)
}

pub(super) fn box_in_window(element: &Element) -> Rect {
    rect_of(&element.get_bounding_client_rect())
}

pub(super) fn rect_of(rect: &DomRectReadOnly) -> Rect {
    let [left, top, right, bottom] =
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|length| length as f32);
    Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }
}

/// Hosts that set `web_sys_unstable_apis` get these as `f64`, and the rest as `i32`.
pub fn client_point(event: &PointerEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}
