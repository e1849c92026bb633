//! The states that a component publishes in its `data-*` attributes.

use crate::tables::text::named_enum;

named_enum! {
    /// Whether the field is running, and if not, why. Its name is the value of `data-state`.
    #[derive(Default)]
    pub enum RunState {
        /// The field is moving, and frames are being drawn.
        #[default]
        Running = "running",
        /// The visitor or the host has paused the field.
        Paused = "paused",
        /// The visitor prefers reduced motion, and has not pressed Play.
        Still = "still",
        /// The field is off screen, has no size, or is in a hidden tab.
        Asleep = "asleep",
    }
}

named_enum! {
    /// Its name is the value of `data-shape`.
    pub enum ShapeState {
        Forming = "forming",
        Formed = "formed",
    }
}

named_enum! {
    /// What an effect is doing. Its name is the value of `data-effect`.
    pub enum EffectState {
        Assembling = "assembling",
        Dissolving = "dissolving",
        Morphing = "morphing",
        Disturbed = "disturbed",
    }
}
