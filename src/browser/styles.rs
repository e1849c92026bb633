//! Gets a component's CSS to wherever it is mounted.

use js_sys::{Array, Map, Reflect, WeakMap};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, Document, Element};

use super::construct;

thread_local! {
    /// For each document, its sheets by name. No other document can use them.
    static SHEETS: WeakMap = WeakMap::new();
}

/// Adds `css`, which is always the same for one `name`, to the document or shadow root around
/// `element`. A constructed sheet needs no nonce under a strict CSP.
pub fn adopt_stylesheet(element: &Element, name: &str, css: &str) -> Option<()> {
    let sheet = sheet_in(&element.owner_document()?, name, css)?;
    let (scope, key) = (element.get_root_node(), "adoptedStyleSheets".into());
    let adopted = Array::from(&Reflect::get(&scope, &key).ok().filter(JsValue::is_object)?);
    if !adopted.includes(&sheet, 0) {
        // The host's own adopted sheets stay later, and so can override ours.
        Reflect::set(&scope, &key, &Array::of1(&sheet).concat(&adopted)).ok()?;
    }
    Some(())
}

fn sheet_in(document: &Document, name: &str, css: &str) -> Option<JsValue> {
    let sheets: Map = SHEETS.with(|documents| {
        if !documents.has(document) {
            documents.set(document, &Map::new());
        }
        documents.get(document).unchecked_into()
    });
    let name = name.into();
    if !sheets.has(&name) {
        let sheet: CssStyleSheet = construct(&document.default_view()?, "CSSStyleSheet", &[])?;
        sheet.replace_sync(css).ok()?;
        sheets.set(&name, &sheet);
    }
    Some(sheets.get(&name))
}
