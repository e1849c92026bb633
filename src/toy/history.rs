//! The undo history. Each step records the state before and after one change, so undoing it reverts
//! only what that change altered.

use std::collections::VecDeque;

use super::Settings;
use super::arrangement::Arrangement;
use super::cause::Cause;
use super::setup::Setup;
use crate::config::options::Options;

/// The maximum number of undo steps that are kept.
const DEPTH: usize = 100;

/// A snapshot for undo: what the visitor can edit, plus the settings and the live particle count,
/// which a restart would replace.
#[derive(Clone, Debug)]
pub struct HistoryState {
    /// The bodies, shape, seed, starting particle count and wind at the time of the snapshot.
    pub arrangement: Arrangement,
    /// The settings at the time of the snapshot, so that undoing a scene can restore the tool,
    /// theme and force.
    pub settings: Settings,
    /// The actual particle count, including what the Spawn and Erase tools have added and removed.
    pub particles: usize,
}

impl HistoryState {
    /// Whether a visitor could tell this state from `other`.
    pub fn differs_from(&self, other: &Self, options: &Options) -> bool {
        let (own, others) = (&self.arrangement, &other.arrangement);
        !own.has_same_bodies(others)
            || (own.seed, self.particles, self.settings)
                != (others.seed, other.particles, other.settings)
            || own.wind != others.wind
            || own.shape.source(options) != others.shape.source(options)
    }
}

/// One change to a field's bodies, shape, seed or particle count, as its cause and the states
/// before and after it.
#[derive(Clone, Debug)]
pub struct UndoStep {
    /// Why the change was made, which also decides whether undoing it restarts the particles.
    pub cause: Cause,
    pub before: HistoryState,
    pub after: HistoryState,
}

impl UndoStep {
    /// Returns `present` with this step reverted, or `None` if that would change nothing because
    /// everything that the step altered has been changed again since.
    pub fn undone(&self, present: &HistoryState, setup: &Setup) -> Option<HistoryState> {
        let Self { cause, before, after } = self;
        let arrangement = present.arrangement.reverted(&before.arrangement, &after.arrangement);
        let mut undone = HistoryState { arrangement, ..*present };
        if cause.restarts() {
            undone.settings = setup.settings_before(before.settings, after.settings);
            if undone.arrangement.count == before.arrangement.count {
                undone.particles = before.particles;
            }
        }
        undone.differs_from(present, setup.options()).then_some(undone)
    }
}

/// Which way to move through the undo history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The undo and redo stacks.
#[derive(Default)]
pub struct History {
    /// The steps that can be undone, with the next one at the front.
    past: VecDeque<UndoStep>,
    /// The steps that can be redone, with the next one at the front. Each is stored as the undo
    /// that was made, so redoing reverts it.
    future: VecDeque<UndoStep>,
    /// Whether the newest step is a word still being typed, which the next keystroke extends.
    is_typing: bool,
}

impl History {
    /// Adds `step` to the undo stack and clears the redo stack. Consecutive keystrokes are merged
    /// into one step.
    pub fn record(&mut self, step: UndoStep) {
        self.future.clear();
        let was_typing = std::mem::replace(&mut self.is_typing, step.cause == Cause::Typing);
        match self.past.front_mut() {
            Some(last) if was_typing && self.is_typing => {
                last.after.arrangement.shape = step.after.arrangement.shape;
            }
            _ => {
                self.past.truncate(DEPTH - 1);
                self.past.push_front(step);
            }
        }
    }

    /// Makes the next keystroke start a new undo step, rather than extend the word being typed.
    pub fn finish_typing(&mut self) {
        self.is_typing = false;
    }

    /// Returns the steps that can be undone or redone, starting with the next one.
    pub fn steps(&self, direction: Direction) -> impl Iterator<Item = &UndoStep> {
        match direction {
            Direction::Undo => self.past.iter(),
            Direction::Redo => self.future.iter(),
        }
    }

    /// Drops the next `count` steps in `direction`, after an undo or a redo has used them. Pushes
    /// `inverse`, the change that was actually made, onto the opposite stack.
    pub fn advance(&mut self, direction: Direction, count: usize, inverse: UndoStep) {
        let (ahead, behind) = match direction {
            Direction::Undo => (&mut self.past, &mut self.future),
            Direction::Redo => (&mut self.future, &mut self.past),
        };
        ahead.drain(..count);
        behind.push_front(inverse);
        self.is_typing = false;
    }
}
