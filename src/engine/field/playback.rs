//! Decides whether a field runs, from its visibility, its pause and the reduced-motion preference.

use super::Visibility;
use crate::interface::RunState;

/// The visitor's `prefers-reduced-motion` setting, and whether they have overridden it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MotionPreference {
    #[default]
    NoPreference,
    /// The field is held still.
    Reduced,
    /// The visitor prefers reduced motion, but has pressed Play.
    Allowed,
}

impl MotionPreference {
    /// An override by Play lasts until the preference is turned off.
    pub(super) const fn with_preference(self, is_reduced: bool) -> Self {
        match (self, is_reduced) {
            (_, false) => Self::NoPreference,
            (Self::NoPreference, true) => Self::Reduced,
            (unchanged, true) => unchanged,
        }
    }

    pub(super) const fn allowed(self) -> Self {
        match self {
            Self::NoPreference => Self::NoPreference,
            Self::Reduced | Self::Allowed => Self::Allowed,
        }
    }

    pub(super) fn run_state(self, visibility: Visibility, paused: bool) -> RunState {
        if visibility != Visibility::Seen {
            RunState::Asleep
        } else if self == Self::Reduced {
            RunState::Still
        } else if paused {
            RunState::Paused
        } else {
            RunState::Running
        }
    }
}
