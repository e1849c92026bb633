//! The visitor's arrangement: all that they can edit, undo and come back to, as one value.

use std::rc::Rc;

use super::Settings;
use crate::field::ShapeSource;
use crate::options::Options;
use crate::scene::{SavedScene, Scene};
use crate::sim::{BodyId, Placement};
use crate::stencil::Stencil;

/// Less than this fraction of the field is rounding, not a move.
const SAME_PLACE: f32 = 1e-5;

/// A field's bodies with their ids, oldest first.
pub type Bodies = Vec<(BodyId, Placement)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrangement {
    pub bodies: Bodies,
    pub shape: ShapeChoice,
    /// The wind of the scene that it began as. The host's `wind` option wins over it.
    pub wind: Option<(f32, f32)>,
    pub seed: i64,
    pub count: CountChoice,
    /// Whether the visitor has edited it, whatever it began as.
    pub is_work: bool,
}

/// What an arrangement's particles form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShapeChoice {
    pub word: WordChoice,
    /// The visitor's picture. It shows in place of the word, which is there again when it goes.
    pub picture: Option<Rc<Stencil>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum WordChoice {
    /// Whatever shape the host's options ask for at the time.
    #[default]
    Hosts,
    /// The visitor's word, or a scene's.
    Own(String),
    /// The visitor has emptied the box, which takes the host's shape away too.
    Blank,
}

/// How many particles an arrangement starts with. Spawn and Erase do not change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CountChoice {
    /// The usual count for the field's size.
    #[default]
    Natural,
    /// The host's count, which is given whole.
    Exactly(usize),
    /// A count that the visitor has picked or opened, which fills as far as the device keeps up.
    UpTo(usize),
}

impl CountChoice {
    pub const fn number(self) -> Option<usize> {
        match self {
            Self::Natural => None,
            Self::Exactly(count) | Self::UpTo(count) => Some(count),
        }
    }

    pub fn at_most(self, ceiling: usize) -> Self {
        match self {
            Self::Natural => Self::Natural,
            Self::Exactly(count) => Self::Exactly(count.min(ceiling)),
            Self::UpTo(count) => Self::UpTo(count.min(ceiling)),
        }
    }
}

impl ShapeChoice {
    /// What the field is to form, given the host's `options`.
    pub fn source(&self, options: &Options) -> ShapeSource {
        match (&self.picture, &self.word) {
            (Some(picture), _) => ShapeSource::Picture(Rc::clone(picture)),
            (None, WordChoice::Hosts) => ShapeSource::of(options),
            (None, WordChoice::Own(word)) => ShapeSource::Word(word.clone()),
            (None, WordChoice::Blank) => ShapeSource::Nothing,
        }
    }
}

impl Arrangement {
    /// The form in which it is stored. That has no ids, no picture and nothing of the host's shape.
    pub fn to_saved(&self, settings: Settings) -> SavedScene {
        let scene = Scene {
            seed: Some(self.seed),
            // Nobody should come back to an empty field.
            particles: self.count.number().filter(|&count| count > 0),
            shape_text: match &self.shape.word {
                WordChoice::Own(word) => Some(word.clone()),
                WordChoice::Hosts | WordChoice::Blank => None,
            },
            wind: self.wind,
            bodies: self.bodies.iter().map(|&(_, placement)| placement).collect(),
            ..settings.as_scene()
        };
        SavedScene { scene, is_work: self.is_work }
    }

    /// Takes back the change from `before` to `after`, but not a shape, seed or count that the host
    /// has set since.
    pub fn reverted(&self, before: &Self, after: &Self) -> Self {
        let shape = if self.shape == after.shape { &before.shape } else { &self.shape };
        Self {
            bodies: with_changes(&self.bodies, &after.bodies, &before.bodies),
            shape: shape.clone(),
            wind: before.wind,
            seed: if self.seed == after.seed { before.seed } else { self.seed },
            count: if self.count == after.count { before.count } else { self.count },
            is_work: before.is_work,
        }
    }

    pub fn has_bodies_of(&self, other: &Self) -> bool {
        let is_same = |((a_id, a), (b_id, b)): (&(BodyId, Placement), &(BodyId, Placement))| {
            (a_id, a.mass, a.grows) == (b_id, b.mass, b.grows) && stand_together(a, b)
        };
        self.bodies.len() == other.bodies.len()
            && self.bodies.iter().zip(&other.bodies).all(is_same)
    }
}

/// Whether two bodies are of one kind, and in one place.
pub fn stand_together(a: &Placement, b: &Placement) -> bool {
    a.kind == b.kind && a.fraction.distance(b.fraction) < SAME_PLACE
}

/// `bodies`, with what differs between `from` and `to` as it is in `to`, and all else left alone.
pub fn with_changes(bodies: &Bodies, from: &Bodies, to: &Bodies) -> Bodies {
    let mut changed = Bodies::new();
    for &(id, mut body) in bodies {
        match (find(from, id), find(to, id)) {
            (Some(_), None) => continue,
            (Some(old), Some(new)) => {
                if old.fraction != new.fraction {
                    body.fraction = new.fraction;
                }
                if old.mass != new.mass {
                    body.mass = new.mass;
                }
                if old.grows != new.grows {
                    body.grows = new.grows;
                }
            }
            (None, _) => {}
        }
        changed.push((id, body));
    }
    for (index, &(id, body)) in to.iter().enumerate() {
        if find(from, id).is_none() && find(bodies, id).is_none() {
            changed.insert(index.min(changed.len()), (id, body));
        }
    }
    changed
}

fn find(bodies: &Bodies, id: BodyId) -> Option<Placement> {
    bodies.iter().find(|body| body.0 == id).map(|body| body.1)
}
