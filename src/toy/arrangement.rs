//! The arrangement: everything that a visitor can edit, undo and store, as one value.

use std::rc::Rc;

use super::Settings;
use crate::config::options::Options;
use crate::config::scene::{SavedScene, Scene};
use crate::engine::field::ShapeSource;
use crate::engine::sim::{BodyId, Placement};
use crate::engine::stencil::Stencil;

/// The distance, as a fraction of the field, below which two positions differ only by rounding.
const SAME_PLACE: f32 = 1e-5;

/// A field's bodies with their ids, oldest first.
pub type Bodies = Vec<(BodyId, Placement)>;

/// The editable content of a field: its bodies, shape, seed and particle count, and its scene's
/// wind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrangement {
    /// The black holes and repulsors, with their ids, oldest first.
    pub bodies: Bodies,
    /// The word or picture that the particles form, if any.
    pub shape: ShapeChoice,
    /// The wind of the scene that this arrangement started from, in CSS pixels per second across
    /// and down. The host's `wind` option overrides it.
    pub wind: Option<(f32, f32)>,
    /// The random seed that the particles start from.
    pub seed: i64,
    /// How many particles the field starts with, and whether a slow device may get fewer.
    pub count: CountChoice,
    /// Whether the visitor has edited this arrangement, which makes it worth keeping in the Recent
    /// list, even if it began as a preset.
    pub is_edited: bool,
}

/// The word or picture that the particles should form, as the visitor or a scene has chosen it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShapeChoice {
    /// What the particles form while there is no picture: a word, the host's shape or nothing.
    pub word: WordChoice,
    /// The picture that the visitor has opened, if any. It hides the word until it is removed.
    pub picture: Option<Rc<Stencil>>,
}

/// What the particles form when the visitor has not opened a picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum WordChoice {
    /// The particles form whatever shape the host's options currently ask for, if any.
    #[default]
    Host,
    /// The particles form this word, which the visitor typed or a scene supplied.
    Own(String),
    /// The particles form nothing, not even the host's shape, because the visitor has deleted the
    /// word.
    Blank,
}

/// How many particles a field starts with. The Spawn and Erase tools do not change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CountChoice {
    /// The field gets the default particle count for its size.
    #[default]
    Natural,
    /// The host set this particle count, so the field gets all of it, however slow that makes it.
    Exactly(usize),
    /// The visitor picked or opened this particle count, so the field fills only as far as the
    /// device keeps up.
    UpTo(usize),
}

impl CountChoice {
    /// Returns the particle count, or `None` if it depends on the field's size.
    pub const fn number(self) -> Option<usize> {
        match self {
            Self::Natural => None,
            Self::Exactly(count) | Self::UpTo(count) => Some(count),
        }
    }

    /// Returns this choice with its count, if it has one, capped at `ceiling`.
    pub fn at_most(self, ceiling: usize) -> Self {
        match self {
            Self::Natural => Self::Natural,
            Self::Exactly(count) => Self::Exactly(count.min(ceiling)),
            Self::UpTo(count) => Self::UpTo(count.min(ceiling)),
        }
    }
}

impl ShapeChoice {
    /// Returns the shape that the field should form, given the host's `options`.
    pub fn source(&self, options: &Options) -> ShapeSource {
        match (&self.picture, &self.word) {
            (Some(picture), _) => ShapeSource::Picture(Rc::clone(picture)),
            (None, WordChoice::Host) => ShapeSource::of(options),
            (None, WordChoice::Own(word)) => ShapeSource::Word(word.clone()),
            (None, WordChoice::Blank) => ShapeSource::Nothing,
        }
    }
}

impl Arrangement {
    /// Converts this arrangement and `settings` to their stored form, which leaves out the body
    /// ids, the picture and the host's shape.
    pub fn to_saved(&self, settings: Settings) -> SavedScene {
        let scene = Scene {
            seed: Some(self.seed),
            // A count of zero is not stored, so that the next visit does not start with an empty
            // field.
            particles: self.count.number().filter(|&count| count > 0),
            shape_text: match &self.shape.word {
                WordChoice::Own(word) => Some(word.clone()),
                WordChoice::Host | WordChoice::Blank => None,
            },
            wind: self.wind,
            bodies: self.bodies.iter().map(|&(_, placement)| placement).collect(),
            ..settings.as_scene()
        };
        SavedScene { scene, is_edited: self.is_edited }
    }

    /// Returns this arrangement with the change from `before` to `after` undone. A shape, seed or
    /// count that the host has set since is left alone.
    pub fn reverted(&self, before: &Self, after: &Self) -> Self {
        let shape = if self.shape == after.shape { &before.shape } else { &self.shape };
        Self {
            bodies: with_changes(&self.bodies, &after.bodies, &before.bodies),
            shape: shape.clone(),
            wind: before.wind,
            seed: if self.seed == after.seed { before.seed } else { self.seed },
            count: if self.count == after.count { before.count } else { self.count },
            is_edited: before.is_edited,
        }
    }

    /// Whether both arrangements have the same bodies in the same order, ignoring rounding in their
    /// positions.
    pub fn has_same_bodies(&self, other: &Self) -> bool {
        let is_same = |((a_id, a), (b_id, b)): (&(BodyId, Placement), &(BodyId, Placement))| {
            (a_id, a.mass, a.grows) == (b_id, b.mass, b.grows) && same_kind_and_place(a, b)
        };
        self.bodies.len() == other.bodies.len()
            && self.bodies.iter().zip(&other.bodies).all(is_same)
    }
}

/// Whether two bodies have the same kind and, apart from rounding, the same position.
pub fn same_kind_and_place(a: &Placement, b: &Placement) -> bool {
    a.kind == b.kind && a.fraction.distance(b.fraction) < SAME_PLACE
}

/// Returns `bodies` with the differences between `from` and `to` applied, like a patch: bodies
/// added or removed, and changes of position, mass or growth. Everything else is left alone.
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

/// Returns the kind, position and mass of the body with this `id`, if it is in `bodies`.
fn find(bodies: &Bodies, id: BodyId) -> Option<Placement> {
    bodies.iter().find(|body| body.0 == id).map(|body| body.1)
}
