//! Decides whether a field runs, from its visibility, its pause and the reduced-motion preference.

use super::Visibility;
use crate::interface::RunState;

/// The visitor's `prefers-reduced-motion` setting, and whether they have overridden it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MotionPreference {
    /// The visitor has not asked for reduced motion.
    #[default]
    NoPreference,
    /// The visitor prefers reduced motion, so the field is held still.
    Reduced,
    /// The visitor prefers reduced motion but has pressed Play, so the field may move.
    Allowed,
}

impl MotionPreference {
    /// Returns the state once the system's preference is `is_reduced`. An override by Play lasts
    /// until the preference is turned off.
    pub(super) const fn with_preference(self, is_reduced: bool) -> Self {
        match (self, is_reduced) {
            (_, false) => Self::NoPreference,
            (Self::NoPreference, true) => Self::Reduced,
            (unchanged, true) => unchanged,
        }
    }

    /// Returns the state after the visitor presses Play, which overrides reduced motion.
    pub(super) const fn allowed(self) -> Self {
        match self {
            Self::NoPreference => Self::NoPreference,
            Self::Reduced | Self::Allowed => Self::Allowed,
        }
    }

    /// Returns the field's run state. Being unseen takes priority over reduced motion, and reduced
    /// motion over a pause.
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
