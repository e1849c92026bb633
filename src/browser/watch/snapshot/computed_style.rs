//! Reads every computed property of an element, and finds those that its copy must declare.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::browser::watch::Surface;

/// What the copy of each HTML element starts from. A border with no style computes to a width of 0.
pub const RESET: &str = "all:unset;border-width:0;outline-width:0;column-rule-width:0;";
/// Gives the values that [`RESET`] does. No element has this colour or font, so whatever follows
/// from those is always declared. WebKit's `all` leaves the inherited font family.
const PROBE: &str = "all:initial!important;border-width:0!important;outline-width:0!important;\
    column-rule-width:0!important;direction:ltr!important;color:#010203!important;\
    font:17.123px x!important";
/// Properties with these words either repeat a physical property, or do nothing in a still image.
const NEEDLESS_WORDS: [&str; 8] =
    ["inline", "block", "start", "end", "animation", "transition", "scroll", "cursor"];

#[wasm_bindgen]
extern "C" {
    /// A live `CSSStyleDeclaration`.
    pub type Style;

    #[wasm_bindgen(method, js_name = getPropertyValue)]
    pub fn get(this: &Style, property: &str) -> String;

    /// Most values are only compared, which is far faster without turning them into Rust strings.
    #[wasm_bindgen(method, js_name = getPropertyValue)]
    fn raw(this: &Style, property: &JsValue) -> JsValue;

    #[wasm_bindgen(method, getter = cssText)]
    pub fn text(this: &Style) -> String;

    type StyleSource;

    #[wasm_bindgen(method, js_name = getComputedStyle)]
    fn computed_style(this: &StyleSource, element: &Element, pseudo: &str) -> Style;
}

/// `pseudo` is empty for the element itself.
pub fn style_of(surface: &Surface, element: &Element, pseudo: &str) -> Style {
    surface.window().unchecked_into::<StyleSource>().computed_style(element, pseudo)
}

/// Whether `element` is a control whose border and background the page has left alone.
pub fn has_native_look(surface: &Surface, element: &Element, style: &Style) -> bool {
    let compare = || {
        let plain: HtmlElement =
            surface.document().create_element(&element.local_name()).ok()?.unchecked_into();
        for name in ["type", "disabled"] {
            if let Some(value) = element.get_attribute(name) {
                plain.set_attribute(name, &value).ok()?;
            }
        }
        plain.style().set_css_text(&format!(
            "all:revert!important;color-scheme:{}!important",
            style.get("color-scheme")
        ));
        surface.field().append_child(&plain).ok()?;
        let default = style_of(surface, &plain, "");
        let is_same = ["border", "border-radius", "background"]
            .iter()
            .all(|name| default.get(name) == style.get(name));
        plain.remove();
        Some(is_same)
    };
    !matches!(style.get("appearance").as_str(), "none" | "") && compare() == Some(true)
}

/// A value for each of [`Properties`].
pub struct Values(Vec<JsValue>);

/// The properties that this browser has.
pub struct Properties {
    names: Vec<(String, JsValue)>,
    pub initial: Values,
}

impl Properties {
    pub fn of_browser(surface: &Surface) -> Option<Rc<Self>> {
        thread_local! {
            static KNOWN: OnceCell<Rc<Properties>> = const { OnceCell::new() };
        }
        if let Some(known) = KNOWN.with(|known| known.get().cloned()) {
            return Some(known);
        }
        let probe = surface.append(surface.field(), PROBE)?;
        let style = style_of(surface, &probe, "");
        let names =
            Array::from(&style).into_iter().filter_map(|name| Some((name.as_string()?, name)));
        let names = names.filter(|(name, _)| is_needed(name)).collect();
        let mut properties = Self { names, initial: Values(Vec::new()) };
        properties.initial = properties.read(&style);
        probe.remove();
        Some(KNOWN.with(|known| Rc::clone(known.get_or_init(|| properties.into()))))
    }

    pub fn read(&self, style: &Style) -> Values {
        Values(self.names.iter().map(|(_, name)| style.raw(name)).collect())
    }

    /// Returns the name and value of each property that `is_wanted`, given its name and whether it
    /// differs from the initial value and from the `parent`'s. After [`RESET`], one that differs
    /// from neither is already right, whether or not it is inherited.
    pub fn declarations(
        &self,
        own: &Values,
        parent: &Values,
        is_wanted: &dyn Fn(&str, bool, bool) -> bool,
    ) -> Vec<(&str, String)> {
        let mut declarations = Vec::new();
        for (nth, ((name, _), value)) in self.names.iter().zip(&own.0).enumerate() {
            if is_wanted(name, *value != self.initial.0[nth], *value != parent.0[nth]) {
                declarations.push((name.as_str(), value.as_string().unwrap_or_default()));
            }
        }
        declarations
    }
}

fn is_needed(name: &str) -> bool {
    let is_logical_or_moving = name.split('-').any(|word| NEEDLESS_WORDS.contains(&word));
    let places_in_a_grid =
        name.starts_with("grid") || name == "marker-start" || name == "marker-end";
    !name.starts_with("--") && (places_in_a_grid || !is_logical_or_moving)
}
