//! Scenes in links. Only the standalone page reads or writes its own URL.

use gloo_events::EventListener;
use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Url;

use super::Session;
use crate::labels::{Argument, Label};
use crate::model::{Model, Urgency};
use crate::options::Options;
use crate::scene::{Scene, SceneError};

pub fn linked_scene(options: &Options) -> Option<Result<Scene, SceneError>> {
    Scene::from_fragment(&options.standalone.then(|| window().location().hash())?.ok()?)
}

/// Takes a scene out of the address once the field has moved on, or a reload would undo the work.
pub fn forget_link(options: &Options) {
    if linked_scene(options).is_some()
        && let Some(address) = link(options, "")
    {
        show_in_address_bar(&address);
    }
}

/// A link pasted over the page's own address loads no new page.
pub fn listen(session: &Session, options: &Options) -> Option<EventListener> {
    options.standalone.then(|| {
        session.overhear(&window(), "hashchange", |session, _| {
            _ = session.command(|model| {
                if let Some(scene) = linked_scene(model.options()) {
                    model.open(scene, Model::visit);
                }
            });
        })
    })
}

fn link(options: &Options, fragment: &str) -> Option<String> {
    let page = document().base_uri().ok()??;
    let url = Url::new_with_base(options.share_url.as_deref().unwrap_or_default(), &page).ok()?;
    url.set_hash(fragment);
    Some(url.href())
}

fn show_in_address_bar(address: &str) -> bool {
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)))
        .is_ok()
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
        let Ok((link, standalone)) = self.read(|model| {
            (link(model.options(), &model.scene().to_fragment()), model.options().standalone)
        }) else {
            return;
        };
        let Some(link) = link else { return super::warn("Option \"share-url\" is not a URL.") };
        let in_address_bar = standalone && show_in_address_bar(&link);
        let (written, weak) = (write_to_clipboard(&link), self.downgrade());
        spawn_local(async move {
            let (urgency, label) = match JsFuture::from(written).await {
                Ok(_) => (Urgency::Shown, Label::LinkCopied),
                Err(_) if in_address_bar => (Urgency::Shown, Label::LinkInAddressBar),
                Err(_) => (Urgency::Problem, Label::LinkNotCopied),
            };
            weak.with(|session| {
                _ = session.command(|model| model.outbox.say(urgency, label, Argument::Text(link)))
            });
        });
    }
}
