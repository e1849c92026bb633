//! The undo history. Each step records the state before and after one change, so undoing it reverts
//! only what that change altered.

use std::collections::VecDeque;

use super::Settings;
use super::arrangement::Arrangement;
use super::cause::Cause;
use super::setup::Setup;
use crate::config::options::Options;

const DEPTH: usize = 100;

/// An arrangement, plus the settings and the live particle count, which a restart would replace.
#[derive(Clone, Debug)]
pub struct HistoryState {
    pub arrangement: Arrangement,
    pub settings: Settings,
    /// Includes what Spawn and Erase have added and removed.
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
            || own.is_fluid(options) != others.is_fluid(options)
            || own.shape.source(options) != others.shape.source(options)
    }
}

#[derive(Clone, Debug)]
pub struct UndoStep {
    pub cause: Cause,
    pub before: HistoryState,
    pub after: HistoryState,
}

impl UndoStep {
    /// Returns `None` if everything that the step altered has been changed again since.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<UndoStep>,
    /// Each is the undo that was made, so redoing reverts it. Both stacks have the next step first.
    future: VecDeque<UndoStep>,
    /// Whether the newest step is a word still being typed, which the next keystroke extends.
    is_typing: bool,
}

impl History {
    /// Consecutive keystrokes are merged into one step.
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

    pub fn finish_typing(&mut self) {
        self.is_typing = false;
    }

    /// Starts with the next one.
    pub fn steps(&self, direction: Direction) -> impl Iterator<Item = &UndoStep> {
        match direction {
            Direction::Undo => self.past.iter(),
            Direction::Redo => self.future.iter(),
        }
    }

    /// Drops the `count` steps that were used, and pushes the change made onto the opposite stack.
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
