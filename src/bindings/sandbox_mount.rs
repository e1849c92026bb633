//! Mounts the sandbox for a `<particle-sandbox>`, from its connection to a document until its
//! removal.

use std::any::Any;

use js_sys::{Array, Function, Object};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::values::{self};
use super::{events, sandbox_methods};
use crate::browser::warn;
use crate::config::options::Options;
use crate::engine::sim::allocation::{SPARE_BYTES, check_room_for};
use crate::interface::Error;
use crate::tables::labels::Labels;
use crate::toy::{Settings, SuspendedToy, Toy};
use crate::ui::{Sandbox, SandboxHandle};

/// An upper bound on the bytes that the Leptos components allocate. It is checked before mounting,
/// because their allocations abort on failure.
const VIEW_BYTES: usize = 1 << 20;

/// A sandbox's layout and settings, kept while its element is out of the document so that it can
/// resume later. It is freed when JavaScript garbage-collects it.
#[wasm_bindgen]
pub struct Snapshot(SuspendedToy);

#[wasm_bindgen]
impl Snapshot {
    /// Returns a copy to pass to a new mount. A mount consumes its snapshot and may be removed
    /// before it has started, so the element keeps the original.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A sandbox that is mounted in a shadow root. Freeing this unmounts it.
#[wasm_bindgen]
pub struct SandboxMount {
    /// The handle through which the element controls its sandbox and reads its state.
    handle: SandboxHandle,
    /// The options parsed from the element's attributes.
    options: RwSignal<Options>,
    /// The wording of all the text that the sandbox shows, which `setLabels` replaces.
    labels: RwSignal<Labels>,
    /// Leptos's handle to the mounted view, which unmounts the view when it is dropped.
    _view: Box<dyn Any>,
    /// The root of this sandbox's reactive graph, which is cleaned up when the mount is dropped.
    owner: Owner,
}

#[wasm_bindgen]
impl SandboxMount {
    /// Mounts a sandbox in `shadow`. `emit` is called with each event's name and detail. `resume`
    /// is an earlier mount's `snapshot()` to continue from.
    #[wasm_bindgen(constructor)]
    pub fn new(
        shadow: ShadowRoot,
        emit: Function,
        resume: Option<Snapshot>,
    ) -> Result<Self, Error> {
        check_room_for(SPARE_BYTES + VIEW_BYTES)?;
        let resume = resume.map(|snapshot| snapshot.0);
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

    /// Returns the state for a later mount to resume from, or `None` if the sandbox is not running.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.handle.slot.get().ok()?.read(Toy::suspend).ok().map(Snapshot)
    }

    /// Sets an option from its attribute's text. It takes effect before this returns.
    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&self, name: &str, text: &JsValue) {
        let warning = self.options.write().set(name, values::attribute(name, text).as_deref());
        if let Some(warning) = warning {
            warn(&warning);
        }
        if let Ok(session) = self.handle.slot.get() {
            session.configure(self.options.get_untracked());
            session.command(|toy, _| toy.setup.reapply_option(name, &mut toy.effects));
        }
    }

    /// Returns an option's current value, or `undefined` if its property just reflects the
    /// attribute's text.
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

    /// Replaces the sandbox's wording from an object that maps label names to text.
    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&self, wording: &Object) {
        self.labels.set(values::labels(wording));
    }
}

impl Drop for SandboxMount {
    fn drop(&mut self) {
        self.owner.cleanup();
    }
}
