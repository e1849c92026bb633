//! The values in styles that change.

use leptos::prelude::*;

use super::context::{use_sandbox, use_state};
use crate::theme::{Palette, Rgb};

/// The value for a `style=(property, …)`. It is left out of a server's markup, where a strict CSP
/// would block it, and set through the CSSOM afterwards.
pub fn use_style<T: ToString>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<Option<String>> {
    let in_browser = use_sandbox().in_browser;
    Signal::derive(move || in_browser.get().then(|| value().to_string()))
}

/// The stylesheet knows the built-in themes' colours, but not a host's.
pub fn use_custom_color(pick: fn(Palette) -> Rgb) -> Signal<Option<String>> {
    let theme = use_state().theme;
    use_style(move || {
        theme.get().custom_palette().map(|palette| pick(palette).to_string()).unwrap_or_default()
    })
}
