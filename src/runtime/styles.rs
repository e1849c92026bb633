//! Gets the component's CSS to wherever it is mounted.

use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, HtmlElement};

/// The component's CSS, for a server that would rather send it as a file.
///
/// See the `inline_styles` prop of [`ParticleSandbox`](crate::ParticleSandbox).
pub const STYLESHEET: &str = concat!(
    include_str!("../../style/sandbox/1-base.css"),
    include_str!("../../style/sandbox/2-controls.css"),
    include_str!("../../style/sandbox/3-hud.css"),
    include_str!("../../style/sandbox/4-panels.css"),
    include_str!("../../style/sandbox/5-wheel.css"),
    include_str!("../../style/sandbox/6-themes.css"),
);

thread_local! {
    /// One sheet for every sandbox on the page.
    static SHEET: Option<CssStyleSheet> =
        CssStyleSheet::new().ok().filter(|sheet| sheet.replace_sync(STYLESHEET).is_ok());
}

/// Adds the sheet to the document or shadow root around `root`. A constructed sheet needs no
/// nonce under a strict CSP.
pub fn adopt(root: &HtmlElement) {
    let (scope, key) = (root.get_root_node(), JsValue::from("adoptedStyleSheets"));
    let adopted =
        Reflect::get(&scope, &key).ok().and_then(|sheets| sheets.dyn_into::<Array>().ok());
    SHEET.with(|sheet| {
        if let (Some(sheet), Some(adopted)) = (sheet, adopted)
            && !adopted.includes(sheet, 0)
        {
            // The host's own adopted sheets stay later, and so can override ours.
            _ = Reflect::set(&scope, &key, &Array::of1(sheet).concat(&adopted));
        }
    });
}
