//! Signals for the inline styles and style attributes that change at run time.

use leptos::prelude::*;

use super::context::{use_sandbox, use_status};
use crate::tables::theme::{Palette, Rgb};
use crate::toy::Status;
use crate::toy::input::VisiblePart;

/// For `style=(property, …)`. It is `None` on a server, because a strict CSP would block an inline
/// style in the markup. The browser sets it through the CSSOM after hydration.
pub fn use_style<T: ToString>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<Option<String>> {
    let in_browser = use_sandbox().in_browser;
    Signal::derive(move || in_browser.get().then(|| value().to_string()))
}

/// Empty for an unchanged built-in theme, whose colours are already in the stylesheet.
pub fn use_custom_color(pick: fn(Palette) -> Rgb) -> Signal<Option<String>> {
    let theme = use_status(|status| status.settings.theme);
    let palette = use_status(Status::shown_palette);
    let is_built_in =
        move || theme.get().custom_palette().is_none() && theme.get().palette() == palette.get();
    use_style(move || if is_built_in() { String::new() } else { pick(palette.get()).to_string() })
}

/// Empty while the whole field is visible.
pub fn use_visible_length(pick: fn(VisiblePart) -> f32) -> Signal<Option<String>> {
    let part = use_status(|status| status.visible_part);
    use_style(move || part.get().map(|part| format!("{}px", pick(part))).unwrap_or_default())
}

pub fn use_scheme() -> Signal<&'static str> {
    let palette = use_status(Status::shown_palette);
    Signal::derive(move || if palette.get().is_light() { "light" } else { "dark" })
}
