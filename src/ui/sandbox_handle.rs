//! The public handle through which a host controls a `<ParticleSandbox>` and reads its state.

use std::rc::Rc;

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::Blob;

use crate::browser::render::finish_png;
use crate::config::scene::Scene;
use crate::engine::field::{Command, RunState};
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::host::sandbox::{Counters, Session};
use crate::interface::{BodyUpdate, Brush, Error, Stats};
use crate::tables::labels::Labels;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;
use crate::toy::{HostEdit, Status, Toy};

/// Controls a [`ParticleSandbox`](crate::ParticleSandbox) from your own code, and exposes its state
/// as signals. Create one and pass it as the `handle` prop, as you would a `NodeRef`.
///
/// On the server, before mount and after unmount, every operation returns [`Error::NotMounted`].
/// Operations that only read still work in the `on_cleanup` of a component that contains the
/// sandbox. An operation that fails changes nothing. Positions are in CSS pixels from the field's
/// top left corner.
///
/// ```
/// use leptos::prelude::*;
/// use particle_sandbox::{BodyKind, Hud, ParticleSandbox, SandboxHandle};
///
/// #[component]
/// fn OwnHud() -> impl IntoView {
///     let handle = SandboxHandle::new();
///     let drop_one = move |_| _ = handle.add_body(BodyKind::Singularity, 200.0, 150.0);
///     view! {
///         <ParticleSandbox handle hud=Hud::None />
///         <button on:click=drop_one>"Black hole"</button>
///         <p>{handle.consumed()} " consumed"</p>
///     }
/// }
/// # Owner::new().with(|| assert!(SandboxHandle::new().reset().is_err()));
/// ```
#[derive(Clone, Copy)]
pub struct SandboxHandle {
    /// The running sandbox that this handle controls, if any. It is set only in a browser, which
    /// has one thread, so the `SendWrapper` cannot panic.
    session: RwSignal<Option<SendWrapper<Rc<Session>>>>,
    /// The sandbox's last reported status, such as its tool, theme and open panel.
    pub(super) status: RwSignal<Status>,
    /// The sandbox's last reported figures, such as its particle count and frame rate.
    pub(super) counters: RwSignal<Counters>,
    /// A copy of the sandbox's wording, for controls such as `ToolDock` that are placed outside it.
    pub(super) labels: RwSignal<Labels>,
    /// The read-only signals that getters such as `fps` and `tool` return.
    signals: StoredValue<Signals>,
}

/// The read-only signals that a handle returns. They are created with the handle, so that they live
/// as long as it does, whichever reactive owner asks for them.
#[derive(Clone, Copy)]
struct Signals {
    is_mounted: Signal<bool>,
    particle_count: Signal<usize>,
    /// The number of black holes and bubbles.
    body_count: Signal<usize>,
    /// How many particles black holes have consumed since the last reset or scene load.
    consumed: Signal<u64>,
    fps: Signal<u32>,
    /// The field's width and height, in CSS pixels.
    size: Signal<(f32, f32)>,
    tool: Signal<Tool>,
    theme: Signal<Theme>,
    /// The strength of the Attract, Repel and Vortex tools, from 0.1 to 3.
    force: Signal<f32>,
    paused: Signal<bool>,
    muted: Signal<bool>,
    /// Whether the field is running and, if not, why.
    state: Signal<RunState>,
    can_undo: Signal<bool>,
    can_redo: Signal<bool>,
}

impl Default for SandboxHandle {
    fn default() -> Self {
        Self::new()
    }
}

/// Operations on the sandbox.
impl SandboxHandle {
    /// Creates a handle that is not yet attached to a sandbox.
    pub fn new() -> Self {
        let session = RwSignal::new(None);
        let (status, counters) = (RwSignal::<Status>::default(), RwSignal::<Counters>::default());
        let signals = Signals {
            is_mounted: memo_of_part(session, Option::is_some),
            particle_count: memo_of_part(counters, |counters| counters.particles),
            body_count: memo_of_part(counters, |counters| counters.bodies),
            consumed: memo_of_part(counters, |counters| counters.consumed),
            fps: memo_of_part(counters, |counters| counters.fps),
            size: memo_of_part(counters, |counters| counters.size),
            tool: memo_of_part(status, |status| status.settings.tool),
            theme: memo_of_part(status, |status| status.settings.theme),
            force: memo_of_part(status, |status| status.settings.force),
            paused: memo_of_part(status, |status| status.settings.paused),
            muted: memo_of_part(status, |status| status.settings.muted),
            state: memo_of_part(status, |status| status.state),
            can_undo: memo_of_part(status, |status| status.can_undo),
            can_redo: memo_of_part(status, |status| status.can_redo),
        };
        Self {
            session,
            status,
            counters,
            labels: RwSignal::default(),
            signals: StoredValue::new(signals),
        }
    }

