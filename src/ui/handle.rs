use std::rc::Rc;

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::Blob;

use super::Brush;
use crate::error::Error;
use crate::field::{BodyUpdate, Command, RunState};
use crate::labels::Labels;
use crate::render::finish_png;
use crate::runtime::{Counters, Session};
use crate::scene::Scene;
use crate::sim::{BodyId, BodyKind, Vec2};
use crate::stats::Stats;
use crate::theme::Theme;
use crate::tool::Tool;
use crate::toy::{HostEdit, Status, Toy};

/// Operates a sandbox and reads its stats. Create one, and pass it as a prop, like a `NodeRef`.
///
/// On the server, before mount and after unmount, every operation returns [`Error::NotMounted`].
/// One that fails changes nothing. Those that only read still work in an `on_cleanup` around it.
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
    /// Only ever filled in a browser, where there is one thread.
    session: RwSignal<Option<SendWrapper<Rc<Session>>>>,
    pub(super) status: RwSignal<Status>,
    pub(super) readouts: RwSignal<Counters>,
    /// For the parts of a HUD that stand outside the sandbox.
    pub(super) labels: RwSignal<Labels>,
    signals: StoredValue<Signals>,
}

/// Made with the handle, so that they live as long as it does, wherever they are asked for.
#[derive(Clone, Copy)]
struct Signals {
    is_mounted: Signal<bool>,
    particle_count: Signal<usize>,
    body_count: Signal<usize>,
    consumed: Signal<u64>,
    fps: Signal<u32>,
    size: Signal<(f32, f32)>,
    tool: Signal<Tool>,
    theme: Signal<Theme>,
    force: Signal<f32>,
    paused: Signal<bool>,
    muted: Signal<bool>,
    state: Signal<RunState>,
    can_undo: Signal<bool>,
    can_redo: Signal<bool>,
}

impl Default for SandboxHandle {
    fn default() -> Self {
        Self::new()
    }
}

/// Operations.
impl SandboxHandle {
    /// A handle with no sandbox yet.
    pub fn new() -> Self {
        let session = RwSignal::new(None);
        let (status, readouts) = (RwSignal::<Status>::default(), RwSignal::<Counters>::default());
        let signals = Signals {
            is_mounted: slice(session, Option::is_some),
            particle_count: slice(readouts, |readouts| readouts.particles),
            body_count: slice(readouts, |readouts| readouts.bodies),
            consumed: slice(readouts, |readouts| readouts.consumed),
            fps: slice(readouts, |readouts| readouts.fps),
            size: slice(readouts, |readouts| readouts.size),
            tool: slice(status, |status| status.settings.tool),
            theme: slice(status, |status| status.settings.theme),
            force: slice(status, |status| status.settings.force),
            paused: slice(status, |status| status.settings.paused),
            muted: slice(status, |status| status.settings.muted),
            state: slice(status, |status| status.state),
            can_undo: slice(status, |status| status.can_undo),
            can_redo: slice(status, |status| status.can_redo),
        };
        Self {
            session,
            status,
            readouts,
            labels: RwSignal::default(),
            signals: StoredValue::new(signals),
        }
    }

    /// Sets the field moving, even if the visitor prefers reduced motion: call it on their request.
    pub fn play(&self) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.set_playing(field, true))
    }

    /// Stops the field.
    pub fn pause(&self) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.set_playing(field, false))
    }

    /// Goes back to the field that the props ask for. The tool, theme and force stay.
    pub fn reset(&self) -> Result<(), Error> {
        self.edit(HostEdit::Reset)
    }

    /// Advances `count` steps of 1/60 s now, paused or not, and draws. The most is 36,000, or
    /// fewer in a dense field.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.session()?.step(count)
    }

    /// Places a scripted cursor, or with `None` removes it. The visitor's own pointers still work.
    pub fn set_brush(&self, brush: Option<Brush>) -> Result<(), Error> {
        self.session()?.forward(Brush::command(brush))
    }

    /// Adds a body of mass 1. A place outside the field is moved to its edge.
    pub fn add_body(&self, kind: BodyKind, x: f32, y: f32) -> Result<(), Error> {
        self.create_body(kind, x, y).map(drop)
    }

    /// Like [`add_body`](Self::add_body), and returns its id. [`stats`](Self::stats) has every body's.
    pub fn create_body(&self, kind: BodyKind, x: f32, y: f32) -> Result<BodyId, Error> {
        self.session()?.command(|toy, field| toy.add_body(field, kind, Vec2::new(x, y)))?
    }

    /// Changes a body. That restarts nothing, announces nothing and adds no undo step, so it can be
    /// done on every frame.
    pub fn update_body(&self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.update_body(field, id, update))?
    }

    /// Removes one body.
    pub fn remove_body(&self, id: BodyId) -> Result<(), Error> {
        self.edit(HostEdit::RemoveBody(id))
    }

    /// Gives one outward kick, whatever the tool. A `strength` of 1 is a firm one, and 10 the most.
    pub fn burst(&self, x: f32, y: f32, strength: f32) -> Result<(), Error> {
        self.session()?.forward(Command::Burst(Vec2::new(x, y), strength))
    }

    /// Removes every body.
    pub fn clear_bodies(&self) -> Result<(), Error> {
        self.edit(HostEdit::ClearBodies)
    }

    /// Takes back the last change to the bodies or the shape, or the last reset or scene, if there is one.
    pub fn undo(&self) -> Result<(), Error> {
        self.edit(HostEdit::Undo)
    }

    /// Makes the last undone change again, if there is one.
    pub fn redo(&self) -> Result<(), Error> {
        self.edit(HostEdit::Redo)
    }

    /// The state at this moment.
    pub fn stats(&self) -> Result<Stats, Error> {
        self.session()?.read(|_, field| field.stats())
    }

    /// Every particle's place, as x0, y0, x1, y1, …, in no promised order.
    pub fn positions(&self) -> Result<Vec<f32>, Error> {
        let session = self.session()?;
        // A sandbox that is being cleaned up can no longer change, but can still be read.
        _ = session.prepare();
        Ok(session.read(|_, field| field.world().particles().positions())??)
    }

    /// A PNG of the field as it is at this call, without the HUD.
    pub fn to_blob(&self) -> impl Future<Output = Result<Blob, Error>> + use<> {
        finish_png(self.session().and_then(|session| session.encode_png()))
    }

    /// The field as a recipe, which prints as JSON.
    pub fn export_scene(&self) -> Result<Scene, Error> {
        self.session()?.read(Toy::scene)
    }

    /// Starts over from a [`Scene`] or a [`Preset`](crate::Preset).
    pub fn load_scene(&self, scene: impl Into<Scene>) -> Result<(), Error> {
        self.edit(HostEdit::Load(scene.into()))
    }
}

