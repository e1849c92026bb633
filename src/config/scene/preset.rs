//! The table of built-in scenes. Each one's JSON is a file in the `presets` folder.

use super::Scene;
use crate::tables::labels::Label;
use crate::tables::text::{Named, named_enum};

pub struct PresetRow {
    pub label: Label,
    pub json: &'static str,
}

/// Keeps each row of the table on one line.
const fn preset(label: Label, json: &'static str) -> PresetRow {
    PresetRow { label, json }
}

named_enum! {
    /// A built-in scene. One that asks for more particles than the host's `max_particles` loads
    /// with that many instead.
    pub enum Preset: PresetRow {
        /// Two black holes that trade particles.
        Binary = "binary" => preset(Label::Binary, include_str!("presets/binary.json")),
        /// A bed of bubbles (repulsors), each with a halo of particles.
        Garden = "garden" => preset(Label::Garden, include_str!("presets/garden.json")),
        /// A black hole inside a bubble (a repulsor), with a turning corona.
        Eclipse = "eclipse" => preset(Label::Eclipse, include_str!("presets/eclipse.json")),
        /// A stream of particles that weaves between bubbles (repulsors).
        Slalom = "slalom" => preset(Label::Slalom, include_str!("presets/slalom.json")),
        /// Three black holes, and the streams between them.
        Triad = "triad" => preset(Label::Triad, include_str!("presets/triad.json")),
        /// Clouds of ink that drift on paper. Dense: 40,000 particles.
        Inkwell = "inkwell" => preset(Label::Inkwell, include_str!("presets/inkwell.json")),
        /// One black hole and its spiral arms. Dense: 120,000 particles.
        Galaxy = "galaxy" => preset(Label::Galaxy, include_str!("presets/galaxy.json")),
        /// Folding filaments and no bodies. Dense: 250,000 particles.
        Nebula = "nebula" => preset(Label::Nebula, include_str!("presets/nebula.json")),
        /// Two galaxies, and the streams between them. Dense: 1,000,000 particles.
        Collision = "collision" => preset(Label::Collision, include_str!("presets/collision.json")),
        /// Bands of ink in a liquid that the pointer stirs. Dense: 200,000 particles.
        Marble = "marble" => preset(Label::Marble, include_str!("presets/marble.json")),
    }
}

impl Preset {
    /// Matches the name or the English title, in any letter case.
    pub(super) fn find(text: &str) -> Option<Self> {
        let titled = |preset: &Self| preset.row().label.english().eq_ignore_ascii_case(text);
        Self::from_name(text).or_else(|| Self::ALL.iter().copied().find(titled))
    }
}

impl From<Preset> for Scene {
    fn from(preset: Preset) -> Self {
        // A test checks that every preset parses, so the default is never used.
        Self::from_json(preset.row().json).unwrap_or_default()
    }
}
