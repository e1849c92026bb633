//! Adding, moving and removing bodies, each as a step that can be undone.

use super::time::checked_point;
use super::{Memory, Model, Urgency};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::sim::{BodyId, BodyKind, MAX_BODIES, Vec2};
use crate::sound::Cue;

impl Model {
    pub fn add_body(&mut self, kind: BodyKind, at: Vec2) -> Result<(), Error> {
        let before = self.memento(None);
        let body =
            self.world.add_body(kind, checked_point(at)?, 1.0).ok_or(Error::TooManyBodies)?;
        if let Some(early) = &mut self.before_first_size {
            early.push((body, at));
        }
        self.history.record(before);
        self.bodies_edited();
        Ok(())
    }

    pub fn clear_bodies(&mut self) {
        if !self.world.bodies().is_empty() {
            self.history.record(self.memento(None));
            self.world.place_bodies(&[]);
            self.outbox.say(Urgency::Spoken, Label::BodiesCleared, Argument::None);
            self.bodies_edited();
        }
    }

    pub(super) fn drop_body(&mut self, kind: BodyKind, at: Vec2) {
        if self.add_body(kind, at).is_err() {
            return self.outbox.say(Urgency::Shown, Label::BodyLimit, MAX_BODIES.into());
        }
        self.outbox.say(Urgency::Spoken, Label::BodyAdded, kind.label().into());
        self.outbox.cues.push(match kind {
            BodyKind::Singularity => Cue::Singularity,
            BodyKind::Repulsor => Cue::Repulsor,
        });
    }

    /// Records a whole drag as one step, now that it is over.
    pub(super) fn finish_move(&mut self, body: BodyId, home: Vec2) {
        let Some(arrived) = self.world.body(body).map(|body| body.at) else { return };
        self.world.move_body(body, home);
        self.history.record(self.memento(None));
        self.world.move_body(body, arrived);
        self.mention(Urgency::Spoken, Label::BodyMoved, body);
        self.bodies_edited();
    }

    pub(super) fn remove_body(&mut self, body: BodyId) {
        self.history.record(self.memento(None));
        self.mention(Urgency::Spoken, Label::BodyRemoved, body);
        self.world.remove_body(body);
        self.outbox.cues.push(Cue::Remove);
        self.bodies_edited();
    }

    pub(super) fn mention(&mut self, urgency: Urgency, label: Label, body: BodyId) {
        if let Some(body) = self.world.body(body) {
            self.outbox.say(urgency, label, body.kind.label().into());
        }
    }

    pub(super) fn bodies_edited(&mut self) {
        self.controller.reconcile(&self.world);
        (self.outbox.memory, self.visiting) = (Some(Memory::Save), false);
        self.outbox.bodies_changed = true;
        self.outbox.moved = true;
    }
}
