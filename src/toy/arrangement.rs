//! The [`Arrangement`], and how changes to it are compared and reverted.

use std::rc::Rc;

use super::Settings;
use crate::config::options::Options;
use crate::config::scene::{SavedScene, Scene};
use crate::engine::field::ShapeSource;
use crate::engine::sim::{BodyId, CLASSIC_LIMIT, Placement};
use crate::engine::stencil::Stencil;

/// Positions closer than this fraction of the field differ only by rounding.
const SAME_PLACE: f32 = 1e-5;

/// Oldest first.
pub type Bodies = Vec<(BodyId, Placement)>;

/// Everything that a visitor can edit, undo and store, as one value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrangement {
    pub bodies: Bodies,
    pub shape: ShapeChoice,
    /// The starting scene's wind, in px per second. The host's `wind` option overrides it.
    pub wind: Option<(f32, f32)>,
    /// `None` follows the host's `fluid` option.
    pub fluid: Option<bool>,
    pub seed: i64,
    pub count: CountChoice,
    /// An edited arrangement is worth keeping in Recent, even if it began as a preset.
    pub is_edited: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShapeChoice {
    pub word: WordChoice,
    /// Hides the word until it is removed.
    pub picture: Option<Rc<Stencil>>,
}

/// What the particles form while there is no picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum WordChoice {
    /// Whatever shape the host's options currently ask for.
    #[default]
    Host,
    /// A word that the visitor typed or a scene supplied.
    Own(String),
    /// Nothing, not even the host's shape, because the visitor has deleted the word.
    Blank,
}

/// How many particles a field starts with. Spawn and Erase do not change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CountChoice {
    /// The default for the field's size.
    #[default]
    Natural,
    /// The host's count, which the field gets in full, however slow that makes it.
    Exactly(usize),
    /// The visitor's count, which the field fills only as far as the device keeps up.
    UpTo(usize),
}

impl CountChoice {
    pub const fn number(self) -> Option<usize> {
        match self {
            Self::Natural => None,
            Self::Exactly(count) | Self::UpTo(count) => Some(count),
        }
    }

    /// Whether a shape may raise the count. A visitor's classic one was the default when their link
    /// or file was made.
    pub fn is_open(self, options: &Options) -> bool {
        match self {
            Self::Natural => true,
            Self::UpTo(count) => count <= CLASSIC_LIMIT && options.particles.is_none(),
            Self::Exactly(_) => false,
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
    pub fn source(&self, options: &Options) -> ShapeSource {
        match (&self.picture, &self.word) {
            (Some(picture), _) => ShapeSource::Picture(Rc::clone(picture)),
            (None, WordChoice::Host) => options.shape(),
            (None, WordChoice::Own(word)) => ShapeSource::Word(word.clone()),
            (None, WordChoice::Blank) => ShapeSource::Nothing,
        }
    }
}

impl Arrangement {
    /// Leaves out the body ids, the picture and the host's shape.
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
            fluid: self.fluid,
            bodies: self.bodies.iter().map(|&(_, placement)| placement).collect(),
            ..settings.as_scene()
        };
        SavedScene { scene, is_edited: self.is_edited }
    }

    pub fn is_fluid(&self, options: &Options) -> bool {
        self.fluid.unwrap_or(options.fluid())
    }

    /// Undoes the change from `before` to `after`, except a shape, seed or count set since.
    pub fn reverted(&self, before: &Self, after: &Self) -> Self {
        let shape = if self.shape == after.shape { &before.shape } else { &self.shape };
        Self {
            bodies: with_changes(&self.bodies, &after.bodies, &before.bodies),
            shape: shape.clone(),
            wind: before.wind,
            fluid: if self.fluid == after.fluid { before.fluid } else { self.fluid },
            seed: if self.seed == after.seed { before.seed } else { self.seed },
            count: if self.count == after.count { before.count } else { self.count },
            is_edited: before.is_edited,
        }
    }

    pub fn has_same_bodies(&self, other: &Self) -> bool {
        let is_same = |((a_id, a), (b_id, b)): (&(BodyId, Placement), &(BodyId, Placement))| {
            (a_id, a.mass, a.grows) == (b_id, b.mass, b.grows) && same_kind_and_place(a, b)
        };
        self.bodies.len() == other.bodies.len()
            && self.bodies.iter().zip(&other.bodies).all(is_same)
    }
}

pub fn same_kind_and_place(a: &Placement, b: &Placement) -> bool {
    a.kind == b.kind && a.fraction.distance(b.fraction) < SAME_PLACE
}

/// Applies the differences between `from` and `to` to `bodies`, like a patch.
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