    /// Starts or resumes the field. This overrides the visitor's preference for reduced motion, so
    /// call it only at their request.
    pub fn play(&self) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.set_playing(field, true))
    }

    /// Pauses the field.
    pub fn pause(&self) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.set_playing(field, false))
    }

    /// Restarts the field as the props describe it. The tool, theme and force keep their current
    /// values.
    pub fn reset(&self) -> Result<(), Error> {
        self.edit(HostEdit::Reset)
    }

    /// Immediately advances the field by `count` steps of 1/60 s, even if it is paused, and draws
    /// the result. `count` may be at most 36,000, or less in a dense field.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.session()?.step(count)
    }

    /// Places a scripted cursor that applies the active tool (such as Attract) to the particles, or
    /// removes it if `brush` is `None`. The visitor's own pointers keep working.
    pub fn set_brush(&self, brush: Option<Brush>) -> Result<(), Error> {
        self.session()?.forward(Brush::command(brush))
    }

    /// Adds a body (a black hole or a bubble) of mass 1 at (`x`, `y`). A position outside the field
    /// is moved to the nearest edge. To get the body's id, use [`create_body`](Self::create_body).
    pub fn add_body(&self, kind: BodyKind, x: f32, y: f32) -> Result<(), Error> {
        self.create_body(kind, x, y).map(drop)
    }

    /// Adds a body (a black hole or a bubble) as [`add_body`](Self::add_body) does, and returns its
    /// id. [`stats`](Self::stats) lists the ids of all the bodies.
    pub fn create_body(&self, kind: BodyKind, x: f32, y: f32) -> Result<BodyId, Error> {
        self.session()?.command(|toy, field| toy.add_body(field, kind, Vec2::new(x, y)))?
    }

    /// Changes the position, mass or growth of the black hole or bubble with this `id`. This does
    /// not restart the field, call `on_body_change` or add an undo step, so you can call it on
    /// every frame.
    pub fn update_body(&self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.update_body(field, id, update))?
    }

    /// Removes the black hole or bubble with this `id`.
    pub fn remove_body(&self, id: BodyId) -> Result<(), Error> {
        self.edit(HostEdit::RemoveBody(id))
    }

    /// Pushes the particles away from (`x`, `y`) once, whichever tool is active. `strength` is from
    /// 0 to 10, and 1 is a firm push.
    pub fn burst(&self, x: f32, y: f32, strength: f32) -> Result<(), Error> {
        self.session()?.forward(Command::Burst(Vec2::new(x, y), strength))
    }

    /// Removes every black hole and bubble.
    pub fn clear_bodies(&self) -> Result<(), Error> {
        self.edit(HostEdit::ClearBodies)
    }

    /// Undoes the last change to the black holes and bubbles, the word or picture, or the particle
    /// count, or the last reset or scene load. It does nothing if there is nothing to undo.
    pub fn undo(&self) -> Result<(), Error> {
        self.edit(HostEdit::Undo)
    }

    /// Redoes the last change that was undone. It does nothing if there is nothing to redo.
    pub fn redo(&self) -> Result<(), Error> {
        self.edit(HostEdit::Redo)
    }

    /// Returns a snapshot of the field's counts, size, settings and bodies (black holes and
    /// bubbles).
    pub fn stats(&self) -> Result<Stats, Error> {
        self.session()?.read(|_, field| field.stats())
    }

    /// Returns the position of every particle, as `[x0, y0, x1, y1, …]`. The order of the particles
    /// is unspecified.
    pub fn positions(&self) -> Result<Vec<f32>, Error> {
        let session = self.session()?;
        // Ignore a failure: a sandbox that is being cleaned up cannot change, but can still be
        // read.
        _ = session.prepare();
        Ok(session.read(|_, field| field.world().particles().positions())??)
    }

    /// Captures the field at the time of this call, without the controls over it, and returns a
    /// future of it as a PNG.
    pub fn to_blob(&self) -> impl Future<Output = Result<Blob, Error>> + use<> {
        finish_png(self.session().and_then(|session| session.encode_png()))
    }

    /// Returns the current layout of black holes and bubbles, with the settings, as a [`Scene`],
    /// which [`load_scene`](Self::load_scene) accepts. Its `to_string()` gives JSON.
    pub fn export_scene(&self) -> Result<Scene, Error> {
        self.session()?.read(Toy::scene)
    }

    /// Restarts the field from a [`Scene`] (a saved layout of black holes and bubbles, with its
    /// settings) or a built-in [`Preset`](crate::Preset).
    pub fn load_scene(&self, scene: impl Into<Scene>) -> Result<(), Error> {
        self.edit(HostEdit::Load(scene.into()))
    }
}

/// Read-only signals. While the field runs, the counts update four times a second.
impl SandboxHandle {
    /// Returns a signal of whether a sandbox is mounted, and so whether the operations work.
    pub fn is_mounted(&self) -> Signal<bool> {
        self.signal(|signals| signals.is_mounted)
    }

    /// Returns a signal of the number of particles.
    pub fn particle_count(&self) -> Signal<usize> {
        self.signal(|signals| signals.particle_count)
    }

    /// Returns a signal of the number of black holes and bubbles.
    pub fn body_count(&self) -> Signal<usize> {
        self.signal(|signals| signals.body_count)
    }

