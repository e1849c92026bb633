//! State that callbacks share, and the rule that makes it safe to call back into.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use crate::error::Error;

/// What a [`Shared`] holds.
pub trait State {
    type Report;

    /// Acts on whatever has just changed, and says what others should hear of it.
    fn settle(&mut self, report: &dyn Fn(Self::Report));
}

/// Reports wait in a queue until the state is no longer borrowed, so whoever hears one may call back
/// in, or unmount the whole thing.
pub struct Shared<S: State> {
    /// `None` before the start, and once released. It owns every listener, observer, timer and frame.
    state: RefCell<Option<S>>,
    reports: RefCell<VecDeque<S::Report>>,
    is_delivering: Cell<bool>,
    is_stopped: Cell<bool>,
    deliver: Box<dyn Fn(S::Report)>,
}

impl<S: State> Shared<S> {
    pub fn new(deliver: Box<dyn Fn(S::Report)>) -> Self {
        let (state, reports, is_delivering, is_stopped) = Default::default();
        Self { state, reports, is_delivering, is_stopped, deliver }
    }

    pub fn start(&self, state: S) -> Result<(), Error> {
        self.state.replace(Some(state));
        self.update(|_| ())
    }

    /// Ends all change and all reports. It may be called twice, and from inside a report. The state
    /// can still be read, as a host's own cleanup comes after ours.
    pub fn stop(&self, last_change: impl FnOnce(&mut S)) {
        if let Ok(Some(state)) = self.state.try_borrow_mut().as_deref_mut() {
            last_change(state);
        }
        self.is_stopped.set(true);
        self.reports.take();
    }

    /// Lets go of everything.
    pub fn release(&self) {
        drop(self.state.try_borrow_mut().map(|mut state| state.take()));
    }

    /// Looks at the state, and changes nothing.
    pub fn read<R>(&self, look: impl FnOnce(&S) -> R) -> Result<R, Error> {
        let state = self.state.try_borrow().map_err(|_| Error::NotMounted)?;
        state.as_ref().map(look).ok_or(Error::NotMounted)
    }

    /// Changes the state, lets it settle, releases it, and only then delivers its reports.
    pub fn update<R>(&self, change: impl FnOnce(&mut S) -> R) -> Result<R, Error> {
        let outcome = {
            let mut state = self.state.try_borrow_mut().map_err(|_| Error::NotMounted)?;
            let (Some(state), false) = (state.as_mut(), self.is_stopped.get()) else {
                return Err(Error::NotMounted);
            };
            let outcome = change(state);
            state.settle(&|report| self.reports.borrow_mut().push_back(report));
            outcome
        };
        self.deliver_reports();
        Ok(outcome)
    }

    /// Delivers one report, after those that are waiting.
    pub fn report(&self, report: S::Report) {
        self.reports.borrow_mut().push_back(report);
        self.deliver_reports();
    }

    fn deliver_reports(&self) {
        // A nested call leaves its reports to the outer one, which keeps them in order.
        if !self.is_delivering.replace(true) {
            let next = || self.reports.borrow_mut().pop_front();
            std::iter::from_fn(next).for_each(&self.deliver);
            self.is_delivering.set(false);
        }
    }
}

thread_local! {
    /// How many of our callbacks have begun and not returned.
    static RUNNING: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn marked_as_running(callback: impl FnOnce()) {
    RUNNING.set(RUNNING.get() + 1);
    callback();
    RUNNING.set(RUNNING.get() - 1);
}

/// Whether a trap has cut one of our callbacks short. Ask only when none of them is on the stack.
#[cfg(feature = "web")]
pub fn was_interrupted() -> bool {
    RUNNING.get() > 0
}