/// Read-only signals. While the field moves, the counts change four times a second.
impl SandboxHandle {
    /// Whether the operations work.
    pub fn is_mounted(&self) -> Signal<bool> {
        self.signal(|signals| signals.is_mounted)
    }

    /// How many particles there are.
    pub fn particle_count(&self) -> Signal<usize> {
        self.signal(|signals| signals.particle_count)
    }

    /// How many bodies there are.
    pub fn body_count(&self) -> Signal<usize> {
        self.signal(|signals| signals.body_count)
    }

    /// How many particles have crossed a horizon since the last reset or scene.
    pub fn consumed(&self) -> Signal<u64> {
        self.signal(|signals| signals.consumed)
    }

    /// Frames a second, or 0 while the field is stopped.
    pub fn fps(&self) -> Signal<u32> {
        self.signal(|signals| signals.fps)
    }

    /// The field's width and height in CSS pixels, which are 0 until it is mounted.
    pub fn size(&self) -> Signal<(f32, f32)> {
        self.signal(|signals| signals.size)
    }

    /// The active tool.
    pub fn tool(&self) -> Signal<Tool> {
        self.signal(|signals| signals.tool)
    }

    /// The active theme.
    pub fn theme(&self) -> Signal<Theme> {
        self.signal(|signals| signals.theme)
    }

    /// The Force slider.
    pub fn force(&self) -> Signal<f32> {
        self.signal(|signals| signals.force)
    }

    /// Whether the field is paused, seen or not.
    pub fn paused(&self) -> Signal<bool> {
        self.signal(|signals| signals.paused)
    }

    /// Whether sound is muted.
    pub fn muted(&self) -> Signal<bool> {
        self.signal(|signals| signals.muted)
    }

    /// Whether the field moves, and if not, why.
    pub fn state(&self) -> Signal<RunState> {
        self.signal(|signals| signals.state)
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> Signal<bool> {
        self.signal(|signals| signals.can_undo)
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> Signal<bool> {
        self.signal(|signals| signals.can_redo)
    }
}

impl SandboxHandle {
    pub(crate) fn session(&self) -> Result<Rc<Session>, Error> {
        self.session
            .try_with_untracked(|session| session.as_deref().cloned())
            .flatten()
            .ok_or(Error::NotMounted)
    }

    fn edit(&self, edit: HostEdit) -> Result<(), Error> {
        self.session()?.command(|toy, field| toy.edit(field, edit))?
    }

    /// A handle may be kept after its owner has gone, and then has defaults.
    fn signal<T: Default + Send + Sync + 'static>(
        &self,
        pick: fn(&Signals) -> Signal<T>,
    ) -> Signal<T> {
        self.signals.try_with_value(pick).unwrap_or_default()
    }

    /// A memo of one part of the status.
    pub(super) fn select<Part>(&self, part: fn(&Status) -> Part) -> Signal<Part>
    where
        Part: Default + PartialEq + Send + Sync + 'static,
    {
        slice(self.status, part)
    }

    /// Shows what the props imply, so that a server renders the parts outside the sandbox as the
    /// browser will. A handle that still has another sandbox keeps that one's state.
    pub(super) fn show_before_mount(&self, status: Status, labels: Labels) {
        if self.session().is_err() {
            self.status.try_set(Status { state: RunState::Asleep, ..status });
            self.labels.try_set(labels);
        }
    }

    pub(super) fn shares_session_with(&self, other: &Self) -> bool {
        matches!((self.session(), other.session()), (Ok(own), Ok(others)) if Rc::ptr_eq(&own, &others))
    }

    pub(super) fn attach(&self, session: &Rc<Session>) {
        self.session.try_set(Some(SendWrapper::new(session.clone())));
    }

    /// A router may mount the next sandbox on this handle before it cleans up the last.
    pub(super) fn detach(&self, session: &Rc<Session>) {
        if self.session().is_ok_and(|attached| Rc::ptr_eq(&attached, session)) {
            self.session.try_set(None);
            self.readouts.try_set(Counters::default());
            self.status.try_update(|status| {
                (status.state, status.can_undo, status.can_redo) = (RunState::Asleep, false, false);
            });
        }
    }
}

fn slice<T, Part>(whole: RwSignal<T>, part: fn(&T) -> Part) -> Signal<Part>
where
    T: Send + Sync + 'static,
    Part: Default + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| whole.try_with(part).unwrap_or_default()).into()
}
