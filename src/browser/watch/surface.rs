//! The DOM elements that a field is drawn in, and measurements of the page relative to them.

use std::cell::Cell;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, DomRectReadOnly, Element, HtmlCanvasElement, HtmlElement, Node, NodeList,
    PointerEvent, ShadowRoot, Window,
};

use crate::browser::object;
use crate::engine::pace::part_to_paint;
use crate::engine::sim::{Rect, Vec2};
use crate::tables::text::{Decimal, parse_number};
use crate::toy::input::Quad;

/// Clockwise from the top left.
const CORNERS: [&str; 4] =
    ["left:0;top:0", "left:100%;top:0", "left:100%;top:100%", "left:0;top:100%"];

/// A property of each root that a field is running in. A copy of the element does not have it.
pub(super) const LIVE_PROPERTY: &str = "hasParticles";

/// The DOM elements of one field.
///
/// *Viewport coordinates* are those of `getBoundingClientRect`. *Field coordinates* are CSS pixels
/// from the field's top left corner, before any CSS transform.
pub struct Surface {
    /// The component's outermost element, which receives the host's styles.
    root: HtmlElement,
    /// Contains the field and its controls, but none of the host's children.
    frame: Element,
    /// The canvas's parent, whose size is the size of the field.
    field: HtmlElement,
    canvas: HtmlCanvasElement,
    /// Empty markers, whose positions on screen show how the host has transformed the field.
    corners: Vec<HtmlElement>,
    /// `None` if the canvas covers the whole field.
    canvas_part: Cell<Option<Rect>>,
    /// These two are fallbacks, for a root that no longer has a window or a document.
    first_window: Window,
    first_document: Document,
}

