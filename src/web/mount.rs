//! One life of a `<particle-sandbox>`, from connection to removal.

use std::any::Any;

use js_sys::{Function, Object, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::api::Api;
use super::values::{self, object};
use crate::error::Error;
use crate::labels::{Label, Labels};
use crate::model::Status;
use crate::options::Options;
use crate::runtime::{Change, warn};
use crate::text::quoted;
use crate::ui::{Sandbox, SandboxHandle};

/// The sandbox in a shadow root. Freeing this unmounts it.
#[wasm_bindgen]
pub struct Mount {
    handle: SandboxHandle,
    /// What the session will start with, a microtask from now.
    options: RwSignal<Options>,
    labels: RwSignal<Labels>,
    _view: Box<dyn Any>,
    owner: Owner,
}

#[wasm_bindgen]
impl Mount {
    /// `emit` gets each event's name and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(shadow: ShadowRoot, emit: Function) -> Self {
        // Not a child of whichever owner is current, which may be another sandbox's.
        let owner = Owner::new_root(None);
        let emit = send_wrapper::SendWrapper::new(emit);
        let mount = owner.with(|| {
            let (handle, options, labels) = (SandboxHandle::new(), RwSignal::default(), RwSignal::default());
            let on_change = Callback::new(move |change| {
                let (name, detail) = event_of(change);
                _ = emit.call2(&JsValue::NULL, &name.into(), &detail);
            });
            let view = move || view! { <Sandbox options=options.into() labels=labels.into() handle on_change /> };
            let view = Box::new(mount_to(shadow.unchecked_into(), view));
            Self { handle, options, labels, _view: view, owner: owner.clone() }
        });
        owner.unset();
        mount
    }

    pub fn api(&self) -> Api {
        self.handle.into()
    }

    /// Sets an option from its attribute's text.
    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: &str, text: Option<String>) {
        let mut set = |options: &mut Options| {
            options.set(name, text.as_deref()).iter().for_each(|warning| warn(warning))
        };
        if self.handle.configure(&mut set).is_err() {
            self.options.update(set);
        }
    }

    pub fn option(&self, name: &str) -> JsValue {
        let live = self.handle.session().and_then(|session| {
            session.read(|model| values::option(name, model.options(), &model.status()))
        });
        live.unwrap_or_else(|_| {
            self.options.with_untracked(|options| {
                values::option(name, options, &Status::before_mount(options))
            })
        })
    }

    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&self, wording: &Object) {
        let mut labels = Labels::default();
        for key in Object::keys(wording).iter() {
            let text = Reflect::get(wording, &key).ok().and_then(|text| text.as_string());
            let key = key.as_string().unwrap_or_default();
            match (label_called(&key), text) {
                (Some(label), Some(text)) => labels = labels.with(label, text),
                (Some(_), None) => warn(&format!("Label {} must be text.", quoted(&key))),
                (None, _) => warn(&format!("There is no label called {}.", quoted(&key))),
            }
        }
        self.labels.set(labels);
    }
}

impl Drop for Mount {
    fn drop(&mut self) {
        self.owner.cleanup();
    }
}

/// By its variant's name, in any letter case.
fn label_called(key: &str) -> Option<Label> {
    Label::ALL.iter().copied().find(|label| format!("{label:?}").eq_ignore_ascii_case(key))
}

fn event_of(change: Change) -> (&'static str, JsValue) {
    let (name, key, value) = match change {
        Change::Ready => return ("ready", JsValue::NULL),
        Change::Tool(tool) => ("toolchange", "tool", tool.name().into()),
        Change::Theme(theme) => ("themechange", "theme", theme.name().into()),
        Change::Force(force) => ("forcechange", "force", values::number(force)),
        Change::Paused(paused) => ("pausechange", "paused", paused.into()),
        Change::Muted(muted) => ("mutechange", "muted", muted.into()),
        Change::Bodies(bodies) => ("bodychange", "bodies", values::bodies(&bodies)),
        Change::Error(error) => {
            let fatal = error == Error::NoCanvas;
            return ("error", object(&[("error", error.into()), ("fatal", fatal.into())]));
        }
    };
    (name, object(&[(key, value)]))
}
