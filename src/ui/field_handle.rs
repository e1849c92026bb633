//! The public handle through which a host controls a `<ParticleField>`.

use leptos::prelude::*;

use super::handle::{Handle, Slot, shared_methods};
use crate::host::field::LocalField;
use crate::interface::RunState;

/// Controls a [`ParticleField`](crate::ParticleField) from your own code. Create one and pass it as
/// the `handle` prop, as you would a `NodeRef`.
///
/// On the server, before mount and after unmount, every operation returns
/// [`Error::NotMounted`](crate::Error::NotMounted). An operation that fails changes nothing.
/// Positions are in CSS pixels from the field's top left corner.
///
/// ```
/// use leptos::prelude::*;
/// use particle_sandbox::{FieldHandle, ParticleField};
///
/// #[component]
/// fn Celebration() -> impl IntoView {
///     let handle = FieldHandle::new();
///     view! {
///         <ParticleField handle shape_text="Thanks" />
///         <button on:click=move |_| _ = handle.burst(300.0, 200.0, 1.0)>"Pop"</button>
///     }
/// }
/// # Owner::new().with(|| assert!(FieldHandle::new().pause().is_err()));
/// ```
#[derive(Clone, Copy)]
pub struct FieldHandle {
    pub(super) slot: Slot<LocalField>,
    /// `None` while no field is mounted.
    pub(super) state: RwSignal<Option<RunState>>,
}

impl Default for FieldHandle {
    fn default() -> Self {
        Self::new()
    }
}

impl FieldHandle {
    /// Creates a handle that is not yet attached to a field.
    pub fn new() -> Self {
        Self { slot: Slot::new(), state: RwSignal::new(None) }
    }

    /// Returns a signal of whether a field is mounted, and so whether the operations work.
    pub fn is_mounted(&self) -> Signal<bool> {
        let state = self.state;
        Signal::derive(move || state.try_get().flatten().is_some())
    }

    /// Returns a signal of whether the field is running and, if not, why. It is
    /// [`RunState::Asleep`] while no field is mounted.
    pub fn state(&self) -> Signal<RunState> {
        let state = self.state;
        Signal::derive(move || state.try_get().flatten().unwrap_or(RunState::Asleep))
    }
}

shared_methods!(FieldHandle);

impl Handle<LocalField> for FieldHandle {
    fn slot(self) -> Slot<LocalField> {
        self.slot
    }

    fn clear_signals(self) {
        self.state.try_set(None);
    }
}
