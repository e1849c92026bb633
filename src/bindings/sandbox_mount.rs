//! Mounts the sandbox of a `<particle-sandbox>`, for as long as that is in a document.

use std::any::Any;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use js_sys::{Array, Function, Object};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::{events, sandbox_methods, values};
use crate::browser::warn;
use crate::config::options::Options;
use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::interface::Error;
use crate::tables::labels::Labels;
use crate::toy::{Settings, SuspendedToy, Toy};
use crate::ui::{Sandbox, SandboxHandle};

/// An upper bound on what the view allocates. It is checked first, as a failure there would abort.
const VIEW_BYTES: usize = 1 << 20;
/// All views' signals are in one array of Leptos's, and a new view may make that double.
const SIGNAL_BYTES_PER_VIEW: usize = 64 << 10;

static MOUNTED: AtomicUsize = AtomicUsize::new(0);

/// A [`SuspendedToy`] for JavaScript, which frees it by garbage collection.
#[wasm_bindgen]
pub struct Handover(SuspendedToy);

#[wasm_bindgen]
impl Handover {
    /// A mount consumes its handover and may be removed before it starts, so it is given a copy.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A sandbox that is mounted in a shadow root. Freeing this unmounts it.
#[wasm_bindgen]
pub struct SandboxMount {
    handle: SandboxHandle,
    options: RwSignal<Options>,
    labels: RwSignal<Labels>,
    /// Dropping this unmounts the view.
    _view: Box<dyn Any>,
    owner: Owner,
}

#[wasm_bindgen]
impl SandboxMount {
    /// `emit` is called with each event's name and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(
        shadow: ShadowRoot,
        emit: Function,
        resume: Option<Handover>,
    ) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES + VIEW_BYTES + MOUNTED.load(Relaxed) * SIGNAL_BYTES_PER_VIEW)?;
        MOUNTED.fetch_add(1, Relaxed);
        let resume = resume.map(|handover| handover.0);
        // Use a root owner, because the current owner may belong to another sandbox.
        let owner = Owner::new_root(None);
        let emit = send_wrapper::SendWrapper::new(emit);
        let mount = owner.with(|| {
            let handle = SandboxHandle::new();
            let (options, labels) = (RwSignal::<Options>::default(), RwSignal::<Labels>::default());
            let on_event = Callback::new(move |event| events::emit(&emit, event));
            let view =
                move || view! { <Sandbox isolated=true options labels handle resume on_event /> };
            let view = Box::new(mount_to(shadow.unchecked_into(), view));
            Self { handle, options, labels, _view: view, owner: owner.clone() }
        });
        owner.unset();
        Ok(mount)
    }

    pub fn call(&self, method: &str, values: &Array) -> Result<JsValue, Error> {
        sandbox_methods::call(self.handle, method, values)
    }

    /// `None` if the sandbox is not running.
    pub fn handover(&self) -> Option<Handover> {
        self.handle.slot.get().ok()?.read(Toy::suspend).ok().map(Handover)
    }

    /// Takes effect before it returns.
    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: &str, text: &JsValue) {
        let warning = self.options.write().set(name, values::attribute(name, text).as_deref());
        if let Some(warning) = warning {
            warn(&warning);
        }
        if let Ok(session) = self.handle.slot.get() {
            session.configure(self.options.get_untracked());
            session.command(|toy, field| toy.host(field).restate_option(name));
        }
    }

    /// Returns `undefined` if the property just reflects the attribute's text.
    pub fn option(&self, name: &str) -> JsValue {
        let in_force = self
            .handle
            .slot
            .get()
            .and_then(|session| session.read(|toy, _| toy.options_in_force()));
        let options = in_force.unwrap_or_else(|_| {
            let (asked, _) = self.options.get_untracked().checked();
            Settings::from_options(&asked).over(&asked)
        });
        options.get(name).map_or(JsValue::UNDEFINED, Into::into)
    }

    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&self, wording: &Object) {
        self.labels.set(values::labels(wording));
    }
}

impl Drop for SandboxMount {
    fn drop(&mut self) {
        self.owner.cleanup();
        MOUNTED.fetch_sub(1, Relaxed);
    }
}
