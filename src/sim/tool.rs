use super::BodyKind;
use crate::text::named_enum;

named_enum! {
    /// What the pointer does to the field. The order is that of the keys 1 to 8.
    #[derive(Default)]
    pub enum Tool {
        /// Pulls the field to the cursor.
        #[default]
        Attract = "attract",
        /// Pushes the field away.
        Repel = "repel",
        /// Spins particles into an orbit that slowly tightens.
        Vortex = "vortex",
        /// Stops the particles inside its ring.
        Freeze = "freeze",
        /// Paints new particles.
        Spawn = "spawn",
        /// Vacuums particles out.
        Erase = "erase",
        /// Drops a black hole.
        Singularity = "singularity",
        /// Drops a low-gravity bubble.
        Repulsor = "repulsor",
    }
}

impl Tool {
    /// The tool's place in [`Tool::ALL`].
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The body that a click with this tool drops.
    pub(crate) const fn body(self) -> Option<BodyKind> {
        match self {
            Self::Singularity => Some(BodyKind::Singularity),
            Self::Repulsor => Some(BodyKind::Repulsor),
            _ => None,
        }
    }
}
