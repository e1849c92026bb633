//! Makes a whole palette from a host's few colours. It works in Oklch, where equal steps look equal.

use color::{Oklab, Oklch, OpaqueColor, Srgb};

use super::{Palette, Ramp, Rgb, Theme};

type Lch = OpaqueColor<Oklch>;

/// The name of the theme that `colors` makes.
pub const OWN_NAME: &str = "custom";
/// A colour that is nearer to its ground than this, in Oklab, cannot be seen on it as a speck.
const LEAST_VISIBLE: f32 = 0.1;
/// No screen shows detail below this lightness, so all such colours count as black.
const BLACKEST: f32 = 0.18;
/// A colour that is moved to show is this much lighter than a dark ground, or darker than a light one.
const STANDING_OUT: f32 = 0.24;

/// Bounds on lightness, for a dark ground and then for a light one.
const PARTICLES: [(f32, f32); 2] = [(0.58, 1.0), (0.0, 0.68)];
const ACCENT: [(f32, f32); 2] = [(0.8, 1.0), (0.0, 0.44)];
const PANELS: [(f32, f32); 2] = [(0.0, 0.24), (0.94, 1.0)];

/// A host's colours, as the browser has read them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HostColors {
    pub colors: Vec<Rgb>,
    pub background: Option<Rgb>,
}

impl HostColors {
    /// The theme that `colors` makes, if there are any. Without `background`, it has that of `base`.
    pub fn own_theme(&self, base: Theme) -> Option<Theme> {
        self.palette(base.palette().background).map(Theme::Custom)
    }

    /// The palette of `colors`, if there are any. `ground` stands in for a missing `background`.
    fn palette(&self, ground: Rgb) -> Option<Palette> {
        let (&first, background) = (self.colors.first()?, self.background.unwrap_or(ground));
        let ramp = Ramp::of_swatches(&self.colors);
        Some(Palette { name: OWN_NAME, background, accent: first, ramp }.on(background))
    }
}

impl Palette {
    /// This palette on another ground.
    pub(crate) fn on(self, background: Rgb) -> Self {
        let ramp = match self.ramp {
            Ramp::Gradient(stops) => Ramp::Gradient(stops.map(|stop| stand_out(stop, background))),
            Ramp::Swatches { colors, count } => Ramp::Swatches {
                colors: colors.map(|color| made_visible(color, background)),
                count,
            },
        };
        let accent = within(self.accent, ACCENT[usize::from(background.is_light())]);
        Self { background, accent, ramp, ..self }
    }

    /// Whether a speck of `color` can be seen on the background.
    pub(crate) fn shows(&self, color: Rgb) -> bool {
        is_visible(color, self.background)
    }

    /// What the HUD's panels are made from: the background, unless no text could be read on that.
    pub(crate) fn panel_ground(&self) -> Rgb {
        within(self.background, PANELS[usize::from(self.is_light())])
    }
}

fn is_visible(color: Rgb, ground: Rgb) -> bool {
    let [color, ground] = [color, ground].map(|color| {
        lch(color).convert::<Oklab>().map(|lightness, a, b| [lightness.max(BLACKEST), a, b])
    });
    color.difference(ground) >= LEAST_VISIBLE
}

fn made_visible(color: Rgb, ground: Rgb) -> Rgb {
    if is_visible(color, ground) { color } else { stand_out(color, ground) }
}

fn stand_out(color: Rgb, ground: Rgb) -> Rgb {
    let (lightness, (least, most)) =
        (lch(ground).components[0], PARTICLES[usize::from(ground.is_light())]);
    let bounds = if ground.is_light() {
        (least, most.min(lightness - STANDING_OUT))
    } else {
        (least.max(lightness + STANDING_OUT), most)
    };
    within(color, bounds)
}

fn within(color: Rgb, (least, most): (f32, f32)) -> Rgb {
    let lightness = lch(color).components[0];
    if (least..=most).contains(&lightness) {
        return color;
    }
    rgb(lch(color).map(|_, chroma, hue| [lightness.max(least).min(most), chroma, hue]))
}

fn lch(Rgb([red, green, blue]): Rgb) -> Lch {
    OpaqueColor::<Srgb>::from_rgb8(red, green, blue).convert()
}

/// A colour that sRGB lacks gives up chroma, and keeps its lightness and hue.
fn rgb(color: Lch) -> Rgb {
    let duller =
        |share: u8| color.map(|l, c, h| [l, c * f32::from(share) / 32.0, h]).convert::<Srgb>();
    let exists = |color: &OpaqueColor<Srgb>| {
        color.components.iter().all(|channel| (-0.002..=1.002).contains(channel))
    };
    let shown = (0..=32).rev().map(duller).find(exists).unwrap_or_else(|| duller(0)).to_rgba8();
    Rgb([shown.r, shown.g, shown.b])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn contrast(a: Rgb, b: Rgb) -> f32 {
        let [a, b] = [a, b].map(|color| lch(color).relative_luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Every colour that a particle can have, in order.
    fn shown(colors: &[u32], ground: u32) -> Vec<Rgb> {
        let colors = colors.iter().copied().map(Rgb::hex).collect();
        let palette = HostColors { colors, background: None }.palette(Rgb::hex(ground)).unwrap();
        let mut shown: Vec<_> = (0..=100).map(|nth| palette.color(nth as f32 / 100.0)).collect();
        shown.dedup();
        shown
    }

    #[test]
    fn particles_have_the_given_colours_and_no_others() {
        for (colors, ground) in [
            (&[0xff5a36][..], 0x000000),
            (&[0xff0000, 0x0000ff], 0x060912),
            (&[0xffffff], 0x1db954),
            (&[0xffd700, 0x000000, 0x1db954], 0xffffff),
        ] {
            assert!(shown(colors, ground).into_iter().eq(colors.iter().copied().map(Rgb::hex)));
        }
    }

    #[test]
    fn a_colour_that_would_be_invisible_is_changed() {
        assert!(contrast(shown(&[0xfafafa], 0xffffff)[0], Rgb::WHITE) > 2.5);
        assert!(contrast(shown(&[0x181818], 0x000000)[0], Rgb::BLACK) > 2.5);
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
                // As the stylesheet mixes it, over the worst that the field can put behind it.
                let surface = if palette.is_light() {
                    palette.panel_ground().mix(Rgb::WHITE, 0.55)
                } else {
                    palette.panel_ground().mix(palette.accent.mix(Rgb::WHITE, 0.6), 0.06)
                };
                prop_assert!(contrast(palette.accent, surface.mix(palette.peak(), 0.12)) >= 4.5);
                prop_assert!((0..=10).all(|nth| palette.shows(palette.color(nth as f32 / 10.0))));
            }
        }
    }
}
