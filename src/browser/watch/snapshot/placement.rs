//! Finds the boxes that must be copied to show an element, and where the page has laid them out.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlSlotElement, Node};

use super::OVERLAY_ATTRIBUTE;
use super::animations::Untransformed;
use crate::browser::watch::Surface;
use crate::browser::watch::surface::{ancestors_of, box_in_window, computed, rect_of};
use crate::engine::sim::{Rect, Vec2};

pub const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// How far outside an element its content still counts, in px. Text for screen readers is farther.
const FARTHEST_OVERFLOW: f32 = 300.0;

/// An element's box before any CSS transform, from the snapshot's corner.
pub struct PlacedBox {
    pub element: Element,
    pub bounds: Rect,
}

pub struct Layers {
    /// The ancestors that the field does not share, from the outside in. Each may fade, clip,
    /// filter or transform the rest.
    pub groups: Vec<PlacedBox>,
    /// The boxes to copy whole, each with the box that its positioned descendants refer to.
    pub roots: Vec<(PlacedBox, Rect)>,
}

impl Layers {
    /// `shift` is added to field coordinates.
    pub fn measure(surface: &Surface, element: &Element, shift: Vec2) -> Option<Self> {
        // Running text has no box of its own, and is laid out by the block around it.
        let roots =
            boxes_of(element).or_else(|| Some(vec![ancestors_of(element).find(is_box)?]))?;
        let shared: Vec<_> = surface.ancestors().collect();
        let outer: Vec<_> = ancestors_of(roots.first()?).skip(1).collect();

        let _untransformed = Untransformed::new(roots.iter().chain(&outer));
        let locate = |element: &Element| {
            let Rect { min, max } = surface.locate_box(box_in_window(element))?.moved(shift);
            // Layout is in 64ths of a px. Rounding errors must not look like a change.
            let snapped =
                |at: Vec2| Vec2::new((at.x * 64.0).round(), (at.y * 64.0).round()) * (1.0 / 64.0);
            Some(Rect { min: snapped(min), max: snapped(max) })
        };
        let place = |element: &Element| {
            Some(PlacedBox { bounds: locate(element)?, element: element.clone() })
        };
        let groups = outer.iter().rev().filter(|each| !shared.contains(each) && is_box(each));
        let with_container = |root: &Element| {
            let parent = root.unchecked_ref::<HtmlElement>().offset_parent();
            let container = parent.filter(|_| computed(root, "position") == "static");
            Some((place(root)?, locate(container.as_ref().unwrap_or(root))?))
        };
        Some(Self {
            groups: groups.map(place).collect::<Option<_>>()?,
            roots: roots.iter().map(with_container).collect::<Option<_>>()?,
        })
    }
}

/// The outermost boxes of `element`: itself, or its children if it has `display: contents`. Returns
/// `None` if some of it is running text.
pub fn boxes_of(element: &Element) -> Option<Vec<Element>> {
    match computed(element, "display").as_str() {
        _ if element.has_attribute(OVERLAY_ATTRIBUTE) => Some(Vec::new()),
        "none" => Some(Vec::new()),
        "contents" => {
            let boxes = children_of(element).into_iter().map(|child| match child.node_type() {
                Node::ELEMENT_NODE => boxes_of(child.unchecked_ref()),
                _ => (!is_visible_text(&child)).then(Vec::new),
            });
            Some(boxes.collect::<Option<Vec<_>>>()?.concat())
        }
        _ => is_box(element).then(|| vec![element.clone()]),
    }
}

/// The box around an element and its content, in viewport coordinates. `None` if it has no area.
pub fn content_box(element: &Element) -> Option<Rect> {
    let range = element.owner_document()?.create_range().ok()?;
    range.select_node_contents(element).ok()?;
    let has_area = |bounds: &Rect| bounds.size().area() > 0.0;
    let content = Some(rect_of(&range.get_bounding_client_rect())).filter(has_area);
    let boxes = boxes_of(element).unwrap_or_else(|| vec![element.clone()]);
    match (boxes.iter().map(box_in_window).filter(has_area).reduce(Rect::joined), content) {
        (Some(own), Some(content)) => {
            Some(own.joined(content.clipped_to(own.grown(FARTHEST_OVERFLOW))))
        }
        (own, content) => own.or(content),
    }
}

/// The nodes that are rendered inside `element`, through its shadow root or as a slot.
pub fn children_of(element: &Element) -> Vec<Node> {
    if element.local_name() == "slot" {
        let assigned = element.unchecked_ref::<HtmlSlotElement>().assigned_nodes();
        if assigned.length() > 0 {
            return assigned.iter().map(JsCast::unchecked_into).collect();
        }
    }
    let first =
        element.shadow_root().map_or_else(|| element.first_child(), |root| root.first_child());
    std::iter::successors(first, Node::next_sibling).collect()
}

pub fn is_visible_text(node: &Node) -> bool {
    node.node_type() == Node::TEXT_NODE
        && node.node_value().is_some_and(|text| !text.trim().is_empty())
}

pub fn is_svg(element: &Element) -> bool {
    element.namespace_uri().as_deref() == Some(SVG_NAMESPACE)
}

/// An inline element is a box only if it is replaced, as a picture is, and then it has a width.
fn is_box(element: &Element) -> bool {
    let is_in_a_drawing =
        is_svg(element) && element.parent_element().is_some_and(|parent| is_svg(&parent));
    match computed(element, "display").as_str() {
        _ if is_in_a_drawing => false,
        "contents" => false,
        "inline" => element.client_width() > 0 || is_svg(element),
        _ => true,
    }
}
