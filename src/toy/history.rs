//! Undo and redo. A step knows what one change altered, so taking it back touches nothing else.

use std::collections::VecDeque;

use super::Settings;
use super::arrangement::Arrangement;
use super::cause::Cause;
use super::setup::Setup;
use crate::options::Options;

const DEPTH: usize = 100;

/// An arrangement at one moment, with what else a restart would replace.
#[derive(Clone, Debug)]
pub struct HistoryState {
    pub arrangement: Arrangement,
    pub settings: Settings,
    /// The count, as Spawn and Erase have left it.
    pub particles: usize,
}

impl HistoryState {
    /// Whether a visitor could tell the two apart.
    pub fn differs_from(&self, other: &Self, options: &Options) -> bool {
        let (own, others) = (&self.arrangement, &other.arrangement);
        !own.has_bodies_of(others)
            || (own.seed, self.particles, self.settings)
                != (others.seed, other.particles, other.settings)
            || own.wind != others.wind
            || own.shape.source(options) != others.shape.source(options)
    }
}

/// One change that can be taken back.
#[derive(Clone, Debug)]
pub struct UndoStep {
    pub cause: Cause,
    pub before: HistoryState,
    pub after: HistoryState,
}

impl UndoStep {
    /// `present` with this step taken back, or `None` if all that it altered has been changed since.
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
    Back,
    Forward,
}

/// The next step in each direction is at the front.
#[derive(Default)]
pub struct History {
    past: VecDeque<UndoStep>,
    future: VecDeque<UndoStep>,
    /// The last step is a word that is still being typed.
    is_typing: bool,
}

impl History {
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

    /// Makes the next keystroke begin a step of its own.
    pub fn finish_typing(&mut self) {
        self.is_typing = false;
    }

    /// The steps in one direction, nearest first.
    pub fn steps(&self, direction: Direction) -> impl Iterator<Item = &UndoStep> {
        match direction {
            Direction::Back => self.past.iter(),
            Direction::Forward => self.future.iter(),
        }
    }

    /// Passes `count` steps. `way_back` becomes the next in the other direction.
    pub fn pass(&mut self, direction: Direction, count: usize, way_back: UndoStep) {
        let (ahead, behind) = match direction {
            Direction::Back => (&mut self.past, &mut self.future),
            Direction::Forward => (&mut self.future, &mut self.past),
        };
        ahead.drain(..count);
        behind.push_front(way_back);
        self.is_typing = false;
    }
}
