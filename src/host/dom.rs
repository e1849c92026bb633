//! Creates elements and sets their attributes, for the components that do without Leptos.

use web_sys::{Document, Element};

pub fn append(
    document: &Document,
    parent: &Element,
    namespace: Option<&str>,
    tag: &str,
    class: &str,
) -> Option<Element> {
    let element = match namespace {
        Some(_) => document.create_element_ns(namespace, tag),
        None => document.create_element(tag),
    };
    let element = element.ok()?;
    set_attribute(&element, "class", (!class.is_empty()).then_some(class));
    parent.append_child(&element).ok()?;
    Some(element)
}

/// Skips an unchanged value, because each write triggers the page's mutation observers.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
