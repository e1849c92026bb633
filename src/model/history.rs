//! Undo and redo. A step is the edit that takes one other edit back, so it touches nothing else.

use std::collections::VecDeque;

use super::restart::Recipe;
use super::{Model, Origin, Settings, Urgency};
use crate::error::Error;
use crate::labels::{Argument, Label};
use crate::sim::{Body, BodyId, Placement, Vec2};

const DEPTH: usize = 100;
/// Less than this many pixels is rounding, not a move.
const SAME_PLACE: f32 = 0.01;

#[derive(Clone, Debug)]
pub enum Edit {
    Insert {
        index: usize,
        body: BodyId,
        placement: Placement,
    },
    Remove(BodyId),
    /// To a fraction of the field.
    Move(BodyId, Vec2),
    /// To a mass.
    Weigh(BodyId, f32),
    /// Replaces every body, and leaves the particles.
    Arrange(Vec<(BodyId, Placement)>),
    /// A setting that is no longer as in `settings_left` has been chosen since, and stays.
    Restart {
        recipe: Box<Recipe>,
        settings_left: Settings,
    },
}

#[derive(Clone, Copy)]
enum Direction {
    Back,
    Forward,
}

/// The next step in each direction is at the front.
#[derive(Default)]
pub struct History {
    past: VecDeque<Edit>,
    future: VecDeque<Edit>,
}

impl History {
    /// The host has changed the seed or the density, which no step may take back.
    pub(super) fn keep_from_now_on(&mut self, seed: Option<i64>, density: Option<Option<usize>>) {
        for edit in self.past.iter_mut().chain(&mut self.future) {
            if let Edit::Restart { recipe, .. } = edit {
                recipe.seed = seed.unwrap_or(recipe.seed);
                if let Some(density) = density {
                    (recipe.density, recipe.count) = (density, None);
                }
            }
        }
    }

    /// The steps to take, and those that lead the other way.
    fn toward(&mut self, direction: Direction) -> (&mut VecDeque<Edit>, &mut VecDeque<Edit>) {
        match direction {
            Direction::Back => (&mut self.past, &mut self.future),
            Direction::Forward => (&mut self.future, &mut self.past),
        }
    }
}

impl Model {
    pub fn undo(&mut self) -> Result<(), Error> {
        self.travel(Direction::Back, Label::Undone)
    }

    pub fn redo(&mut self) -> Result<(), Error> {
        self.travel(Direction::Forward, Label::Redone)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.past.iter().any(|edit| self.would_change(edit))
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.future.iter().any(|edit| self.would_change(edit))
    }

    /// Notes the way back from an edit that has just been made. Returns whether there is one.
    pub(super) fn record(&mut self, way_back: Edit) -> bool {
        let changed = self.would_change(&way_back);
        if changed {
            self.history.past.truncate(DEPTH - 1);
            self.history.past.push_front(way_back);
            self.history.future.clear();
        }
        changed
    }

    fn travel(&mut self, direction: Direction, label: Label) -> Result<(), Error> {
        self.put_down_bodies();
        while let Some(edit) = self.history.toward(direction).0.front().cloned() {
            // A step is spent if all that it would take back has been changed since.
            let way_back = if self.would_change(&edit) { self.apply(edit)? } else { None };
            let (ahead, behind) = self.history.toward(direction);
            ahead.pop_front();
            if let Some(way_back) = way_back {
                behind.push_front(way_back);
                self.say(Urgency::Spoken, label, Argument::None);
                break;
            }
        }
        Ok(())
    }

    /// Makes an edit, and returns the one that takes it back.
    fn apply(&mut self, edit: Edit) -> Result<Option<Edit>, Error> {
        let way_back = match edit {
            Edit::Insert { index, body, placement } => {
                self.world.insert_body(index, body, placement);
                Some(Edit::Remove(body))
            }
            Edit::Remove(body) => {
                let removed = self.world.remove_body(body);
                removed.map(|(index, placement)| Edit::Insert { index, body, placement })
            }
            Edit::Move(body, to) => {
                let from = self.world.body(body).map(|body| body.placement().fraction);
                self.world.rehome_body(body, to);
                from.map(|from| Edit::Move(body, from))
            }
            Edit::Weigh(body, mass) => {
                let before = self.world.body(body).map(|body| body.mass);
                self.world.set_mass(body, mass);
                before.map(|before| Edit::Weigh(body, before))
            }
            Edit::Arrange(bodies) => return Ok(Some(Edit::Arrange(self.replace_bodies(&bodies)))),
            Edit::Restart { recipe, settings_left } => {
                let settings = self.settings_before(recipe.settings, settings_left);
                let recipe = Recipe { settings, ..*recipe };
                let way_back = self.way_back_from(&recipe);
                return self.restart(&recipe, Origin::History).map(|()| Some(way_back));
            }
        };
        self.bodies_edited();
        Ok(way_back)
    }

    fn would_change(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Insert { .. } => true,
            Edit::Remove(body) => self.world.body(*body).is_some(),
            Edit::Move(body, to) => self.is_elsewhere(*body, *to),
            Edit::Weigh(body, mass) => {
                self.world.body(*body).is_some_and(|body| body.mass != *mass)
            }
            Edit::Arrange(bodies) => self.differs_from(bodies),
            Edit::Restart { recipe, settings_left } => {
                recipe.seed != self.world.seed()
                    || self.count_for(recipe) != self.intended_count()
                    || recipe.shape.as_ref().is_some_and(|shape| {
                        *shape != self.unless_hosts(self.shape_source().clone())
                    })
                    || recipe.bodies.as_ref().is_some_and(|bodies| self.differs_from(bodies))
                    || self.settings_before(recipe.settings, *settings_left) != self.settings
            }
        }
    }

    fn is_elsewhere(&self, body: BodyId, fraction: Vec2) -> bool {
        let offset = |body: &Body| (body.placement().fraction - fraction).times(self.world.size());
        self.world.body(body).is_some_and(|body| offset(body).length() > SAME_PLACE)
    }

    fn differs_from(&self, bodies: &[(BodyId, Placement)]) -> bool {
        let present = self.world.bodies();
        present.len() != bodies.len()
            || present.iter().zip(bodies).any(|(body, (id, placement))| {
                (body.id, body.mass) != (*id, placement.mass)
                    || self.is_elsewhere(*id, placement.fraction)
            })
    }
}
