//! Undo and redo. A step is the edit that takes one other edit back, so it touches nothing else.

use std::collections::VecDeque;

use super::Settings;
use super::arrangement::Arrangement;
use super::recipe::Recipe;
use super::setup::Setup;
use crate::field::Field;
use crate::sim::{Body, BodyId, Placement, Vec2, World};

const DEPTH: usize = 100;
/// Less than this many pixels is rounding, not a move.
const SAME_PLACE: f32 = 0.01;

#[derive(Clone, Debug)]
pub enum Edit {
    /// Puts a body at this index.
    Insert(usize, BodyId, Placement),
    Remove(BodyId),
    /// Moves a body to a fraction of the field.
    Move(BodyId, Vec2),
    /// Gives a body this mass.
    Weigh(BodyId, f32),
    /// Replaces every body, and leaves the particles.
    Arrange(Vec<(BodyId, Placement)>),
    /// A setting that is no longer as in `settings_left` has been chosen since, and stays.
    Restart {
        recipe: Box<Recipe>,
        settings_left: Settings,
    },
}

impl Edit {
    pub fn would_change(&self, arrangement: &Arrangement, field: &Field, setup: &Setup) -> bool {
        let world = field.world();
        match self {
            Self::Insert(..) => true,
            Self::Remove(id) => world.body(*id).is_some(),
            Self::Move(id, to) => world.body(*id).is_some_and(|body| is_away(body, *to, world)),
            Self::Weigh(id, mass) => world.body(*id).is_some_and(|body| body.mass != *mass),
            Self::Arrange(bodies) => differ(bodies, world),
            Self::Restart { recipe, settings_left } => {
                arrangement.differs_from(recipe, field, setup.options())
                    || recipe.bodies.as_ref().is_some_and(|bodies| differ(bodies, world))
                    || setup.settings_before(recipe.settings, *settings_left) != setup.settings()
            }
        }
    }
}

fn is_away(body: &Body, fraction: Vec2, world: &World) -> bool {
    (body.placement().fraction - fraction).times(world.size()).length() > SAME_PLACE
}

fn differ(bodies: &[(BodyId, Placement)], world: &World) -> bool {
    world.bodies().len() != bodies.len()
        || world.bodies().iter().zip(bodies).any(|(body, (id, placement))| {
            (body.id, body.mass) != (*id, placement.mass)
                || is_away(body, placement.fraction, world)
        })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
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
    /// Notes the way back from an edit that has just been made.
    pub fn record(&mut self, way_back: Edit) {
        self.past.truncate(DEPTH - 1);
        self.past.push_front(way_back);
        self.future.clear();
    }

    /// The steps in one direction, nearest first.
    pub fn steps(&self, direction: Direction) -> impl Iterator<Item = &Edit> {
        match direction {
            Direction::Back => self.past.iter(),
            Direction::Forward => self.future.iter(),
        }
    }

    /// Passes the next step. If it was taken, `way_back` becomes the next in the other direction.
    pub fn pass(&mut self, direction: Direction, way_back: Option<Edit>) {
        let (ahead, behind) = match direction {
            Direction::Back => (&mut self.past, &mut self.future),
            Direction::Forward => (&mut self.future, &mut self.past),
        };
        ahead.pop_front();
        if let Some(way_back) = way_back {
            behind.push_front(way_back);
        }
    }

    /// The host has changed the seed or the density, which no step may take back.
    pub fn keep_from_now_on(&mut self, seed: Option<i64>, density: Option<Option<usize>>) {
        for edit in self.past.iter_mut().chain(&mut self.future) {
            if let Edit::Restart { recipe, .. } = edit {
                recipe.seed = seed.unwrap_or(recipe.seed);
                if let Some(density) = density {
                    (recipe.density, recipe.count) = (density, None);
                }
            }
        }
    }
}
