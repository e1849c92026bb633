//! The `<style>` in a server's markup. The browser adopts a sheet instead, and so need not know
//! the nonce.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos::tachys::html::element::InnerHtmlValue;
use web_sys::Element;

use crate::backdrop::FIELD_STYLESHEET;
use crate::runtime::STYLESHEET;
use crate::theme::Theme;

/// The value of `data-palette`. It goes by colours, as two palettes may have one name.
pub fn palette_key(theme: Theme) -> Option<String> {
    theme.custom_palette().map(|palette| format!("{}{}", palette.background, palette.accent))
}

/// Whether this request's page has the stylesheet of each component yet.
#[derive(Clone, Default)]
struct Written {
    sandbox: Arc<AtomicBool>,
    field: Arc<AtomicBool>,
}

/// Inner HTML that only a server writes. It decides on the stylesheet as it is written, since a
/// `Suspense` may build a view and throw it away.
#[derive(Clone)]
pub struct ServerStyles {
    nonce: String,
    sheet: &'static str,
    is_written: Arc<AtomicBool>,
    palette_rule: String,
}

impl ServerStyles {
    /// `None` in a browser.
    pub fn of_sandbox(theme: Theme) -> Option<Self> {
        let styles = Self::new(STYLESHEET, |written| written.sandbox)?;
        let rule = palette_key(theme)
            .map(|key| theme.css_rule(&format!("[data-theme][data-palette=\"{key}\"]")));
        Some(Self { palette_rule: rule.unwrap_or_default(), ..styles })
    }

    /// `None` in a browser.
    pub fn of_field() -> Option<Self> {
        Self::new(FIELD_STYLESHEET, |written| written.field)
    }

    fn new(sheet: &'static str, flag: fn(Written) -> Arc<AtomicBool>) -> Option<Self> {
        if !is_server() {
            return None;
        }
        let request = std::iter::successors(Owner::current(), Owner::parent).last()?;
        let written = use_context().unwrap_or_else(|| {
            let written = Written::default();
            request.with(|| provide_context(written.clone()));
            written
        });
        let nonce = use_nonce().map(|nonce| format!(" nonce=\"{}\"", &*nonce)).unwrap_or_default();
        Some(Self { nonce, sheet, is_written: flag(written), palette_rule: String::new() })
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
            *html += &format!("<style{}>{sheet}{}</style>", self.nonce, self.palette_rule);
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
