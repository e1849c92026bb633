//! The styles that the adopted sheet cannot give: a server's, and a host's own theme.

use leptos::nonce::use_nonce;
use leptos::prelude::is_server;
use web_sys::CssStyleDeclaration;

use crate::model::Status;
use crate::runtime::STYLESHEET;
use crate::theme::Theme;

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
    let Theme::Custom(_) = theme else { return None };
    // Any other name would have to be escaped. It gets its colours on hydration.
    let plain =
        theme.name().chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    plain.then(|| theme.css_rule())
}

/// The stylesheet knows the built-in themes' colours, but not a host's.
pub fn apply_custom_theme(style: &CssStyleDeclaration, status: Status) {
    let palette = status.theme.palette();
    for (property, color) in [("--_ground", palette.background), ("--_tint", palette.accent)] {
        let color = color.css(1.0);
        _ = style.set_property(
            property,
            if matches!(status.theme, Theme::Custom(_)) { color.as_str() } else { "" },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::Palette;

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
