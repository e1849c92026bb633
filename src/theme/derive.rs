//! Makes a whole palette from a host's few colours. It works in Oklch, where equal steps look equal.

use color::{HueDirection, Oklch, OpaqueColor, Srgb};

use super::{Palette, Ramp, Rgb, Theme};

type Lch = OpaqueColor<Oklch>;

/// The name of the theme that `colors` makes.
pub const OWN_NAME: &str = "custom";
/// One colour is spread to its neighbours: by so many degrees of hue, and so much lightness.
const SPREAD: (f32, f32) = (24.0, 0.11);
/// Below this chroma a colour is a grey, whose hue means nothing.
const GREY: f32 = 0.02;
/// Particles are at least this much lighter than a dark ground, or darker than a light one.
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
        let fitted = |&color: &Rgb| lch(stand_out(color, background));
        let mut keys: Vec<_> = self.colors.iter().map(fitted).collect();
        if let [only] = keys[..] {
            let neighbour =
                |side: f32| only.map(|l, c, h| [l + side * SPREAD.1, c, h + side * SPREAD.0]);
            keys = vec![neighbour(-1.0), only, neighbour(1.0)];
        }
        Some(Palette { name: OWN_NAME, background, accent: first, ramp: blend(&keys) }.fitted())
    }
}

impl Palette {
    /// This palette on another ground.
    pub(crate) fn on(self, background: Rgb) -> Self {
        Self { background, ..self }.fitted()
    }

    /// With a picture's colours, changed only as far as they must be to show.
    pub(crate) fn with_ramp(self, ramp: Ramp) -> Self {
        Self { ramp: ramp.map(|color| stand_out(color, self.background)), ..self }
    }

    /// What the HUD's panels are made from: the background, unless no text could be read on that.
    pub(crate) fn panel_ground(&self) -> Rgb {
        within(self.background, PANELS[usize::from(self.is_light())])
    }

    fn fitted(self) -> Self {
        let accent = within(self.accent, ACCENT[usize::from(self.is_light())]);
        Self { accent, ramp: self.ramp.map(|color| stand_out(color, self.background)), ..self }
    }
}

/// Every key is a stop, so that the host's own colours are there exactly.
fn blend(keys: &[Lch]) -> Ramp {
    let between = (Ramp::MOST_STOPS - 1) / (keys.len() - 1);
    let leg = |pair: &[Lch]| {
        let with_hue = |own: Lch, other: Lch| {
            if own.components[1] < GREY { own.map_hue(|_| other.components[2]) } else { own }
        };
        let (from, to) = (with_hue(pair[0], pair[1]), with_hue(pair[1], pair[0]));
        (0..between)
            .map(move |nth| from.lerp(to, nth as f32 / between as f32, HueDirection::Shorter))
    };
    let stops: Vec<_> =
        keys.windows(2).flat_map(leg).chain(keys.last().copied()).map(rgb).collect();
    Ramp::new(&stops)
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

    fn on_black(colors: &[u32]) -> Palette {
        let colors = colors.iter().copied().map(Rgb::hex).collect();
        HostColors { colors, background: None }.palette(Rgb::BLACK).unwrap()
    }

    #[test]
    fn one_colour_is_at_the_middle_of_a_ramp_of_its_neighbours() {
        let palette = on_black(&[0xff6600]);
        assert_eq!(palette.color(0.5), Rgb::hex(0xff6600));
        let [first, last] = [0.0, 1.0].map(|hue| lch(palette.color(hue)).components);
        assert!(last[0] - first[0] > 0.2 && last[2] - first[2] > 45.0, "{first:?} to {last:?}");
    }

    #[test]
    fn two_colours_are_the_ends_of_a_ramp_with_no_grey_middle() {
        let palette = on_black(&[0x3b82f6, 0xfacc15]);
        assert_eq!([0.0, 1.0].map(|hue| palette.color(hue)), [0x3b82f6, 0xfacc15].map(Rgb::hex));
        assert!(lch(palette.color(0.5)).components[1] > 0.1);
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
                prop_assert!((0..=10).all(|nth| contrast(palette.color(nth as f32 / 10.0), background) > 1.7));
            }
        }
    }
}
