//! Adds a component's CSS to the document or shadow root in which it is mounted.

use js_sys::{Array, Map, Reflect, WeakMap};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, Document, Element};

use super::construct;

thread_local! {
    /// Each document's sheets, by name. A constructed sheet cannot be used in another document.
    static SHEETS: WeakMap = WeakMap::new();
}

/// Does nothing if the sheet is already there. Sheets are cached, so one `name` must always have
/// the same `css`. They are constructed ones, which need no nonce under a strict CSP.
pub fn adopt_stylesheet(element: &Element, name: &str, css: &str) -> Option<()> {
    let sheet = sheet_in(&element.owner_document()?, name, css)?;
    let (scope, key) = (element.get_root_node(), "adoptedStyleSheets".into());
    let adopted = Array::from(&Reflect::get(&scope, &key).ok().filter(JsValue::is_object)?);
    if !adopted.includes(&sheet, 0) {
        // This sheet goes first, so that the host's own adopted sheets can override it.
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
