//! Undo and redo.

use super::{Model, Urgency};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::scene::Scene;
use crate::sim::{BodyId, Placement};

const DEPTH: usize = 100;

/// What a step replaced.
pub struct Memento {
    bodies: Vec<(BodyId, Placement)>,
    /// The field too, if the step started it over.
    field: Option<Scene>,
    asked_count: Option<usize>,
}

#[derive(Default)]
pub struct History {
    past: Vec<Memento>,
    future: Vec<Memento>,
}

impl History {
    pub fn record(&mut self, before: Memento) {
        if self.past.len() == DEPTH {
            self.past.remove(0);
        }
        self.past.push(before);
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The stack to take from, and the stack that remembers the way back.
    fn stacks(&mut self, backwards: bool) -> (&mut Vec<Memento>, &mut Vec<Memento>) {
        if backwards {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        }
    }
}

impl Model {
    pub fn undo(&mut self) -> Result<(), Error> {
        self.travel(true, Label::Undone)
    }

    pub fn redo(&mut self) -> Result<(), Error> {
        self.travel(false, Label::Redone)
    }

    /// What it takes to come back from an edit of the bodies, or from loading `next`. Settings
    /// that `next` leaves alone are left alone on the way back too.
    pub(super) fn memento(&self, next: Option<&Scene>) -> Memento {
        let field = next.map(|next| {
            let now = self.scene();
            Scene {
                tool: next.tool.and(now.tool),
                theme: next.theme.and(now.theme),
                force: next.force.and(now.force),
                ..now
            }
        });
        Memento { bodies: self.world.arrangement(), field, asked_count: self.asked_count }
    }

    fn travel(&mut self, backwards: bool, label: Label) -> Result<(), Error> {
        let Some(target) = self.history.stacks(backwards).0.pop() else { return Ok(()) };
        let present = self.memento(target.field.as_ref());
        if let Some(Err(error)) = target.field.as_ref().map(|field| self.restart(field)) {
            self.history.stacks(backwards).0.push(target);
            return Err(error);
        }
        if target.field.is_some() {
            self.asked_count = target.asked_count;
        }
        self.world.rearrange(&target.bodies);
        self.history.stacks(backwards).1.push(present);
        self.outbox.say(Urgency::Spoken, label, Argument::None);
        self.bodies_edited();
        Ok(())
    }
}