impl Surface {
    pub fn new(root: HtmlElement, frame: Element, canvas: HtmlCanvasElement) -> Option<Self> {
        let (field, first_document) = (canvas.parent_element()?, root.owner_document()?);
        let mut surface = Self {
            first_window: first_document.default_view().or_else(web_sys::window)?,
            field: field.unchecked_into(),
            corners: Vec::new(),
            canvas_part: Cell::new(None),
            first_document,
            root,
            frame,
            canvas,
        };
        for place in CORNERS {
            let style = format!("position:absolute;margin:0;{place}");
            surface.corners.push(surface.append(&surface.field, &style)?);
        }
        Reflect::set(&surface.root, &LIVE_PROPERTY.into(), &true.into()).ok()?;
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

    /// It need not be the one that loaded this code, and nor need [`Surface::window`].
    pub fn document(&self) -> Document {
        self.root.owner_document().unwrap_or_else(|| self.first_document.clone())
    }

    pub fn window(&self) -> Window {
        self.document().default_view().unwrap_or_else(|| self.first_window.clone())
    }

    /// In px, unaffected by transforms. `None` if the field has no area, as when it is hidden.
    pub fn size(&self) -> Option<Vec2> {
        let size = Vec2::new(self.field.client_width() as f32, self.field.client_height() as f32);
        (size.area() > 0.0).then_some(size)
    }

    /// Converts viewport coordinates to field coordinates, through any CSS transforms.
    pub fn locate(&self, point: Vec2) -> Option<Vec2> {
        self.locator()?(point)
    }

    /// Returns the bounding box of the four located corners.
    pub fn locate_box(&self, in_window: Rect) -> Option<Rect> {
        let corners: Option<Vec<_>> =
            in_window.corners().into_iter().map(self.locator()?).collect();
        Some(Rect::around(&corners?))
    }

    /// `point` is in viewport coordinates.
    pub fn element_at(&self, point: Vec2) -> Option<Element> {
        let scope = self.root.get_root_node();
        match host_of(&scope) {
            // The document's own hit test does not look inside a shadow root.
            Some(_) => scope.unchecked_ref::<ShadowRoot>().element_from_point(point.x, point.y),
            None => self.document().element_from_point(point.x, point.y),
        }
    }

    /// Like [`Surface::locate`] for many points: it measures the page only once.
    pub(super) fn locator(&self) -> Option<impl Fn(Vec2) -> Option<Vec2>> {
        let corners: Vec<_> = self.corners.iter().map(|corner| box_in_window(corner).min).collect();
        let (quad, size) = (Quad(corners.try_into().ok()?), self.size()?);
        Some(move |point| Some(quad.fraction_at(point)?.times(size)))
    }

    pub fn place_canvas(&self, part: Option<Rect>) {
        if self.canvas_part.replace(part) != part {
            let css = |part: Rect| {
                let [left, top, width, height] =
                    [part.min.x, part.min.y, part.size().x, part.size().y].map(Decimal);
                format!(
                    "position:absolute;left:{left}px;top:{top}px;width:{width}px;height:{height}px"
                )
            };
            self.canvas.style().set_css_text(&part.map(css).unwrap_or_default());
        }
    }

    /// Sets `style` through the CSSOM, which a strict Content Security Policy allows.
    pub(super) fn append(&self, parent: &Node, style: &str) -> Option<HtmlElement> {
        let element: HtmlElement = self.document().create_element("i").ok()?.unchecked_into();
        element.style().set_css_text(style);
        parent.append_child(&element).ok()?;
        Some(element)
    }

    /// The smallest of the radii, in px. Percentages are of the shorter side of `size`.
    pub(super) fn corner_radius(&self, element: &Element, size: Vec2) -> f32 {
        let pixels = |length: &str| match length.strip_suffix('%') {
            Some(percent) => css_pixels(percent) / 100.0 * size.shorter_side(),
            None => css_pixels(length),
        };
        let radii = computed(element, "border-radius");
        radii.split(' ').filter(|&word| word != "/").map(pixels).reduce(f32::min).unwrap_or(0.0)
    }

    /// Searches every scope, and leaves out the component's own elements. Returns `None` if the
    /// selector is invalid.
    pub(super) fn select_all(&self, selector: &str) -> Option<Vec<Element>> {
        let mut matches = Vec::new();
        for scope in self.scopes() {
            // The cast works because documents and shadow roots also have `querySelectorAll`.
            matches.extend(elements_of(
                scope.unchecked_ref::<Element>().query_selector_all(selector).ok()?,
            ));
        }
        matches.retain(|element| !self.frame.contains(Some(element)));
        Some(matches)
    }

    /// The shadow roots that contain the field, from the inside out, and then the document.
    pub(super) fn scopes(&self) -> impl Iterator<Item = Node> + use<> {
        let outer = |scope: &Node| Some(host_of(scope)?.get_root_node());
        std::iter::successors(Some(self.root.get_root_node()), outer)
    }

    /// The root comes first.
    pub(super) fn ancestors(&self) -> impl Iterator<Item = Element> + use<> {
        ancestors_of(&self.root)
    }

    pub(super) fn viewport_box(&self) -> Rect {
        viewport_of(&self.window())
    }

    /// `None` means the whole field.
    pub(super) fn part_to_paint(&self, size: Vec2) -> Option<Rect> {
        let screen = self.viewport_box();
        if screen.size().area() <= 0.0 {
            return None;
        }
        // Most fields are painted whole wherever they are, so their position is not measured.
        part_to_paint(size, screen)?;
        part_to_paint(size, self.locate_box(screen)?)
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        for corner in &self.corners {
            corner.remove();
        }
    }
}

pub fn viewport_of(window: &Window) -> Rect {
    let pixels = |extent: Result<JsValue, _>| {
        extent.ok().and_then(|extent| extent.as_f64()).unwrap_or(0.0) as f32
    };
    Rect::from_origin(Vec2::new(pixels(window.inner_width()), pixels(window.inner_height())))
}

fn host_of(scope: &Node) -> Option<Element> {
    let is_fragment = scope.node_type() == Node::DOCUMENT_FRAGMENT_NODE;
    is_fragment
        .then(|| scope.unchecked_ref::<ShadowRoot>().host())
        .filter(|host| !host.is_undefined())
}

/// `list` must hold only elements.
pub(super) fn elements_of(list: NodeList) -> impl Iterator<Item = Element> {
    (0..).map_while(move |nth| Some(list.get(nth)?.unchecked_into()))
}

/// Returns 0 for anything but a computed length such as `12px`.
pub(super) fn css_pixels(length: &str) -> f32 {
    parse_number(length.strip_suffix("px").unwrap_or(length)).unwrap_or(0.0) as f32
}

/// Having a box is not enough: the content of a closed `<details>` has one.
pub(super) fn is_drawn(element: &Element) -> bool {
    #[wasm_bindgen]
    extern "C" {
        type Checked;

        #[wasm_bindgen(method, catch, js_name = checkVisibility)]
        fn check_visibility(this: &Checked, options: &JsValue) -> Result<bool, JsValue>;
    }
    let options = object(&[("checkOpacity", true.into())]);
    // Safari lacks the method before 17.4, but there an element that is not rendered has no box.
    element.unchecked_ref::<Checked>().check_visibility(&options).unwrap_or(true)
}

pub fn box_in_window(element: &Element) -> Rect {
    rect_of(&element.get_bounding_client_rect())
}

pub(super) fn rect_of(rect: &DomRectReadOnly) -> Rect {
    let [left, top, right, bottom] =
        [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|length| length as f32);
    Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }
}

/// In viewport coordinates. The casts accept both of web-sys's types: `f64` if the host builds with
/// `web_sys_unstable_apis`, and `i32` otherwise.
pub fn client_point(event: &PointerEvent) -> Vec2 {
    Vec2::new(event.client_x() as f32, event.client_y() as f32)
}

/// `element` and each element that it is rendered inside, through slots and shadow boundaries.
pub fn ancestors_of(element: &Element) -> impl Iterator<Item = Element> + use<> {
    let parent = |element: &Element| {
        let slot = element.assigned_slot().map(Element::from);
        slot.or_else(|| element.parent_element()).or_else(|| host_of(&element.parent_node()?))
    };
    std::iter::successors(Some(element.clone()), parent)
}

/// The computed value, or an empty string if there is none.
pub fn computed(element: &Element, property: &str) -> String {
    let window = element.owner_document().and_then(|document| document.default_view());
    let style = window.and_then(|window| window.get_computed_style(element).ok().flatten());
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}
