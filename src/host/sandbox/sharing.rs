//! The Copy link button's action, which puts a link to the current scene on the clipboard.

use std::rc::Rc;

use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Url;

use super::Session;
use crate::browser::{warn, weakly};
use crate::engine::field::Field;
use crate::tables::labels::{Argument, Label};
use crate::toy::{Message, Toy, Urgency};

/// Points to the `share-url` option, or else to this page. `None` if that option is not a URL.
fn link_to(toy: &Toy, field: &Field) -> Option<String> {
    let (options, page) = (toy.setup.options(), document().base_uri().ok()??);
    let url = Url::new_with_base(options.share_url.as_deref().unwrap_or_default(), &page).ok()?;
    if options.standalone {
        // The query is for this visit, and would pause or restyle the sandbox for the recipient.
        url.set_search("");
    }
    url.set_hash(&toy.scene(field).to_fragment());
    Some(url.href())
}

/// Rejects on a page that is not served securely, where the Clipboard API is missing.
fn write_to_clipboard(text: &str) -> Promise {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        Promise::reject(&JsValue::NULL)
    } else {
        clipboard.write_text(text)
    }
}

pub fn copy_link(session: &Rc<Session>) {
    let Ok(link) = session.read(link_to) else { return };
    let Some(link) = link else { return warn("Option \"share-url\" is not a URL.") };
    let is_in_address_bar = session
        .try_update(|runtime| runtime.address().is_some_and(|address| address.set_url(&link)));
    let written = write_to_clipboard(&link);
    let say = weakly(session, |session, (urgency, label, link)| {
        session.command(|toy, _| {
            toy.report_export(Message::new(urgency, label, Argument::Text(link)))
        });
    });
    spawn_local(async move {
        say(match JsFuture::from(written).await {
            Ok(_) => (Urgency::Shown, Label::LinkCopied, link),
            Err(_) if is_in_address_bar == Ok(true) => {
                (Urgency::Shown, Label::LinkInAddressBar, link)
            }
            Err(_) => (Urgency::Problem, Label::LinkNotCopied, link),
        });
    });
}
