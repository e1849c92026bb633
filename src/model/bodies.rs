//! Adding, moving and removing bodies, each as a step that can be undone.

use super::arguments::{checked_number, checked_point};
use super::history::Edit;
use super::{Model, SideEffect, Urgency};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::sim::{Body, BodyId, BodyKind, MASS_RANGE, MAX_BODIES, Placement, Vec2};
use crate::sound::Cue;

/// A change to a body, for [`SandboxHandle::update_body`](crate::SandboxHandle::update_body). What
/// it leaves out stays as it is.
///
/// ```
/// let heavy_and_steady = particle_sandbox::BodyUpdate::new().mass(3.0).grows(false);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct BodyUpdate {
    pub(crate) x: Option<f32>,
    pub(crate) y: Option<f32>,
    pub(crate) mass: Option<f32>,
    pub(crate) grows: Option<bool>,
}

impl BodyUpdate {
    /// One that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// In CSS pixels from the field's left edge.
    pub const fn x(self, x: f32) -> Self {
        Self { x: Some(x), ..self }
    }

    /// In CSS pixels from the field's top edge.
    pub const fn y(self, y: f32) -> Self {
        Self { y: Some(y), ..self }
    }

    /// From 0.1 to 3.2.
    pub const fn mass(self, mass: f32) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// Whether a singularity gains mass from what it consumes.
    pub const fn grows(self, grows: bool) -> Self {
        Self { grows: Some(grows), ..self }
    }
}

impl Model {
    pub fn add_body(&mut self, kind: BodyKind, at: Vec2) -> Result<BodyId, Error> {
        let body =
            self.world.add_body(kind, checked_point(at)?, 1.0).ok_or(Error::TooManyBodies)?;
        if let Some(early) = &mut self.before_first_size {
            early.push((body, at));
        }
        self.record(Edit::Remove(body));
        self.bodies_edited();
        Ok(body)
    }

    /// It is no edit: nothing is stored, announced or there to undo.
    pub fn update_body(&mut self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
        let body = *self.world.body(id).ok_or(Error::UnknownBody(id))?;
        let early = self.before_first_size.iter_mut().flatten().find(|early| early.0 == id);
        let from = early.as_ref().map_or(body.at, |early| early.1);
        let to = checked_point(Vec2::new(update.x.unwrap_or(from.x), update.y.unwrap_or(from.y)))?;
        let mass = checked_number("A body's mass", update.mass.unwrap_or(body.mass), MASS_RANGE)?;
        if to != from {
            self.world.move_body(id, to);
            match early {
                Some(early) => early.1 = to,
                None => self.before_first_size.iter_mut().for_each(|early| early.push((id, to))),
            }
        }
        self.world.set_mass(id, mass);
        self.world.set_grows(id, update.grows.unwrap_or(body.grows));
        self.controller.reconcile(&self.world);
        Ok(())
    }

    pub fn remove_body(&mut self, body: BodyId) -> Result<(), Error> {
        self.world.body(body).ok_or(Error::UnknownBody(body))?;
        self.put_down_bodies();
        if let Some((index, placement)) = self.world.remove_body(body) {
            self.record(Edit::Insert { index, body, placement });
            self.bodies_edited();
        }
        Ok(())
    }

    pub fn clear_bodies(&mut self) {
        if !self.world.bodies().is_empty() {
            self.put_down_bodies();
            let cleared = self.replace_bodies(&[]);
            self.record(Edit::Arrange(cleared));
            self.say(Urgency::Spoken, Label::BodiesCleared, Argument::None);
        }
    }

    pub(super) fn drop_body(&mut self, kind: BodyKind, at: Vec2) {
        if self.add_body(kind, at).is_err() {
            return self.say(Urgency::Shown, Label::BodyLimit, MAX_BODIES.into());
        }
        self.say(Urgency::Spoken, Label::BodyAdded, kind.row().label.into());
        self.emit(SideEffect::Sound(match kind {
            BodyKind::Singularity => Cue::Singularity,
            BodyKind::Repulsor => Cue::Repulsor,
        }));
    }

    /// Records a whole drag as one step, now that it is over.
    pub(super) fn finish_move(&mut self, body: BodyId, home: Vec2) {
        if self.record(Edit::Move(body, home)) {
            self.mention(Urgency::Spoken, Label::BodyMoved, body);
            self.bodies_edited();
        }
    }

    /// Cancels a drag. Another edit meanwhile may have stored the body on its way.
    pub(super) fn return_body(&mut self, body: BodyId, home: Vec2) {
        self.world.rehome_body(body, home);
        if !self.memory.is_showing(&self.scene()) {
            self.bodies_edited();
        }
    }

    pub(super) fn weigh_selected(&mut self, mass: f32) {
        let selected =
            self.controller.selection().and_then(|selection| self.world.body(selection.body()));
        if let Some(&Body { id, mass: before, .. }) =
            selected.filter(|_| MASS_RANGE.contains(&mass))
        {
            self.weighing.get_or_insert((id, before));
            self.world.set_mass(id, mass);
        }
    }

    /// Records a whole use of the Mass slider as one step.
    pub(super) fn finish_weighing(&mut self) {
        if let Some((body, before)) = self.weighing.take()
            && self.record(Edit::Weigh(body, before))
        {
            self.bodies_edited();
        }
    }

    /// The visitor's removal, which is seen and heard.
    pub(super) fn pop_body(&mut self, body: BodyId) {
        self.put_down_bodies();
        self.mention(Urgency::Spoken, Label::BodyRemoved, body);
        if self.remove_body(body).is_ok() {
            self.emit(SideEffect::Sound(Cue::Remove));
        }
    }

    /// Returns those that there were.
    pub(super) fn replace_bodies(
        &mut self,
        bodies: &[(BodyId, Placement)],
    ) -> Vec<(BodyId, Placement)> {
        self.save_growth();
        let replaced = self.world.arrangement().collect();
        self.world.arrange(bodies);
        self.memory.save_replacement(self.scene_to_remember());
        self.announce_bodies();
        replaced
    }

    /// Makes a step of each drag that is under way, so that the next edit comes after it.
    pub(super) fn put_down_bodies(&mut self) {
        self.finish_weighing();
        self.with_controller(0.0, |controller, _| controller.put_down_bodies());
    }

    pub(super) fn mention(&mut self, urgency: Urgency, label: Label, body: BodyId) {
        if let Some(body) = self.world.body(body) {
            self.say(urgency, label, body.kind.row().label.into());
        }
    }

    /// One body has been added, moved or removed.
    pub(super) fn bodies_edited(&mut self) {
        self.memory.save_edit(self.scene_to_remember());
        self.announce_bodies();
    }

    fn announce_bodies(&mut self) {
        self.controller.reconcile(&self.world);
        self.effects.extend([SideEffect::Edited, SideEffect::BodiesChanged]);
        self.list_recent();
    }
}
