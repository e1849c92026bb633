//! The public handle through which a host controls a `<ParticleField>`.

use std::rc::Rc;

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Blob, HtmlCanvasElement};

use crate::browser::render::{encode_png, finish_png};
use crate::browser::stage::{SoloStage, Stage};
use crate::engine::field::{Command, Field, RunState};
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::host::field::Backdrop;
use crate::interface::{BodyUpdate, Brush, Error, Stats};

/// The parts of a `<ParticleField>` that is running on the main thread.
#[derive(Clone)]
pub(super) struct MountedField {
    /// The page side, which turns options and changes in the page into commands.
    pub backdrop: Rc<Backdrop>,
    /// The drawing side, which owns the field and its frame loop.
    pub stage: Rc<SoloStage>,
    pub canvas: HtmlCanvasElement,
}

/// Controls a [`ParticleField`](crate::ParticleField) from your own code. Create one and pass it as
/// the `handle` prop, as you would a `NodeRef`.
///
/// On the server, before mount and after unmount, every operation returns [`Error::NotMounted`]. An
/// operation that fails changes nothing. Positions are in CSS pixels from the field's top left
/// corner.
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
    /// The mounted field, if any. It is set only in a browser, which has one thread, so the
    /// `SendWrapper` cannot panic.
    field: StoredValue<Option<SendWrapper<MountedField>>>,
    /// Whether the field is running and, if not, why. It is `None` while no field is mounted.
    state: RwSignal<Option<RunState>>,
}

impl Default for FieldHandle {
    fn default() -> Self {
        Self::new()
    }
}

impl FieldHandle {
    /// Creates a handle that is not yet attached to a field.
    pub fn new() -> Self {
        Self { field: StoredValue::new(None), state: RwSignal::new(None) }
    }

    /// Starts or resumes the field. This overrides the visitor's preference for reduced motion, so
    /// call it only at their request.
    pub fn play(&self) -> Result<(), Error> {
        self.mounted()?.backdrop.set_playing(true)
    }

    /// Pauses the field.
    pub fn pause(&self) -> Result<(), Error> {
        self.mounted()?.backdrop.set_playing(false)
    }

    /// Immediately advances the field by `count` steps of 1/60 s, even if it is paused, and draws
    /// the result. `count` may be at most 36,000, or less in a dense field.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.prepared()?.stage.step(count)
    }

    /// Pushes the particles away from (`x`, `y`) once. `strength` is from 0 to 10, and 1 is a firm
    /// push.
    pub fn burst(&self, x: f32, y: f32, strength: f32) -> Result<(), Error> {
        self.mounted()?.stage.apply(Command::Burst(Vec2::new(x, y), strength))
    }

    /// Places a scripted cursor that applies the field's tool (such as Attract) to the particles,
    /// or removes it if `brush` is `None`.
    pub fn set_brush(&self, brush: Option<Brush>) -> Result<(), Error> {
        self.mounted()?.stage.apply(Brush::command(brush))
    }

    /// Adds a body (a black hole or a bubble) of mass 1 at (`x`, `y`), and returns its id. A
    /// position outside the field is moved to the nearest edge.
    pub fn add_body(&self, kind: BodyKind, x: f32, y: f32) -> Result<BodyId, Error> {
        self.mounted()?.stage.add_body(kind, Vec2::new(x, y))
    }

    /// Changes the position, mass or growth of the black hole or bubble with this `id`. The field
    /// does not restart, so you can call this on every frame.
    pub fn update_body(&self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        self.mounted()?.stage.apply(Command::UpdateBody(id, update))
    }

    /// Removes the black hole or bubble with this `id`.
    pub fn remove_body(&self, id: BodyId) -> Result<(), Error> {
        self.mounted()?.stage.apply(Command::RemoveBody(id))
    }

    /// Returns a snapshot of the field's counts, size, settings and bodies (black holes and
    /// bubbles).
    pub fn stats(&self) -> Result<Stats, Error> {
        self.mounted()?.stage.read(Field::stats)
    }

    /// Returns the position of every particle, as `[x0, y0, x1, y1, …]`. The order of the particles
    /// is unspecified.
    pub fn positions(&self) -> Result<Vec<f32>, Error> {
        Ok(self.prepared()?.stage.read(|field| field.world().particles().positions())??)
    }

    /// Captures the field at the time of this call, and returns a future of it as a PNG.
    pub fn to_blob(&self) -> impl Future<Output = Result<Blob, Error>> + use<> {
        finish_png(self.prepared().and_then(|field| {
            field.stage.update(Stage::draw_whole)?;
            Ok(encode_png(&field.canvas))
        }))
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

    /// Returns the attached field, or [`Error::NotMounted`] if there is none.
    pub(super) fn mounted(&self) -> Result<MountedField, Error> {
        self.field
            .try_with_value(|field| field.as_deref().cloned())
            .flatten()
            .ok_or(Error::NotMounted)
    }

    /// Returns whether both handles are attached to the same field.
    pub(super) fn shares_field_with(&self, other: &Self) -> bool {
        other.mounted().is_ok_and(|field| self.holds(&field))
    }

    /// Publishes whether the field is running, to the signals from `state` and `is_mounted`.
    pub(super) fn set_state(&self, state: RunState) {
        self.state.try_set(Some(state));
    }

    /// Points this handle at `field`, in place of any earlier one.
    pub(super) fn attach(&self, field: &MountedField) {
        self.field.try_set_value(Some(SendWrapper::new(field.clone())));
    }

    /// Clears this handle if it still points at `field`. A router may mount the next field on the
    /// same handle before it cleans up the previous one.
    pub(super) fn detach(&self, field: &MountedField) {
        if self.holds(field) {
            self.field.try_set_value(None);
            self.state.try_set(None);
        }
    }

    /// Returns whether this handle is attached to `field`.
    fn holds(&self, field: &MountedField) -> bool {
        self.mounted().is_ok_and(|own| Rc::ptr_eq(&own.stage, &field.stage))
    }

    /// Returns the attached field, after creating its particles and the word or picture that they
    /// form, if it is off screen and so has none.
    fn prepared(&self) -> Result<MountedField, Error> {
        let field = self.mounted()?;
        // Ignore a failure: a field that is being cleaned up cannot change, but can still be read.
        _ = field.backdrop.prepare();
        Ok(field)
    }
}
