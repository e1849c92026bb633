//! The palette: the background, accent and particle colours of one theme.

use super::{Ramp, Rgb};

type Name = &'static str;

#[cfg(feature = "field")]
fn own_name() -> Name {
    super::CUSTOM_THEME_NAME
}

/// The colours of a custom theme: a background, an accent and a gradient for the particles.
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
    // Not serialised: the only custom palette sent to a worker is from `colors`, with a fixed name.
    #[cfg_attr(feature = "field", serde(skip, default = "own_name"))]
    pub(super) name: Name,
    pub(crate) background: Rgb,
    /// The colour of the cursor and of active controls.
    pub(crate) accent: Rgb,
    pub(super) ramp: Ramp,
}

impl Palette {
    /// Creates a palette from colours written as `0xRRGGBB`.
    ///
    /// Particles take their colours from a gradient through the four stops of `ramp`. The `accent`
    /// marks the cursor and active controls, so it needs a contrast of 4.5 to 1 with the
    /// `background`. A light background gets dark text, and particles that darken it as ink does.
    pub const fn new(name: &'static str, background: u32, accent: u32, ramp: [u32; 4]) -> Self {
        let [first, second, third, fourth] = ramp;
        let ramp =
            Ramp::Gradient([Rgb::hex(first), Rgb::hex(second), Rgb::hex(third), Rgb::hex(fourth)]);
        Self { name, background: Rgb::hex(background), accent: Rgb::hex(accent), ramp }
    }

    pub(crate) fn is_light(&self) -> bool {
        self.background.is_light()
    }

    /// Whether the colours are the host's `colors`, which must never be mixed or brightened.
    pub(crate) fn is_exact(&self) -> bool {
        matches!(self.ramp, Ramp::Swatches { .. })
    }

    /// Whether particles add up to white where they gather.
    pub(crate) fn glows(&self) -> bool {
        !self.is_light() && !self.is_exact()
    }

    pub(crate) fn link_color(&self) -> Rgb {
        if self.is_exact() { self.color(0.0) } else { self.accent }
    }

    pub(crate) fn color(&self, hue: f32) -> Rgb {
        self.ramp.color(hue)
    }

    /// The colour that highlights are mixed towards.
    pub(crate) fn peak(&self) -> Rgb {
        if self.is_light() { Rgb::BLACK } else { Rgb::WHITE }
    }
}
