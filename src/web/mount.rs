//! One life of a `<particle-sandbox>`, from connection to removal.

use std::any::Any;

use js_sys::{Function, Object};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::api::Api;
use super::values::{self, failure, object};
use crate::browser::warn;
use crate::error::Error;
use crate::labels::Labels;
use crate::options::Options;
use crate::runtime::Change;
use crate::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::toy::{Setting, Settings, SuspendedToy, Toy};
use crate::ui::{Sandbox, SandboxHandle};

/// More than the components take, which cannot ask for their memory and be refused.
const VIEW_BYTES: usize = 1 << 20;

/// What an element keeps while it is out of the document. It is freed when JavaScript lets go of it.
#[wasm_bindgen]
pub struct Snapshot(SuspendedToy);

#[wasm_bindgen]
impl Snapshot {
    /// A mount uses up the snapshot that it is given, and may be removed before it has started.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The sandbox in a shadow root. Freeing this unmounts it.
#[wasm_bindgen]
pub struct Mount {
    handle: SandboxHandle,
    /// What the attributes say.
    options: RwSignal<Options>,
    labels: RwSignal<Labels>,
    _view: Box<dyn Any>,
    owner: Owner,
}

#[wasm_bindgen]
impl Mount {
    /// `emit` gets each event's name and detail. `resume` is an earlier mount's `snapshot()`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        shadow: ShadowRoot,
        emit: Function,
        resume: Option<Snapshot>,
    ) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES + VIEW_BYTES)?;
        let resume = resume.map(|snapshot| snapshot.0);
        // Not a child of whichever owner is current, which may be another sandbox's.
        let owner = Owner::new_root(None);
        let emit = send_wrapper::SendWrapper::new(emit);
        let mount = owner.with(|| {
            let handle = SandboxHandle::new();
            let (options, labels) = (RwSignal::<Options>::default(), RwSignal::<Labels>::default());
            let on_change = Callback::new(move |change| {
                let (name, detail) = event_of(change);
                _ = emit.call2(&JsValue::NULL, &name.into(), &detail);
            });
            let view =
                move || view! { <Sandbox isolated=true options labels handle resume on_change /> };
            let view = Box::new(mount_to(shadow.unchecked_into(), view));
            Self { handle, options, labels, _view: view, owner: owner.clone() }
        });
        owner.unset();
        Ok(mount)
    }

    pub fn api(&self) -> Api {
        self.handle.into()
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        self.handle.session().ok()?.read(Toy::to_resume).ok().map(Snapshot)
    }

    /// Sets an option from its attribute's text. It takes effect before this returns.
    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: &str, text: &JsValue) {
        let warning = self.options.write().set(name, values::attribute(name, text).as_deref());
        warning.inspect(|warning| warn(warning));
        if let Ok(session) = self.handle.session() {
            session.configure(self.options.get_untracked());
            _ = session.command(|toy, _| toy.restate(name));
        }
    }

    /// The value in force, or `undefined` for an option whose property is its attribute's text.
    pub fn option(&self, name: &str) -> JsValue {
        let in_force =
            self.handle.session().and_then(|session| session.read(|toy, _| toy.options_in_force()));
        let options = in_force.unwrap_or_else(|_| {
            let (asked, _) = self.options.get_untracked().checked();
            Settings::asked_by(&asked).over(&asked)
        });
        options.get(name).map_or(JsValue::UNDEFINED, Into::into)
    }

    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&self, wording: &Object) {
        self.labels.set(values::labels(wording));
    }
}

impl Drop for Mount {
    fn drop(&mut self) {
        self.owner.cleanup();
    }
}

fn event_of(change: Change) -> (&'static str, JsValue) {
    let (name, key, value) = match change {
        Change::Ready => return ("ready", JsValue::NULL),
        Change::FirstFrame => return ("firstframe", JsValue::NULL),
        Change::Shape(state) => return ("shape", state.map(|state| state.name()).into()),
        Change::ShapeFormed => return ("shapeformed", JsValue::NULL),
        Change::Setting(Setting::Tool(tool)) => ("toolchange", "tool", tool.name().into()),
        Change::Setting(Setting::Theme(theme)) => ("themechange", "theme", theme.name().into()),
        Change::Setting(Setting::Force(force)) => ("forcechange", "force", values::number(force)),
        Change::Setting(Setting::Paused(paused)) => ("pausechange", "paused", paused.into()),
        Change::Setting(Setting::Muted(muted)) => ("mutechange", "muted", muted.into()),
        Change::Bodies(bodies) => ("bodychange", "bodies", values::bodies(&bodies)),
        Change::Error(error) => return ("error", failure(error, false)),
        Change::CannotStart(error) => return ("error", failure(error, true)),
    };
    (name, object(&[(key, value)]))
}
