//! The interface through which the UI, handles and listeners reach a running sandbox.

use std::rc::Rc;

use super::runtime::Runtime;
use super::{Elements, Report, focus};
use crate::browser::{Shared, now};
use crate::config::options::Options;
use crate::engine::field::Field;
use crate::host::{Call, Component, Mounted, Reply};
use crate::interface::{Error, HostEvent};
use crate::tables::modes::Input;
use crate::toy::input::Event;
use crate::toy::{Action, Status, SuspendedToy, Toy};

/// One mounted sandbox: its [`Elements`] and its [`Runtime`]. Reports are delivered only after the
/// runtime's borrow has ended, so their handler may call back in, or unmount it.
pub struct Session {
    elements: Elements,
    runtime: Shared<Runtime>,
}

impl Session {
    /// It does nothing until [`Session::start`].
    pub fn new(elements: Elements, deliver: Box<dyn Fn(Report)>) -> Rc<Self> {
        Rc::new(Self { elements, runtime: Shared::new(deliver) })
    }

    /// `resume` is for a custom element that is back in the document.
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
        self.runtime.report(HostEvent::Ready.into());
        Ok(())
    }

    pub fn elements(&self) -> &Elements {
        &self.elements
    }

    /// Fails if the sandbox has not started, has been released, or is being changed.
    pub fn read<R>(&self, reader: impl FnOnce(&Toy, &Field) -> R) -> Result<R, Error> {
        self.runtime.read(|runtime| runtime.read(reader))
    }

    /// Changes the toy, then brings the canvas and the UI up to date.
    pub fn try_command<R>(
        &self,
        change: impl FnOnce(&mut Toy, &mut Field) -> R,
    ) -> Result<R, Error> {
        self.try_update(|runtime| runtime.command(change))
    }

    /// Like [`Session::try_command`], for a caller that has nothing to do once it is too late.
    pub fn command(&self, change: impl FnOnce(&mut Toy, &mut Field)) {
        self.update(|runtime| runtime.command(change));
    }

    pub fn configure(&self, options: Options) {
        self.update(|runtime| runtime.configure(options));
    }

    /// Call this when the HUD's layout has changed, other than by a resize.
    pub fn measure_hud(&self) {
        self.update(|runtime| runtime.measure_hud(&self.elements));
    }

    /// For a HUD control. That counts as a user gesture, so it also starts audio.
    pub fn act(&self, action: Action) {
        self.update(|runtime| {
            runtime.command(|toy, field| toy.visitor(field).act(action));
            runtime.wake_speaker();
        });
    }

    pub(super) fn send(&self, event: Event) {
        self.command(|toy, field| {
            toy.visitor(field).handle(event, now());
        });
    }

    /// Handles any pending events, and brings the canvas and the UI up to date.
    pub(super) fn settle(&self) {
        self.update(|_| ());
    }

    /// The default, if the sandbox cannot be read just now.
    pub(super) fn status(&self) -> Status {
        self.read(Toy::status).unwrap_or_default()
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut Runtime)) {
        self.runtime.update(change);
    }

    pub(super) fn try_update<R>(&self, change: impl FnOnce(&mut Runtime) -> R) -> Result<R, Error> {
        self.runtime.try_update(change)
    }
}

impl Component for Session {
    fn call(&self, call: Call) -> Result<Reply, Error> {
        if call.needs_particles() {
            self.update(Runtime::prepare);
        }
        match call {
            Call::Read(query) => self.read(|_, field| query.answer(field))?,
            _ => self.try_update(|runtime| runtime.call(call))?,
        }
    }
}

impl Mounted for Session {
    fn stop(&self) {
        self.runtime.stop(Runtime::save_for_return);
    }

    fn release(&self) {
        self.runtime.release();
    }
}
