//! Whether a field moves.

use super::Visibility;
use crate::text::named_enum;

named_enum! {
    /// Whether the field moves, and if not, why. The value of `data-state`.
    #[derive(Default)]
    pub enum RunState {
        /// Frames are being drawn.
        #[default]
        Running = "running",
        /// The visitor or the host has paused it.
        Paused = "paused",
        /// The visitor prefers reduced motion, and has not pressed Play.
        Still = "still",
        /// It is off screen, has no size, or is in a hidden tab.
        Asleep = "asleep",
    }
}

/// The visitor's wish for less motion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MotionPreference {
    #[default]
    Welcome,
    Reduced,
    /// They prefer reduced motion, but have pressed Play.
    Allowed,
}

impl MotionPreference {
    pub(super) const fn with_preference(self, is_reduced: bool) -> Self {
        match (self, is_reduced) {
            (_, false) => Self::Welcome,
            (Self::Welcome, true) => Self::Reduced,
            (unchanged, true) => unchanged,
        }
    }

    pub(super) const fn allowed(self) -> Self {
        match self {
            Self::Welcome => Self::Welcome,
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
