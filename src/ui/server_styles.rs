//! The `<style>` in a server's markup. The browser adopts a sheet instead, and so need not know
//! the nonce.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos::tachys::html::element::InnerHtmlValue;
use web_sys::Element;

use crate::runtime::STYLESHEET;
use crate::theme::Theme;

/// The value of `data-palette`. It goes by colours, as two palettes may have one name.
pub fn palette_key(theme: Theme) -> Option<String> {
    theme.custom_palette().map(|palette| format!("{}{}", palette.background, palette.accent))
}

/// Whether this request's page has the stylesheet yet.
#[derive(Clone, Default)]
struct Written(Arc<AtomicBool>);

/// Inner HTML that only a server writes. It decides on the stylesheet as it is written, since a
/// `Suspense` may build a view and throw it away.
#[derive(Clone)]
pub struct ServerStyles {
    nonce: String,
    palette_rule: String,
    written: Written,
}

impl ServerStyles {
    pub fn new(theme: Theme) -> Option<Self> {
        let request = std::iter::successors(Owner::current(), Owner::parent)
            .last()
            .filter(|_| is_server())?;
        let written = use_context().unwrap_or_else(|| {
            let written = Written::default();
            request.with(|| provide_context(written.clone()));
            written
        });
        let nonce = use_nonce().map(|nonce| format!(" nonce=\"{}\"", &*nonce)).unwrap_or_default();
        let rule = palette_key(theme)
            .map(|key| theme.css_rule(&format!("[data-theme][data-palette=\"{key}\"]")));
        Some(Self { nonce, palette_rule: rule.unwrap_or_default(), written })
    }
}

impl InnerHtmlValue for ServerStyles {
    type AsyncOutput = Self;
    type State = ();
    type Cloneable = Self;
    type CloneableOwned = Self;

    fn html_len(&self) -> usize {
        STYLESHEET.len()
    }

    fn to_html(self, html: &mut String) {
        let sheet = if self.written.0.swap(true, Ordering::Relaxed) { "" } else { STYLESHEET };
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