    /// Returns a signal of how many particles black holes have consumed since the last reset or
    /// scene load.
    pub fn consumed(&self) -> Signal<u64> {
        self.signal(|signals| signals.consumed)
    }

    /// Returns a signal of the frames per second, which is 0 while the field is stopped.
    pub fn fps(&self) -> Signal<u32> {
        self.signal(|signals| signals.fps)
    }

    /// Returns a signal of the field's width and height in CSS pixels. Both are 0 until the sandbox
    /// is mounted.
    pub fn size(&self) -> Signal<(f32, f32)> {
        self.signal(|signals| signals.size)
    }

    /// Returns a signal of the tool that the pointer applies to the particles, such as Attract.
    pub fn tool(&self) -> Signal<Tool> {
        self.signal(|signals| signals.tool)
    }

    /// Returns a signal of the active theme.
    pub fn theme(&self) -> Signal<Theme> {
        self.signal(|signals| signals.theme)
    }

    /// Returns a signal of the strength of the Attract, Repel and Vortex tools, from 0.1 to 3.
    pub fn force(&self) -> Signal<f32> {
        self.signal(|signals| signals.force)
    }

    /// Returns a signal of whether the field is paused. Unlike [`state`](Self::state), it does not
    /// depend on whether the field is on screen.
    pub fn paused(&self) -> Signal<bool> {
        self.signal(|signals| signals.paused)
    }

    /// Returns a signal of whether sound is muted.
    pub fn muted(&self) -> Signal<bool> {
        self.signal(|signals| signals.muted)
    }

    /// Returns a signal of whether the field is running and, if not, why.
    pub fn state(&self) -> Signal<RunState> {
        self.signal(|signals| signals.state)
    }

    /// Returns a signal of whether [`undo`](Self::undo) would change anything.
    pub fn can_undo(&self) -> Signal<bool> {
        self.signal(|signals| signals.can_undo)
    }

    /// Returns a signal of whether [`redo`](Self::redo) would change anything.
    pub fn can_redo(&self) -> Signal<bool> {
        self.signal(|signals| signals.can_redo)
    }
}

impl SandboxHandle {
    /// Returns the running sandbox that this handle controls, or [`Error::NotMounted`] if there is
    /// none. A reactive caller does not subscribe to it.
    pub(crate) fn session(&self) -> Result<Rc<Session>, Error> {
        self.session
            .try_with_untracked(|session| session.as_deref().cloned())
            .flatten()
            .ok_or(Error::NotMounted)
    }

    /// Applies an edit that the host's code asked for, such as a reset or an undo, to the sandbox.
    fn edit(&self, edit: HostEdit) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.edit(field, edit))?
    }

    /// Returns the signal that `pick` selects. If the handle has outlived its reactive owner, it
    /// returns a signal of the default value.
    fn signal<T: Default + Send + Sync + 'static>(
        &self,
        pick: fn(&Signals) -> Signal<T>,
    ) -> Signal<T> {
        self.signals.try_with_value(pick).unwrap_or_default()
    }

    /// Creates a memo of the value that `part` reads from the sandbox's status, so that a view
    /// updates only when that value changes.
    pub(super) fn select<Part>(&self, part: fn(&Status) -> Part) -> Signal<Part>
    where
        Part: Default + PartialEq + Send + Sync + 'static,
    {
        memo_of_part(self.status, part)
    }

    /// Sets the status and labels that the props imply, so that a server renders controls that are
    /// outside the sandbox, such as `ToolDock`, as the browser will. It does nothing while another
    /// sandbox is attached.
    pub(super) fn show_before_mount(&self, status: Status, labels: Labels) {
        if self.session().is_err() {
            self.status.try_set(Status { state: RunState::Asleep, ..status });
            self.labels.try_set(labels);
        }
    }

    /// Returns whether both handles control the same running sandbox.
    pub(super) fn shares_session_with(&self, other: &Self) -> bool {
        matches!((self.session(), other.session()), (Ok(own), Ok(others)) if Rc::ptr_eq(&own, &others))
    }

    /// Makes this handle control the running sandbox `session`, in place of any earlier one.
    pub(super) fn attach(&self, session: &Rc<Session>) {
        self.session.try_set(Some(SendWrapper::new(session.clone())));
    }

    /// Clears this handle if it still controls the sandbox `session`. A router may mount the next
    /// sandbox on the same handle before it cleans up the previous one.
    pub(super) fn detach(&self, session: &Rc<Session>) {
        if self.session().is_ok_and(|attached| Rc::ptr_eq(&attached, session)) {
            self.session.try_set(None);
            self.counters.try_set(Counters::default());
            self.status.try_update(|status| {
                (status.state, status.can_undo, status.can_redo) = (RunState::Asleep, false, false);
            });
        }
    }
}

/// Creates a memo of the value that `part` reads from `whole`. It gives the default value if
/// `whole` has been disposed of.
fn memo_of_part<T, Part>(whole: RwSignal<T>, part: fn(&T) -> Part) -> Signal<Part>
where
    T: Send + Sync + 'static,
    Part: Default + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| whole.try_with(part).unwrap_or_default()).into()
}
