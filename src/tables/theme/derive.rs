//! Derives a whole palette from the host's few colours, and keeps them visible on the background.

use color::{LinearSrgb, Oklab, OpaqueColor};

use super::{Palette, Ramp, Rgb, Theme};
use crate::tables::platform::power;

/// Colours are adjusted in Oklab, where equal steps look equal. Lightness runs from 0 to 1.
type Lab = OpaqueColor<Oklab>;

/// The name of the theme that is made from the `colors` option.
pub const CUSTOM_THEME_NAME: &str = "custom";
/// The smallest Oklab distance from the background at which a particle can be seen.
const MIN_VISIBLE_DISTANCE: f32 = 0.1;
/// Screens show no detail below this, so all darker colours count as black.
const BLACK_LIGHTNESS: f32 = 0.18;
/// Between the background and an adjusted particle colour.
const MIN_LIGHTNESS_GAP: f32 = 0.24;

/// `(min, max)` on a dark background, and then on a light one. So are the next two.
const PARTICLE_LIGHTNESS: [(f32, f32); 2] = [(0.58, 1.0), (0.0, 0.68)];
const ACCENT_LIGHTNESS: [(f32, f32); 2] = [(0.8, 1.0), (0.0, 0.44)];
const PANEL_LIGHTNESS: [(f32, f32); 2] = [(0.0, 0.24), (0.94, 1.0)];

/// The host's `colors` and `background` options, resolved by the browser. Invalid ones are unset.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HostColors {
    pub colors: Vec<Rgb>,
    /// Or else the page's colour behind a transparent backdrop. `None` keeps the theme's own.
    pub background: Option<Rgb>,
}

impl HostColors {
    /// Returns `None` if there are no `colors`. The background defaults to that of `base`.
    pub fn custom_theme(&self, base: Theme) -> Option<Theme> {
        self.palette(base.palette().background).map(Theme::Custom)
    }

    fn palette(&self, fallback: Rgb) -> Option<Palette> {
        let (&first, background) = (self.colors.first()?, self.background.unwrap_or(fallback));
        let ramp = Ramp::of_swatches(&self.colors);
        Some(Palette { name: CUSTOM_THEME_NAME, background, accent: first, ramp }.on(background))
    }
}

impl Palette {
    /// Adjusts the colours to show on `background`. Exact ones change only if they would not.
    pub(crate) fn on(self, background: Rgb) -> Self {
        let ramp = match self.ramp {
            Ramp::Gradient(stops) => {
                Ramp::Gradient(stops.map(|stop| with_contrast(stop, background)))
            }
            Ramp::Swatches { colors, count } => Ramp::Swatches {
                colors: colors.map(|color| made_visible(color, background)),
                count,
            },
        };
        let accent =
            clamp_lightness(self.accent, ACCENT_LIGHTNESS[usize::from(background.is_light())]);
        Self { background, accent, ramp, ..self }
    }

    /// Mixes a gradient's colours with this share of the background. Exact ones stay as they are.
    pub(crate) fn paled(mut self, share: f32) -> Self {
        if let Ramp::Gradient(stops) = &mut self.ramp {
            *stops = stops.map(|stop| stop.mix(self.background, share));
        }
        self
    }

    pub(crate) fn shows(&self, color: Rgb) -> bool {
        is_visible(color, self.background)
    }

    /// The background, made darker or lighter if text could not be read on it.
    pub(crate) fn panel_background(&self) -> Rgb {
        clamp_lightness(self.background, PANEL_LIGHTNESS[usize::from(self.is_light())])
    }
}

fn is_visible(color: Rgb, background: Rgb) -> bool {
    let [color, background] = [color, background]
        .map(|color| lab(color).map(|lightness, a, b| [lightness.max(BLACK_LIGHTNESS), a, b]));
    color.difference(background) >= MIN_VISIBLE_DISTANCE
}

fn made_visible(color: Rgb, background: Rgb) -> Rgb {
    if is_visible(color, background) { color } else { with_contrast(color, background) }
}

fn with_contrast(color: Rgb, background: Rgb) -> Rgb {
    let (lightness, (least, most)) =
        (lab(background).components[0], PARTICLE_LIGHTNESS[usize::from(background.is_light())]);
    let bounds = if background.is_light() {
        (least, most.min(lightness - MIN_LIGHTNESS_GAP))
    } else {
        (least.max(lightness + MIN_LIGHTNESS_GAP), most)
    };
    clamp_lightness(color, bounds)
}

fn clamp_lightness(color: Rgb, (least, most): (f32, f32)) -> Rgb {
    let lightness = lab(color).components[0];
    if (least..=most).contains(&lightness) {
        return color;
    }
    rgb(lab(color).map(|_, a, b| [lightness.max(least).min(most), a, b]))
}

