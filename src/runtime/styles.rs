//! Gets the component's CSS to wherever it is mounted.

use js_sys::{Array, Reflect, WeakMap};
use wasm_bindgen::JsValue;
use web_sys::CssStyleSheet;

use super::Elements;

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
    include_str!("../../style/sandbox/7-parts.css"),
);

thread_local! {
    /// One sheet for all the sandboxes of a document. No other document can use it.
    static SHEETS: WeakMap = WeakMap::new();
}

impl Elements {
    /// Adds the sheet to the document or shadow root around the sandbox. A constructed sheet needs
    /// no nonce under a strict CSP.
    pub(super) fn adopt_styles(&self) -> Option<()> {
        // For the host's own rules. Its `attr:class` replaces ours.
        self.root.class_list().add_1("particle-sandbox").ok()?;
        let (scope, key, sheet) =
            (self.root.get_root_node(), "adoptedStyleSheets".into(), self.sheet()?);
        let adopted = Array::from(&Reflect::get(&scope, &key).ok().filter(JsValue::is_object)?);
        if !adopted.includes(&sheet, 0) {
            // The host's own adopted sheets stay later, and so can override ours.
            Reflect::set(&scope, &key, &Array::of1(&sheet).concat(&adopted)).ok()?;
        }
        Some(())
    }

    fn sheet(&self) -> Option<JsValue> {
        SHEETS.with(|sheets| {
            let document = self.document();
            if !sheets.has(&document) {
                let sheet: CssStyleSheet = self.construct("CSSStyleSheet", &[])?;
                sheet.replace_sync(STYLESHEET).ok()?;
                sheets.set(&document, &sheet);
            }
            Some(sheets.get(&document))
        })
    }
}
