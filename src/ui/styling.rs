//! The values in styles that change.

use leptos::prelude::*;

use super::context::{use_sandbox, use_state};
use super::state::State;
use crate::input::VisiblePart;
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
    let State { theme, palette, .. } = use_state();
    let is_built_in =
        move || theme.get().custom_palette().is_none() && theme.get().palette() == palette.get();
    use_style(move || if is_built_in() { String::new() } else { pick(palette.get()).to_string() })
}

/// A length of the part of the field that is on screen. It is not set while that is all of the field.
pub fn use_visible_length(pick: fn(VisiblePart) -> f32) -> Signal<Option<String>> {
    let part = use_state().visible_part;
    use_style(move || part.get().map(|part| format!("{}px", pick(part))).unwrap_or_default())
}

/// The value of `data-scheme`.
pub fn use_scheme() -> Signal<&'static str> {
    let palette = use_state().palette;
    Signal::derive(move || if palette.get().is_light() { "light" } else { "dark" })
}
