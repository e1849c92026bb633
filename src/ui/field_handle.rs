use std::rc::Rc;

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Blob, HtmlCanvasElement};

use super::Brush;
use crate::backdrop::Backdrop;
use crate::error::Error;
use crate::field::{BodyUpdate, Command, Field, RunState};
use crate::render::{encode_png, finish_png};
use crate::sim::{BodyId, BodyKind, Vec2};
use crate::stage::{SoloStage, Stage};
use crate::stats::Stats;

/// The two halves of a field that is on the page's own thread.
#[derive(Clone)]
pub(super) struct MountedField {
    pub backdrop: Rc<Backdrop>,
    pub stage: Rc<SoloStage>,
    pub canvas: HtmlCanvasElement,
}

/// Operates a [`ParticleField`](crate::ParticleField). Create one, and pass it as a prop, like a `NodeRef`.
///
/// On the server, before mount and after unmount, every operation returns [`Error::NotMounted`].
/// One that fails changes nothing. Lengths are CSS pixels from the field's top left corner.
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
    /// Only ever filled in a browser, where there is one thread.
    field: StoredValue<Option<SendWrapper<MountedField>>>,
    /// `None` unless it is mounted.
    state: RwSignal<Option<RunState>>,
}

impl Default for FieldHandle {
    fn default() -> Self {
        Self::new()
    }
}

impl FieldHandle {
    /// A handle with no field yet.
    pub fn new() -> Self {
        Self { field: StoredValue::new(None), state: RwSignal::new(None) }
    }

    /// Sets the field moving, even if the visitor prefers reduced motion: call it on their request.
    pub fn play(&self) -> Result<(), Error> {
        self.mounted()?.backdrop.set_playing(true)
    }

    /// Stops the field.
    pub fn pause(&self) -> Result<(), Error> {
        self.mounted()?.backdrop.set_playing(false)
    }

    /// Advances `count` steps of 1/60 s now, paused or not, and draws. The most is 36,000, or
    /// fewer in a dense field.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.prepared()?.stage.step(count)
    }

    /// Gives one outward kick. A `strength` of 1 is a firm one, and 10 the most.
    pub fn burst(&self, x: f32, y: f32, strength: f32) -> Result<(), Error> {
        self.mounted()?.stage.apply(Command::Burst(Vec2::new(x, y), strength))
    }

    /// Places a scripted cursor for the field's tool, or with `None` removes it.
    pub fn set_brush(&self, brush: Option<Brush>) -> Result<(), Error> {
        self.mounted()?.stage.apply(Brush::command(brush))
    }

    /// Adds a body of mass 1, and returns its id. A place outside the field is moved to its edge.
    pub fn add_body(&self, kind: BodyKind, x: f32, y: f32) -> Result<BodyId, Error> {
        self.mounted()?.stage.add_body(kind, Vec2::new(x, y))
    }

    /// Changes a body. That restarts nothing, so it can be done on every frame.
    pub fn update_body(&self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        self.mounted()?.stage.apply(Command::UpdateBody(id, update))
    }

    /// Removes one body.
    pub fn remove_body(&self, id: BodyId) -> Result<(), Error> {
        self.mounted()?.stage.apply(Command::RemoveBody(id))
    }

    /// The state at this moment.
    pub fn stats(&self) -> Result<Stats, Error> {
        self.mounted()?.stage.read(Field::stats)
    }

    /// Every particle's place, as x0, y0, x1, y1, …, in no promised order.
    pub fn positions(&self) -> Result<Vec<f32>, Error> {
        Ok(self.prepared()?.stage.read(|field| field.world().particles().positions())??)
    }

    /// A PNG of the field as it is at this call.
    pub fn to_blob(&self) -> impl Future<Output = Result<Blob, Error>> + use<> {
        finish_png(self.prepared().and_then(|field| {
            field.stage.update(Stage::draw_whole)?;
            Ok(encode_png(&field.canvas))
        }))
    }

    /// Whether the operations work.
    pub fn is_mounted(&self) -> Signal<bool> {
        let state = self.state;
        Signal::derive(move || state.try_get().flatten().is_some())
    }

    /// Whether the field moves, and if not, why. One that is not mounted is asleep.
    pub fn state(&self) -> Signal<RunState> {
        let state = self.state;
        Signal::derive(move || state.try_get().flatten().unwrap_or(RunState::Asleep))
    }

    pub(super) fn mounted(&self) -> Result<MountedField, Error> {
        self.field
            .try_with_value(|field| field.as_deref().cloned())
            .flatten()
            .ok_or(Error::NotMounted)
    }

    pub(super) fn shares_field_with(&self, other: &Self) -> bool {
        other.mounted().is_ok_and(|field| self.holds(&field))
    }

    pub(super) fn set_state(&self, state: RunState) {
        self.state.try_set(Some(state));
    }

    pub(super) fn attach(&self, field: &MountedField) {
        self.field.try_set_value(Some(SendWrapper::new(field.clone())));
    }

    /// A router may mount the next field on this handle before it cleans up the last.
    pub(super) fn detach(&self, field: &MountedField) {
        if self.holds(field) {
            self.field.try_set_value(None);
            self.state.try_set(None);
        }
    }

    fn holds(&self, field: &MountedField) -> bool {
        self.mounted().is_ok_and(|own| Rc::ptr_eq(&own.stage, &field.stage))
    }

    fn prepared(&self) -> Result<MountedField, Error> {
        let field = self.mounted()?;
        // A field that is being cleaned up can no longer change, but can still be read.
        _ = field.backdrop.prepare();
        Ok(field)
    }
}
