//! The public handle through which a host controls a `<ParticleSandbox>` and reads its state.

use leptos::prelude::*;

use super::handle::{Handle, Slot, shared_methods};
use crate::config::scene::Scene;
use crate::host::sandbox::{Counters, Session};
use crate::interface::{Error, RunState, Setting};
use crate::tables::labels::Labels;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;
use crate::toy::{Edit, Status, Toy};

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
    pub(crate) slot: Slot<Session>,
    pub(super) status: RwSignal<Status>,
    pub(super) counters: RwSignal<Counters>,
    /// A copy of the sandbox's, for parts such as `ToolDock` that are placed outside it.
    pub(super) labels: RwSignal<Labels>,
    is_mounted: Signal<bool>,
    signals: StoredValue<Signals>,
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
        let (slot, status, counters) = (Slot::new(), RwSignal::default(), RwSignal::default());
        let is_mounted = Memo::new(move |_| slot.is_filled()).into();
        let signals = StoredValue::new(Signals::new(status, counters));
        Self { slot, status, counters, labels: RwSignal::default(), is_mounted, signals }
    }

    /// Returns a signal of whether a sandbox is mounted, and so whether the operations work.
    pub fn is_mounted(&self) -> Signal<bool> {
        if self.signals.is_disposed() { Signal::default() } else { self.is_mounted }
    }

    /// Restarts the field as the props describe it. The tool, theme and force keep their current
    /// values.
    pub fn reset(&self) -> Result<(), Error> {
        self.edit(Edit::Reset)
    }

    /// Removes every black hole and bubble.
    pub fn clear_bodies(&self) -> Result<(), Error> {
        self.edit(Edit::ClearBodies)
    }

    /// Undoes the last change to the black holes and bubbles, the word or picture, or the particle
    /// count, or the last reset or scene load. It does nothing if there is nothing to undo.
    pub fn undo(&self) -> Result<(), Error> {
        self.edit(Edit::Undo)
    }

    /// Redoes the last change that was undone. It does nothing if there is nothing to redo.
    pub fn redo(&self) -> Result<(), Error> {
        self.edit(Edit::Redo)
    }

    /// Returns the current layout of black holes and bubbles, with the settings, as a [`Scene`],
    /// which [`load_scene`](Self::load_scene) accepts. Its `to_string()` gives JSON.
    pub fn export_scene(&self) -> Result<Scene, Error> {
        self.slot.get()?.read(Toy::scene)
    }

    /// Restarts the field from a [`Scene`] (a saved layout of black holes and bubbles, with its
    /// settings) or a built-in [`Preset`](crate::Preset).
    pub fn load_scene(&self, scene: impl Into<Scene>) -> Result<(), Error> {
        self.edit(Edit::Load(scene.into()))
    }
}

shared_methods!(SandboxHandle);

/// Declares a getter for each row, whose memo is made with the handle. It then lives as long as the
/// handle does, whichever reactive owner asks for it.
macro_rules! signals {
    (|$status:ident, $counters:ident| $($(#[$doc:meta])+ $name:ident: $type:ty = $whole:ident$(.$part:ident)+,)+) => {
        struct Signals {
            $($name: Signal<$type>,)+
        }

        impl Signals {
            fn new($status: RwSignal<Status>, $counters: RwSignal<Counters>) -> Self {
                Self { $($name: memo_of_part($whole, |whole| whole$(.$part)+),)+ }
            }
        }

        /// Read-only signals. While the field runs, the counts update four times a second.
        impl SandboxHandle {
            $(
                $(#[$doc])+
                pub fn $name(&self) -> Signal<$type> {
                    self.signals.try_with_value(|signals| signals.$name).unwrap_or_default()
                }
            )+
        }
    };
}

signals! { |status, counters|
    /// Returns a signal of the number of particles.
    particle_count: usize = counters.particles,
    /// Returns a signal of the number of black holes and bubbles.
    body_count: usize = counters.bodies,
    /// Returns a signal of how many particles black holes have consumed since the last reset or
    /// scene load.
    consumed: u64 = counters.consumed,
    /// Returns a signal of the frames per second, which is 0 while the field is stopped.
    fps: u32 = counters.fps,
    /// Returns a signal of the field's width and height in CSS pixels. Both are 0 until the sandbox
    /// is mounted.
    size: (f32, f32) = counters.size,
    /// Returns a signal of the tool that the pointer applies to the particles, such as Attract.
    tool: Tool = status.settings.tool,
    /// Returns a signal of the active theme.
    theme: Theme = status.settings.theme,
    /// Returns a signal of the strength of the tools that pull, push and spin, from 0.1 to 3.
    force: f32 = status.settings.force,
    /// Returns a signal of whether the field is paused. Unlike [`state`](Self::state), it does not
    /// depend on whether the field is on screen.
    paused: bool = status.settings.paused,
    /// Returns a signal of whether sound is muted.
    muted: bool = status.settings.muted,
    /// Returns a signal of whether the field is running and, if not, why.
    state: RunState = status.state,
    /// Returns a signal of whether [`undo`](Self::undo) would change anything.
    can_undo: bool = status.can_undo,
    /// Returns a signal of whether [`redo`](Self::redo) would change anything.
    can_redo: bool = status.can_redo,
}

impl SandboxHandle {
    fn edit(&self, edit: Edit) -> Result<(), Error> {
        self.slot.get()?.try_command(|toy, field| toy.host(field).edit(edit))?
    }

    pub(super) fn set(&self, setting: Setting) {
        if let Ok(session) = self.slot.get() {
            session.command(|toy, _| toy.setup.set(setting, &mut toy.effects));
        }
    }

    /// Sets the status and labels that the props imply, so that a server renders controls that are
    /// outside the sandbox, such as `ToolDock`, as the browser will. It does nothing while another
    /// sandbox is attached.
    pub(super) fn show_before_mount(&self, status: Status, labels: Labels) {
        if self.slot.get().is_err() {
            self.status.try_set(Status { state: RunState::Asleep, ..status });
            self.labels.try_set(labels);
        }
    }
}

impl Handle<Session> for SandboxHandle {
    fn slot(self) -> Slot<Session> {
        self.slot
    }

    fn clear_signals(self) {
        self.counters.try_set(Counters::default());
        self.status.try_update(|status| {
            (status.state, status.can_undo, status.can_redo) = (RunState::Asleep, false, false);
        });
    }
}

/// Creates a memo of a part of `whole`, or of the default once `whole` is disposed of.
pub(super) fn memo_of_part<T, Part>(whole: RwSignal<T>, part: fn(&T) -> Part) -> Signal<Part>
where
    T: Default + Send + Sync + 'static,
    Part: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| whole.try_with(part).unwrap_or_else(|| part(&T::default()))).into()
}
