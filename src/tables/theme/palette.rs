//! The palette: the background, accent and particle colours of one theme.

use super::{Ramp, Rgb};

/// The name that identifies a palette, such as `"aurora"`.
type Name = &'static str;

/// Returns the name that a deserialised palette gets, since names are not serialised.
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
    // The name need not be serialised: the only custom palette that is ever sent to a worker is the
    // one made from the `colors` option, and its name is fixed.
    /// The name that identifies the theme in options and in the `data-theme` attribute.
    #[cfg_attr(feature = "field", serde(skip, default = "own_name"))]
    pub(super) name: Name,
    /// The colour that the field is filled with behind the particles.
    pub(crate) background: Rgb,
    /// The colour of the cursor and of active controls.
    pub(crate) accent: Rgb,
    /// The colours of the particles.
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

    /// Returns whether the background is a light colour.
    pub(crate) fn is_light(&self) -> bool {
        self.background.is_light()
    }

    /// Returns whether the particle colours come from the embedding page's `colors` option, and so
    /// must be drawn as given, never mixed or brightened where particles overlap.
    pub(crate) fn is_exact(&self) -> bool {
        matches!(self.ramp, Ramp::Swatches { .. })
    }

    /// Returns whether particles are drawn additively, so that they add up to white where they
    /// gather.
    pub(crate) fn glows(&self) -> bool {
        !self.is_light() && !self.is_exact()
    }

    /// Returns the colour of the lines between particles.
    pub(crate) fn link_color(&self) -> Rgb {
        if self.is_exact() { self.color(0.0) } else { self.accent }
    }

    /// Returns the particle colour at `hue`, a position from 0 to 1 along the palette's range of
    /// colours.
    pub(crate) fn color(&self, hue: f32) -> Rgb {
        self.ramp.color(hue)
    }

    /// Returns the colour that highlights are mixed towards: white on a dark background, and black
    /// on a light one.
    pub(crate) fn peak(&self) -> Rgb {
        if self.is_light() { Rgb::BLACK } else { Rgb::WHITE }
    }
}
