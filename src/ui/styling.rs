//! The styles that the adopted sheet cannot give: a server's, and values that change.

use leptos::nonce::use_nonce;
use leptos::prelude::*;

use super::context::{use_sandbox, use_state};
use crate::runtime::STYLESHEET;
use crate::theme::{Palette, Rgb, Theme};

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

/// A `<style>` for markup made on a server. Hydration leaves inner HTML alone, so the browser,
/// which adopts a sheet instead, need not know the nonce.
pub fn server_styles(wanted: bool, theme: Theme) -> String {
    if !wanted || !is_server() {
        return String::new();
    }
    let nonce = use_nonce().map(|nonce| format!(" nonce=\"{}\"", &*nonce)).unwrap_or_default();
    format!("<style{nonce}>{STYLESHEET}{}</style>", custom_theme_rule(theme).unwrap_or_default())
}

fn custom_theme_rule(theme: Theme) -> Option<String> {
    theme.custom_palette()?;
    // Any other name would have to be escaped. It gets its colours on hydration.
    let plain =
        theme.name().chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    plain.then(|| theme.css_rule())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_writes_a_hosts_colours_but_never_markup() {
        let rule =
            |name| custom_theme_rule(Theme::Custom(Palette::new(name, 0x101820, 0xffd166, [0; 4])));
        let expected =
            ".particle-sandbox[data-theme=\"brand\"] { --_ground: #101820; --_tint: #ffd166; }\n";
        assert_eq!(rule("brand").as_deref(), Some(expected));
        assert_eq!(rule("</style>"), None);
    }
}
