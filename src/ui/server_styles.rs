//! Writes the `<style>` element into server-rendered markup. In the browser the components adopt a
//! constructed stylesheet instead, which needs no CSP nonce.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos::tachys::html::element::InnerHtmlValue;
use web_sys::Element;

use crate::host::field::FIELD_STYLESHEET;
use crate::host::sandbox::STYLESHEET;
use crate::tables::theme::Theme;

/// The `data-palette` by which a server-rendered rule finds the sandboxes that have a custom theme.
/// It is made from the colours, as two palettes may have the same name.
pub fn palette_key(theme: Theme) -> Option<String> {
    theme.custom_palette().map(|palette| format!("{}{}", palette.background, palette.accent))
}

/// Which stylesheets the current request's page already has.
#[derive(Clone, Default)]
struct WrittenSheets {
    sandbox: Arc<AtomicBool>,
    field: Arc<AtomicBool>,
}

/// Inner HTML that is a `<style>` on a server, and nothing in a browser. It checks for an earlier
/// copy when the HTML is written, because a `Suspense` may build a view and discard it.
#[derive(Clone)]
pub struct ServerStyles {
    /// The whole attribute with its leading space, or empty.
    nonce: String,
    /// What the browser knows the same sheet by.
    name: &'static str,
    sheet: &'static str,
    is_written: Arc<AtomicBool>,
    /// Empty for a built-in theme.
    palette_rule: String,
}

impl ServerStyles {
    pub fn of_sandbox(theme: Theme) -> Option<Self> {
        let styles = Self::new("sandbox", STYLESHEET, |written| written.sandbox)?;
        let rule = palette_key(theme)
            .map(|key| theme.css_rule(&format!("[data-theme][data-palette=\"{key}\"]")));
        Some(Self { palette_rule: rule.unwrap_or_default(), ..styles })
    }

    pub fn of_field() -> Option<Self> {
        Self::new("field", FIELD_STYLESHEET, |written| written.field)
    }

    /// `None` in a browser.
    fn new(
        name: &'static str,
        sheet: &'static str,
        flag: fn(WrittenSheets) -> Arc<AtomicBool>,
    ) -> Option<Self> {
        if !is_server() {
            return None;
        }
        // The flags are on the root owner, so that all the components of a request share them.
        let request = std::iter::successors(Owner::current(), Owner::parent).last()?;
        let written = use_context().unwrap_or_else(|| {
            let written = WrittenSheets::default();
            request.with(|| provide_context(written.clone()));
            written
        });
        let nonce = use_nonce().map(|nonce| format!(" nonce=\"{}\"", &*nonce)).unwrap_or_default();
        Some(Self { nonce, name, sheet, is_written: flag(written), palette_rule: String::new() })
    }
}

impl InnerHtmlValue for ServerStyles {
    type AsyncOutput = Self;
    type State = ();
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn html_len(&self) -> usize {
        self.sheet.len()
    }

    fn to_html(self, html: &mut String) {
        let sheet = if self.is_written.swap(true, Ordering::Relaxed) { "" } else { self.sheet };
        if !(sheet.is_empty() && self.palette_rule.is_empty()) {
            let Self { nonce, name, palette_rule, .. } = self;
            *html += &format!(
                "<style{nonce} data-particle-styles=\"{name}\">{sheet}{palette_rule}</style>"
            );
        }
    }

    fn to_template(_: &mut String) {}

    fn hydrate<const FROM_SERVER: bool>(self, _: &Element) {}

    fn build(self, _: &Element) {}

    fn rebuild(self, (): &mut ()) {}

    fn into_cloneable(self) -> Self {
        self
    }

    fn into_cloneable_owned(self) -> Self {
        self
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }
}