/// The crate's own sRGB curve would add a power function to the download.
fn lab(Rgb(channels): Rgb) -> Lab {
    let linear = channels.map(|channel| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => power((light + 0.055) / 1.055, 2.4),
    });
    OpaqueColor::<LinearSrgb>::new(linear).convert()
}

/// A colour outside the sRGB gamut loses chroma until it fits, and keeps its lightness and hue.
fn rgb(color: Lab) -> Rgb {
    let duller = |share: u8| {
        let share = f32::from(share) / 32.0;
        color.map(|lightness, a, b| [lightness, a * share, b * share]).convert::<LinearSrgb>()
    };
    let is_in_gamut = |color: &OpaqueColor<LinearSrgb>| {
        color.components.iter().all(|channel| (-0.0002..=1.005).contains(channel))
    };
    let shown = (0..=32).rev().map(duller).find(is_in_gamut).unwrap_or_else(|| duller(0));
    Rgb(shown.components.map(|linear| {
        let level = if linear <= 0.003_130_8 {
            12.92 * linear
        } else {
            1.055 * power(linear, 1.0 / 2.4) - 0.055
        };
        (level * 255.0).round() as u8
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// The WCAG ratio, from 1 to 21.
    fn contrast(a: Rgb, b: Rgb) -> f32 {
        let [a, b] = [a, b].map(|color| lab(color).relative_luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Returns every colour that a particle can have, in order along the ramp.
    fn shown(colors: &[u32], background: u32) -> Vec<Rgb> {
        let colors = colors.iter().copied().map(Rgb::hex).collect();
        let palette =
            HostColors { colors, background: None }.palette(Rgb::hex(background)).unwrap();
        let mut shown: Vec<_> = (0..=100).map(|nth| palette.color(nth as f32 / 100.0)).collect();
        shown.dedup();
        shown
    }

    #[test]
    fn particles_have_the_given_colours_and_no_others() {
        for (colors, background) in [
            (&[0xff5a36][..], 0x000000),
            (&[0xff0000, 0x0000ff], 0x060912),
            (&[0xffffff], 0x1db954),
            (&[0xffd700, 0x000000, 0x1db954], 0xffffff),
        ] {
            assert!(shown(colors, background).into_iter().eq(colors.iter().copied().map(Rgb::hex)));
        }
    }

    #[test]
    fn a_colour_that_would_be_invisible_is_changed() {
        assert!(contrast(shown(&[0xfafafa], 0xffffff)[0], Rgb::WHITE) > 2.5);
        assert!(contrast(shown(&[0x181818], 0x000000)[0], Rgb::BLACK) > 2.5);
    }

    /// Returns the percentages in the stylesheet's declarations of `property`, as shares.
    fn shares_in_stylesheet(property: &str) -> Vec<f32> {
        include_str!("../../../style/sandbox/1-base.css")
            .lines()
            .filter_map(|line| line.trim().strip_prefix(property)?.strip_prefix(':'))
            .flat_map(|value| value.split([' ', ',']))
            .filter_map(|word| word.strip_suffix('%'))
            .map(|percent| percent.parse::<f32>().unwrap() / 100.0)
            .collect()
    }

    /// A HUD panel over the worst colour that the field can draw, mixed as the stylesheet mixes it.
    fn panel_over_peak(palette: &Palette) -> Rgb {
        let [dark_base, tint, light_base] = shares_in_stylesheet("--_surface").try_into().unwrap();
        let [opacity] = shares_in_stylesheet("--_panel").try_into().unwrap();
        let surface = if palette.is_light() {
            Rgb::WHITE.mix(palette.panel_background(), light_base)
        } else {
            Rgb::WHITE.mix(palette.accent, tint).mix(palette.panel_background(), dark_base)
        };
        palette.peak().mix(surface, opacity)
    }

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn any_colours_stand_out_and_give_a_hud_that_can_be_read(
            colors in prop::collection::vec(any::<[u8; 3]>().prop_map(Rgb), 1..=6),
            background in any::<[u8; 3]>().prop_map(Rgb),
        ) {
            let own = HostColors { colors, background: Some(background) }.palette(Rgb::BLACK).unwrap();
            for palette in [own, Theme::Aurora.palette().on(background), Theme::Paper.palette().on(background)] {
                prop_assert!(contrast(palette.accent, panel_over_peak(&palette)) >= 4.5);
                prop_assert!((0..=10).all(|nth| palette.shows(palette.color(nth as f32 / 10.0))));
            }
        }
    }
}
