use super::{Ramp, Rgb};

type Name = &'static str;

#[cfg(feature = "field")]
fn own_name() -> Name {
    super::OWN_NAME
}

/// A host's own theme.
///
/// ```
/// use particle_sandbox::{Palette, Theme};
///
/// const BRAND: Theme = Theme::Custom(Palette::new(
///     "brand",
///     0x101418,
///     0xffd166,
///     [0x06d6a0, 0x118ab2, 0xef476f, 0xffd166],
/// ));
/// assert_eq!(BRAND.name(), "brand");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Palette {
    // The only palette that a worker is ever sent is the one that `colors` makes.
    #[cfg_attr(feature = "field", serde(skip, default = "own_name"))]
    pub(super) name: Name,
    pub(crate) background: Rgb,
    pub(crate) accent: Rgb,
    pub(super) ramp: Ramp,
}

impl Palette {
    /// Colours are `0xRRGGBB`. Particles take theirs from along `ramp`. The `accent` marks the
    /// cursor and active controls, so it needs a contrast of 4.5 to 1 with the `background`. A light
    /// background gets dark text, and particles that darken it as ink does.
    pub const fn new(name: &'static str, background: u32, accent: u32, ramp: [u32; 4]) -> Self {
        let [first, second, third, fourth] = ramp;
        let ramp =
            Ramp::Gradient([Rgb::hex(first), Rgb::hex(second), Rgb::hex(third), Rgb::hex(fourth)]);
        Self { name, background: Rgb::hex(background), accent: Rgb::hex(accent), ramp }
    }

    pub(crate) fn is_light(&self) -> bool {
        self.background.is_light()
    }

    /// Whether the particles' colours are those of a host's `colors`, which are shown exactly.
    pub(crate) fn is_exact(&self) -> bool {
        matches!(self.ramp, Ramp::Swatches { .. })
    }

    /// Whether particles are drawn as light, which adds up to white where they gather.
    pub(crate) fn glows(&self) -> bool {
        !self.is_light() && !self.is_exact()
    }

    /// The colour of the lines between particles.
    pub(crate) fn link_color(&self) -> Rgb {
        if self.is_exact() { self.color(0.0) } else { self.accent }
    }

    /// The colour at `hue`, from 0 to 1 along the ramp.
    pub(crate) fn color(&self, hue: f32) -> Rgb {
        self.ramp.color(hue)
    }

    /// What the hottest things tend to.
    pub(crate) fn peak(&self) -> Rgb {
        if self.is_light() { Rgb::BLACK } else { Rgb::WHITE }
    }
}
