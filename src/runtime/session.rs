use std::rc::Rc;

use js_sys::Promise;

use super::engine::Engine;
use super::{Change, Elements, Report, focus};
use crate::browser::{Shared, now};
use crate::error::Error;
use crate::field::{Command, Field};
use crate::input::Event;
use crate::options::{Input, Options};
use crate::render::encode_png;
use crate::toy::{Action, Status, SuspendedToy, Toy};

/// One mounted sandbox. Whoever hears one of its reports may call back in, or unmount it.
pub struct Session {
    elements: Elements,
    engine: Shared<Engine>,
}

impl Session {
    pub fn new(elements: Elements, deliver: Box<dyn Fn(Report)>) -> Rc<Self> {
        Rc::new(Self { elements, engine: Shared::new(deliver) })
    }

    pub fn start(
        self: &Rc<Self>,
        options: Options,
        resume: Option<SuspendedToy>,
    ) -> Result<(), Error> {
        let autofocus = options.autofocus() && options.input() == Input::Full;
        self.engine.start(Engine::new(self, options, resume)?)?;
        if autofocus {
            self.send(Event::ClaimTab);
            focus(self.elements.field());
        }
        self.engine.report(Change::Ready.into());
        Ok(())
    }

    /// Ends all change and all reports. It may be called twice, and from inside a report.
    pub fn stop(&self) {
        self.engine.stop(Engine::save_for_return);
    }

    /// Lets go of everything.
    pub fn release(&self) {
        self.engine.release();
    }

    pub fn elements(&self) -> &Elements {
        &self.elements
    }

    /// Looks at the state, and changes nothing.
    pub fn read<R>(&self, look: impl FnOnce(&Toy, &Field) -> R) -> Result<R, Error> {
        self.engine.read(|engine| engine.read(look))
    }

    /// Changes the state, and brings the canvas and the UI up to date.
    pub fn command<R>(&self, change: impl FnOnce(&mut Toy, &mut Field) -> R) -> Result<R, Error> {
        self.update(|engine| engine.command(change))
    }

    /// Gives the field a command that is no edit.
    pub fn forward(&self, command: Command) -> Result<(), Error> {
        self.command(|toy, field| toy.forward(field, command))?
    }

    pub fn configure(&self, options: Options) {
        _ = self.update(|engine| engine.configure(options));
    }

    /// Call when the HUD has changed its shape, other than by a resize.
    pub fn measure_hud(&self) {
        _ = self.update(|engine| engine.measure_hud(&self.elements));
    }

    /// Call before a method that needs the particles: an unseen field has none, and no shape.
    pub fn prepare(&self) -> Result<(), Error> {
        self.update(Engine::prepare)
    }

    /// Takes steps and draws the outcome, seen or not.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.prepare()?;
        self.update(|engine| engine.step(count))?
    }

    /// A promise of a PNG of the whole field at its best, as it is at this call.
    pub fn encode_png(&self) -> Result<Promise, Error> {
        self.prepare()?;
        self.update(|engine| {
            engine.draw_whole();
            encode_png(self.elements.surface().canvas())
        })
    }

    /// Does what a control of the HUD asks. That is a gesture, so sound may start.
    pub fn act(&self, action: Action) {
        _ = self.update(|engine| {
            engine.command(|toy, field| toy.act(field, action));
            engine.wake_speaker();
        });
    }

    /// Returns whether the sandbox took the event.
    pub(super) fn send(&self, event: Event) -> bool {
        self.command(|toy, field| toy.handle(field, event, now())).unwrap_or(false)
    }

    /// Has the engine look again at its watchers, one of which has news.
    pub(super) fn settle(&self) {
        _ = self.update(|_| ());
    }

    pub(super) fn status(&self) -> Status {
        self.read(Toy::status).unwrap_or_default()
    }

    pub(super) fn update<R>(&self, change: impl FnOnce(&mut Engine) -> R) -> Result<R, Error> {
        self.engine.update(change)
    }
}
