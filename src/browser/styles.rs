//! Adds a component's CSS to the document or shadow root in which it is mounted.

use js_sys::{Array, Map, Object, Reflect, WeakMap};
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
    let key = name.into();
    if !sheets.has(&key) {
        let sheet: CssStyleSheet = construct(&document.default_view()?, "CSSStyleSheet", &[])?;
        sheet.replace_sync(css).ok()?;
        // No class of a host's reaches the root in our own builds.
        if !cfg!(feature = "web")
            && let Some(layer) = first_layer(document).filter(|layer| layer != "base")
        {
            sheet.replace_sync(&css.replace("@layer base.", &format!("@layer {layer}."))).ok()?;
            // A server's copy would still have its defaults in a later layer.
            if let Ok(Some(copy)) =
                document.query_selector(&format!("style[data-particle-styles={name}]"))
            {
                copy.remove();
            }
        }
        sheets.set(&key, &sheet);
    }
    Some(sheets.get(&key))
}

/// A root's defaults are in a sublayer of the host's weakest cascade layer, so that every class of
/// the host's beats them. The stylesheets assume `base`, as in Tailwind.
fn first_layer(document: &Document) -> Option<String> {
    // The rules of a sheet from another origin cannot be read.
    let get = |owner: &JsValue, key: &str| Reflect::get(owner, &key.into()).unwrap_or_default();
    let items = |list: JsValue| if list.is_object() { Array::from(&list) } else { Array::new() };
    let sheets = items(get(document, "styleSheets"));
    let name = sheets.iter().flat_map(|sheet| items(get(&sheet, "cssRules"))).find_map(|rule| {
        let name = match rule.unchecked_ref::<Object>().constructor().name().as_string()?.as_str() {
            "CSSLayerStatementRule" => items(get(&rule, "nameList")).get(0),
            "CSSLayerBlockRule" => get(&rule, "name"),
            "CSSImportRule" => get(&rule, "layerName"),
            _ => return None,
        };
        name.as_string().filter(|name| !name.is_empty())
    })?;
    name.split('.').next().map(str::to_owned)
}
