//! Copy link.

use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Url;

use super::{Session, warn};
use crate::labels::{Argument, Label};
use crate::model::{Model, Urgency};

fn link_to(model: &Model) -> Option<String> {
    let (options, page) = (model.options(), document().base_uri().ok()??);
    let url = Url::new_with_base(options.share_url.as_deref().unwrap_or_default(), &page).ok()?;
    if options.standalone {
        // The query is this visit's own, and would pause or restyle the reader's.
        url.set_search("");
    }
    url.set_hash(&model.scene().to_fragment());
    Some(url.href())
}

/// There is no clipboard on a page that is not served securely.
fn write_to_clipboard(text: &str) -> Promise {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        Promise::reject(&JsValue::NULL)
    } else {
        clipboard.write_text(text)
    }
}

impl Session {
    pub fn copy_link(&self) {
        let Ok(link) = self.read(link_to) else { return };
        let Some(link) = link else { return warn("Option \"share-url\" is not a URL.") };
        let shown =
            self.update(|engine| engine.address.as_ref().is_some_and(|bar| bar.show(&link)));
        let (written, weak) = (write_to_clipboard(&link), self.downgrade());
        spawn_local(async move {
            let (urgency, label) = match JsFuture::from(written).await {
                Ok(_) => (Urgency::Shown, Label::LinkCopied),
                Err(_) if shown == Ok(true) => (Urgency::Shown, Label::LinkInAddressBar),
                Err(_) => (Urgency::Problem, Label::LinkNotCopied),
            };
            weak.with(|session| {
                _ = session.command(|model| model.say(urgency, label, Argument::Text(link)));
            });
        });
    }
}
