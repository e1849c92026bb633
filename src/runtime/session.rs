use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use super::engine::Engine;
use super::frame_loop::now;
use super::{Change, Elements, Report, focus};
use crate::error::Error;
use crate::input::Event;
use crate::model::{Action, Model, Status};
use crate::options::{Input, Options};
use crate::scene::Scene;

/// Where an earlier sandbox left off.
#[derive(Clone)]
pub struct Resume {
    pub scene: Scene,
    pub paused: bool,
    pub muted: bool,
}

/// The shared handle to one mounted sandbox.
///
/// Reports wait in a queue until the engine is no longer borrowed, so whoever hears one may call
/// back in, or unmount the sandbox.
#[derive(Clone)]
pub struct Session(Rc<Shared>);

struct Shared {
    elements: Elements,
    /// `None` once released. It owns every listener, observer, timer and frame.
    engine: RefCell<Option<Engine>>,
    reports: RefCell<VecDeque<Report>>,
    delivering: Cell<bool>,
    stopped: Cell<bool>,
    deliver: Box<dyn Fn(Report)>,
}

/// What a callback holds, so that a late one finds nothing and does nothing.
pub struct WeakSession(Weak<Shared>);

impl WeakSession {
    pub fn with(&self, use_it: impl FnOnce(&Session)) {
        if let Some(shared) = self.0.upgrade() {
            use_it(&Session(shared));
        }
    }
}

impl Session {
    pub fn new(elements: Elements, deliver: Box<dyn Fn(Report)>) -> Self {
        let (engine, reports, delivering, stopped) = Default::default();
        Self(Rc::new(Shared { elements, engine, reports, delivering, stopped, deliver }))
    }

    pub fn start(&self, options: Options, resume: Option<Resume>) -> Result<(), Error> {
        let autofocus = options.autofocus() && options.input() == Input::Full;
        self.0.engine.replace(Some(Engine::new(self, options, resume)?));
        self.update(|engine| engine.look(self))?;
        if autofocus {
            self.send(Event::ClaimTab);
            focus(&self.elements().field);
        }
        self.report(Change::Ready.into());
        self.deliver_reports();
        Ok(())
    }

    /// Ends all change and all reports. It may be called twice, and from inside a report. The state
    /// can still be read, as a host's own cleanup comes after ours.
    pub fn stop(&self) {
        if let Ok(mut engine) = self.0.engine.try_borrow_mut() {
            engine.iter_mut().for_each(Engine::save_for_return);
        }
        self.0.stopped.set(true);
        self.0.reports.take();
    }

    /// Lets go of everything.
    pub fn release(&self) {
        drop(self.0.engine.try_borrow_mut().map(|mut engine| engine.take()));
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub fn elements(&self) -> &Elements {
        &self.0.elements
    }

    /// Looks at the state, and changes nothing.
    pub fn read<R>(&self, look: impl FnOnce(&Model) -> R) -> Result<R, Error> {
        let engine = self.0.engine.try_borrow().map_err(|_| Error::NotMounted)?;
        engine.as_ref().map(|engine| look(&engine.model)).ok_or(Error::NotMounted)
    }

    /// Changes the state, and brings the canvas and the UI up to date.
    pub fn command<R>(&self, change: impl FnOnce(&mut Model) -> R) -> Result<R, Error> {
        self.update(|engine| change(&mut engine.model))
    }

    /// Call when the HUD has changed its shape, other than by a resize.
    pub fn measure_hud(&self) {
        _ = self.update(|engine| engine.measure_hud(self.elements()));
    }

    /// Takes steps and draws the outcome, seen or not.
    pub fn step(&self, count: usize) -> Result<(), Error> {
        self.command(Model::wake)?;
        self.command(|model| model.step_by(count))??;
        // A listener may have unmounted it by now, after steps that were taken all the same.
        _ = self.update(Engine::catch_up);
        Ok(())
    }

    /// Fills the canvas with the whole field at its best, seen or not.
    pub(super) fn draw_whole(&self) -> Result<(), Error> {
        self.command(Model::wake)?;
        self.update(Engine::draw_whole)
    }

    /// Does what a control of the HUD asks. That is a gesture, so sound may start.
    pub fn act(&self, action: Action) {
        _ = self.update(|engine| {
            engine.model.act(action);
            engine.wake_speaker();
        });
    }

    /// Returns whether the sandbox took the event.
    pub(super) fn send(&self, event: Event) -> bool {
        self.command(|model| model.handle(event, now())).unwrap_or(false)
    }

    pub(super) fn status(&self) -> Status {
        self.read(Model::status).unwrap_or_default()
    }

    pub(super) fn update<R>(&self, change: impl FnOnce(&mut Engine) -> R) -> Result<R, Error> {
        let outcome = {
            let mut engine = self.0.engine.try_borrow_mut().map_err(|_| Error::NotMounted)?;
            let engine =
                engine.as_mut().filter(|_| !self.0.stopped.get()).ok_or(Error::NotMounted)?;
            let outcome = change(engine);
            engine.settle(self);
            outcome
        };
        self.deliver_reports();
        Ok(outcome)
    }

    pub(super) fn report(&self, report: Report) {
        self.0.reports.borrow_mut().push_back(report);
    }

    pub(super) fn downgrade(&self) -> WeakSession {
        WeakSession(Rc::downgrade(&self.0))
    }

    fn deliver_reports(&self) {
        // A nested call leaves its reports to the outer one, which keeps them in order.
        if !self.0.delivering.replace(true) {
            let next = || self.0.reports.borrow_mut().pop_front();
            std::iter::from_fn(next).for_each(&self.0.deliver);
            self.0.delivering.set(false);
        }
    }
}
