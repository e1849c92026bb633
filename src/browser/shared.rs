//! State that browser callbacks share. Its reports are delivered only after its borrow has ended,
//! so a handler can safely call back in.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use crate::interface::Error;

/// The state inside a [`Shared`], which is given a chance to react after every change.
pub trait State {
    /// The message that the state emits to its owner.
    type Report;

    /// Reacts to whatever has just changed, and calls `report` with each message for the owner.
    fn settle(&mut self, report: &dyn Fn(Self::Report));
}

/// A cell for state that browser callbacks share. Reports (the state's messages to its owner) are
/// queued until the state is no longer borrowed, so their handler may call back in, or unmount the
/// component.
pub struct Shared<S: State> {
    /// The state, which owns every listener, observer, timer and frame request. It is `None` before
    /// [`Shared::start`] and after [`Shared::release`].
    state: RefCell<Option<S>>,
    /// The state's messages to its owner that are waiting to be delivered, oldest first.
    reports: RefCell<VecDeque<S::Report>>,
    /// Whether a call further up the stack is already delivering the queued messages. A nested call
    /// then leaves them to it, which keeps them in order.
    is_delivering: Cell<bool>,
    /// Whether [`Shared::stop`] has been called, after which updates fail.
    is_stopped: Cell<bool>,
    /// The owner's handler for the messages that the state emits.
    deliver: Box<dyn Fn(S::Report)>,
}

impl<S: State> Shared<S> {
    /// Creates a cell that passes its state's messages to `deliver`. It is empty until
    /// [`Shared::start`].
    pub fn new(deliver: Box<dyn Fn(S::Report)>) -> Self {
        let (state, reports, is_delivering, is_stopped) = Default::default();
        Self { state, reports, is_delivering, is_stopped, deliver }
    }

    /// Puts `state` in the cell, lets it react as it does after any change, and delivers its first
    /// messages to the owner.
    pub fn start(&self, state: S) -> Result<(), Error> {
        self.state.replace(Some(state));
        self.try_update(|_| ())
    }

    /// Shuts the cell down for unmounting: applies `last_change` unless the state is borrowed,
    /// discards undelivered messages, and makes later updates fail. It may be called twice, and
    /// from a message's handler.
    ///
    /// The state can still be read, because a host's own cleanup runs after the component's.
    pub fn stop(&self, last_change: impl FnOnce(&mut S)) {
        if let Ok(Some(state)) = self.state.try_borrow_mut().as_deref_mut() {
            last_change(state);
        }
        self.is_stopped.set(true);
        self.reports.take();
    }

    /// Drops the state, and with it every listener, observer and timer. It does nothing while the
    /// state is borrowed.
    pub fn release(&self) {
        let Ok(mut slot) = self.state.try_borrow_mut() else { return };
        let state = slot.take();
        // End the borrow first, in case dropping the state calls back into `self`.
        drop(slot);
        drop(state);
    }

    /// Calls `reader` with the state. Returns [`Error::NotMounted`] if there is no state, or it is
    /// being updated.
    pub fn read<R>(&self, reader: impl FnOnce(&S) -> R) -> Result<R, Error> {
        let state = self.state.try_borrow().map_err(|_| Error::NotMounted)?;
        state.as_ref().map(reader).ok_or(Error::NotMounted)
    }

    /// Applies `change` to the state, lets the state react, ends the borrow, and only then delivers
    /// the resulting messages to the owner. Returns [`Error::NotMounted`] if the state is missing,
    /// stopped or already borrowed.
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

    /// Passes `report` to the owner's handler after any that are already queued, unless the
    /// component has been stopped.
    pub fn report(&self, report: S::Report) {
        if self.is_stopped.get() {
            return;
        }
        self.reports.borrow_mut().push_back(report);
        self.deliver_reports();
    }

    /// Passes each queued message to the owner's handler, oldest first.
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

/// Runs `callback` and counts it as running meanwhile. A WebAssembly trap skips the decrement,
/// which is how `was_interrupted` detects one.
pub(super) fn marked_as_running(callback: impl FnOnce()) {
    RUNNING.set(RUNNING.get() + 1);
    callback();
    RUNNING.set(RUNNING.get() - 1);
}

/// Returns whether a WebAssembly trap has cut one of this crate's callbacks short. Call it only
/// when none of them is on the stack.
#[cfg(feature = "web")]
pub fn was_interrupted() -> bool {
    RUNNING.get() > 0
}
