use super::Scene;
use crate::labels::Label;
use crate::text::{Named, named_enum};

named_enum! {
    /// The built-in scenes. A dense one loads at the host's `max_particles` if that is lower.
    pub enum Preset {
        /// Two black holes that trade particles.
        Binary = "binary",
        /// A bed of bubbles, each with its halo.
        Garden = "garden",
        /// A black hole inside a bubble, with a turning corona.
        Eclipse = "eclipse",
        /// A course of bubbles that leads to a black hole.
        Slalom = "slalom",
        /// Three black holes around a bubble.
        Triad = "triad",
        /// Ink drawn into a well, on paper. Dense: 40,000 particles.
        Inkwell = "inkwell",
        /// One black hole and its spiral arms. Dense: 120,000 particles.
        Galaxy = "galaxy",
        /// Folding filaments and no bodies. Dense: 250,000 particles.
        Nebula = "nebula",
    }
}

impl Preset {
    /// By its name, or by its title in the Scenes panel.
    pub(super) fn find(text: &str) -> Option<Self> {
        let titled = |preset: &Self| Label::of_preset(*preset).english().eq_ignore_ascii_case(text);
        Self::from_name(text).or_else(|| Self::ALL.iter().copied().find(titled))
    }

    pub(super) const fn json(self) -> &'static str {
        match self {
            Self::Binary => include_str!("presets/binary.json"),
            Self::Garden => include_str!("presets/garden.json"),
            Self::Eclipse => include_str!("presets/eclipse.json"),
            Self::Slalom => include_str!("presets/slalom.json"),
            Self::Triad => include_str!("presets/triad.json"),
            Self::Inkwell => include_str!("presets/inkwell.json"),
            Self::Galaxy => include_str!("presets/galaxy.json"),
            Self::Nebula => include_str!("presets/nebula.json"),
        }
    }
}

impl From<Preset> for Scene {
    fn from(preset: Preset) -> Self {
        // A test reads every preset, so the default is never reached.
        Self::from_json(preset.json()).unwrap_or_default()
    }
}
