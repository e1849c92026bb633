//! State that browser callbacks share.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use crate::interface::Error;

/// The state inside a [`Shared`].
pub trait State {
    type Report;

    /// Runs after every change.
    fn settle(&mut self, report: &dyn Fn(Self::Report));
}

/// A cell whose reports to its owner are delivered only after the state's borrow has ended, so
/// their handler may call back in, or unmount the component.
pub struct Shared<S: State> {
    /// `None` before [`Shared::start`] and after [`Shared::release`].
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
        self.try_update(|_| ())
    }

    /// Applies `last_change` unless the state is borrowed, discards undelivered reports, and makes
    /// later updates fail. It may be called twice, and from a report's handler.
    ///
    /// The state can still be read, because a host's own cleanup runs after the component's.
    pub fn stop(&self, last_change: impl FnOnce(&mut S)) {
        if let Ok(Some(state)) = self.state.try_borrow_mut().as_deref_mut() {
            last_change(state);
        }
        self.is_stopped.set(true);
        self.reports.take();
    }

    /// Drops the state, with its listeners, observers and timers, unless it is borrowed.
    pub fn release(&self) {
        let Ok(mut slot) = self.state.try_borrow_mut() else { return };
        let state = slot.take();
        // End the borrow first, in case dropping the state calls back into `self`.
        drop(slot);
        drop(state);
    }

    /// Fails if there is no state, or it is being updated.
    pub fn read<R>(&self, reader: impl FnOnce(&S) -> R) -> Result<R, Error> {
        let state = self.state.try_borrow().map_err(|_| Error::NotMounted)?;
        state.as_ref().map(reader).ok_or(Error::NotMounted)
    }

    /// Fails if the state is missing, stopped or already borrowed.
    pub fn try_update<R>(&self, change: impl FnOnce(&mut S) -> R) -> Result<R, Error> {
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

    /// Like [`Shared::try_update`], for a callback that has nothing to do once it is too late.
    pub fn update(&self, change: impl FnOnce(&mut S)) {
        _ = self.try_update(change);
    }

    /// Delivers `report` after any that are already queued.
    pub fn report(&self, report: S::Report) {
        if self.is_stopped.get() {
            return;
        }
        self.reports.borrow_mut().push_back(report);
        self.deliver_reports();
    }

    fn deliver_reports(&self) {
        // A nested call leaves its reports to the outer one, which keeps them in order.
        if !self.is_delivering.replace(true) {
            // The closure ends its borrow of the queue before `deliver` runs and can add to it.
            let next = || self.reports.borrow_mut().pop_front();
            while let Some(report) = next() {
                (self.deliver)(report);
            }
            self.is_delivering.set(false);
        }
    }
}

thread_local! {
    /// The number of this crate's callbacks that have started and not returned.
    static RUNNING: Cell<u32> = const { Cell::new(0) };
}

/// A WebAssembly trap skips the decrement, which is how `was_interrupted` detects one.
pub(super) fn marked_as_running(callback: impl FnOnce()) {
    RUNNING.set(RUNNING.get() + 1);
    callback();
    RUNNING.set(RUNNING.get() - 1);
}

/// Whether a trap has cut a callback short. Call it only when none is on the stack.
#[cfg(feature = "web")]
pub fn was_interrupted() -> bool {
    RUNNING.get() > 0
}
