//! What a field starts over from.

use super::Settings;
use crate::field::ShapeSource;
use crate::labels::Label;
use crate::sim::{BodyId, Placement};

/// All that a fresh field is made from.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub seed: i64,
    /// The count that was chosen. `None` is the natural one.
    pub density: Option<usize>,
    /// The count to fill to instead, which Spawn and Erase had led to.
    pub count: Option<usize>,
    /// `None` leaves the bodies as they are.
    pub bodies: Option<Vec<(BodyId, Placement)>>,
    /// `None` leaves the shape as it is.
    pub shape: Option<ShapeChoice>,
    pub settings: Settings,
}

/// Whose shape the field forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShapeChoice {
    /// Whatever the host's options ask for at the time.
    Hosts,
    /// The visitor's, or a scene's.
    Own(ShapeSource),
}

/// Where a recipe came from, which decides all that follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Mount,
    /// The same arrangement, for another seed, count or first size.
    Refill,
    /// A scene that the visitor has not made their own: a link's, or the host's.
    Visit,
    /// A file, or a scene that was given to a method.
    Choice,
    /// A preset, a recent arrangement or a density in the HUD: no more than the machine holds.
    Pick,
    Reset,
    /// Undo or redo.
    History,
}

impl Origin {
    pub const fn is_an_undo_step(self) -> bool {
        matches!(self, Self::Visit | Self::Choice | Self::Pick | Self::Reset)
    }

    pub const fn announcement(self) -> Option<Label> {
        match self {
            Self::Visit | Self::Choice | Self::Pick => Some(Label::SceneLoaded),
            Self::Reset => Some(Label::FieldReset),
            Self::Mount | Self::Refill | Self::History => None,
        }
    }
}
