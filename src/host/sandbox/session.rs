//! The interface through which the UI, handles and listeners reach a running sandbox.

use std::rc::Rc;

use js_sys::Promise;

use super::runtime::Runtime;
use super::{Change, Elements, Report, focus};
use crate::browser::render::encode_png;
use crate::browser::{Shared, now};
use crate::config::options::Options;
use crate::engine::field::{Command, Field};
use crate::interface::Error;
use crate::tables::modes::Input;
use crate::toy::input::Event;
use crate::toy::{Action, Status, SuspendedToy, Toy};

/// One mounted sandbox, as the UI, handles and listeners reach it: its DOM elements and its runtime,
/// which holds all its running state.
///
/// Reports to the UI are delivered only after the runtime is released, so code that receives one may
/// call back into the session, or unmount it.
pub struct Session {
    elements: Elements,
    /// All the running state of the sandbox, which callbacks borrow one at a time.
    runtime: Shared<Runtime>,
}

impl Session {
    /// Creates a session that has not started. It will call `deliver` with each message for the UI.
    pub fn new(elements: Elements, deliver: Box<dyn Fn(Report)>) -> Rc<Self> {
        Rc::new(Self { elements, runtime: Shared::new(deliver) })
    }

    /// Starts the sandbox, takes the focus if `autofocus` is set, and reports [`Change::Ready`].
    /// `resume` is the state to continue from, for a custom element that is back in the document.
    pub fn start(
        self: &Rc<Self>,
        options: Options,
        resume: Option<SuspendedToy>,
    ) -> Result<(), Error> {
        let autofocus = options.autofocus() && options.input() == Input::Full;
        self.runtime.start(Runtime::new(self, options, resume)?)?;
        if autofocus {
            self.send(Event::ClaimTab);
            focus(self.elements.field());
        }
        self.runtime.report(Change::Ready.into());
        Ok(())
    }

    /// Stops the sandbox: saves its scene for the visitor's return, then refuses all further
    /// changes and reports. The state can still be read. It is safe to call twice, and while a
    /// report is being delivered.
    pub fn stop(&self) {
        self.runtime.stop(Runtime::save_for_return);
    }

    /// Frees the sandbox's running state, with all its listeners, timers and buffers.
    pub fn release(&self) {
        self.runtime.release();
    }

    pub fn elements(&self) -> &Elements {
        &self.elements
    }

    /// Calls `reader` with the toy (the sandbox's rules and state) and its field, and returns the
    /// result. Fails with [`Error::NotMounted`] if the sandbox has not started, has been released,
    /// or is being changed.
    pub fn read<R>(&self, reader: impl FnOnce(&Toy, &Field) -> R) -> Result<R, Error> {
        self.runtime.read(|runtime| runtime.read(reader))
    }

    /// Calls `change` with the toy (the sandbox's rules and state) and its field, then brings the
    /// canvas and the UI up to date.
    pub fn command<R>(&self, change: impl FnOnce(&mut Toy, &mut Field) -> R) -> Result<R, Error> {
        self.update(|runtime| runtime.command(change))
    }

    /// Sends the field a command that is not an edit, and so is neither stored nor undoable.
    pub fn forward(&self, command: Command) -> Result<(), Error> {
        self.command(|toy, field| toy.forward(field, command))?
    }

    /// Applies the host's new options. It does nothing unless the session is running.
    pub fn configure(&self, options: Options) {
        _ = self.update(|runtime| runtime.configure(options));
    }

    /// Measures the HUD again, so that bodies and a centred shape stay out from under it. Call it
    /// when the HUD's layout has changed, other than by a resize.
    pub fn measure_hud(&self) {
        _ = self.update(|runtime| runtime.measure_hud(&self.elements));
    }

    /// Creates the particles and the shape of a field that is off screen and so has none. Call it
    /// before a method that needs them.
    pub fn prepare(&self) -> Result<(), Error> {
        self.update(Runtime::prepare)
    }

    /// Advances the field by `count` steps of 1/60 s and draws the result, even if it is off
    /// screen.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.prepare()?;
        self.update(|runtime| runtime.step(count))?
    }

    /// Draws the whole field at full quality, and returns a promise of that frame as a PNG blob.
    pub fn encode_png(&self) -> Result<Promise, Error> {
        self.prepare()?;
        self.update(|runtime| {
            runtime.draw_whole();
            encode_png(self.elements.surface().canvas())
        })
    }

    /// Performs an action from a HUD control. That counts as a user gesture, so it also starts
    /// audio.
    pub fn act(&self, action: Action) {
        _ = self.update(|runtime| {
            runtime.command(|toy, field| toy.act(field, action));
            runtime.wake_speaker();
        });
    }

    /// Sends a pointer, key or focus event to the sandbox's input handling. Returns whether the
    /// event was consumed.
    pub(super) fn send(&self, event: Event) -> bool {
        self.command(|toy, field| toy.handle(field, event, now())).unwrap_or(false)
    }

    /// Handles any pending events, and brings the canvas and the UI up to date. An observer of the
    /// page calls this when it has seen a change.
    pub(super) fn settle(&self) {
        _ = self.update(|_| ());
    }

    /// Returns the state that the UI shows, or the default if the sandbox cannot be read just now.
    pub(super) fn status(&self) -> Status {
        self.read(Toy::status).unwrap_or_default()
    }

    /// Calls `change` with the sandbox's running state, brings the canvas up to date, and then
    /// tells the UI what changed. Fails with [`Error::NotMounted`] if the session is not running,
    /// or if the runtime is already in use.
    pub(super) fn update<R>(&self, change: impl FnOnce(&mut Runtime) -> R) -> Result<R, Error> {
        self.runtime.update(change)
    }
}
