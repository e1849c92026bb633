use super::rgb::Rgb;
use crate::text::Named;

/// The colours of the field and the HUD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Green through blue to violet.
    #[default]
    Aurora,
    /// Red through orange to pale gold.
    Ember,
    /// Indigo through pink to peach.
    Orchid,
    /// Deep blue to ice.
    Abyss,
    /// Green to yellow.
    Firefly,
    /// Greys.
    Silver,
    /// Inks on a light ground. With `transparent`, this is the one for a light page.
    Paper,
    /// A host's own colours. Once given, it joins the cycle of the theme control.
    Custom(Palette),
}

impl Theme {
    /// The built-in themes, in the order that they cycle.
    pub const ALL: &'static [Self] = &[
        Self::Aurora,
        Self::Ember,
        Self::Orchid,
        Self::Abyss,
        Self::Firefly,
        Self::Silver,
        Self::Paper,
    ];

    /// The name by which text refers to this theme, and the value of `data-theme`.
    pub const fn name(self) -> &'static str {
        self.palette().name
    }

    /// The colour of the field, as `0xRRGGBB`, for a page that wants to match it.
    pub const fn background(self) -> u32 {
        let [red, green, blue] = self.palette().background.0;
        u32::from_be_bytes([0, red, green, blue])
    }

    // The stylesheet repeats each background and accent, for pages rendered on a server.
    pub(crate) const fn palette(self) -> Palette {
        let (name, background, accent, ramp) = match self {
            Self::Aurora => {
                ("aurora", 0x060912, 0x6ee7d0, [0x2ff5b0, 0x2cc4ff, 0x7a74ff, 0xea6cff])
            }
            Self::Ember => ("ember", 0x0d0606, 0xffb066, [0xff2a4a, 0xff6a24, 0xffac38, 0xffe9a8]),
            Self::Orchid => {
                ("orchid", 0x0b0614, 0xf59be0, [0x5f5cff, 0xb84dff, 0xff54a3, 0xffb070])
            }
            Self::Abyss => ("abyss", 0x040a13, 0x6fd3ff, [0x2458ff, 0x149fff, 0x3fe0ff, 0xccfaff]),
            Self::Firefly => {
                ("firefly", 0x050b07, 0xc4ef6a, [0x12c08a, 0x62e046, 0xd2f03c, 0xffd970])
            }
            Self::Silver => {
                ("silver", 0x08090b, 0xdfe3ec, [0x76819a, 0xa4aec2, 0xd5d9e2, 0xfff6e6])
            }
            Self::Paper => ("paper", 0xf7f4ec, 0x2a3fb8, [0x0b6bcb, 0x5a35d0, 0xd0246c, 0xee6a14]),
            Self::Custom(palette) => return palette,
        };
        Palette::new(name, background, accent, ramp)
    }

    /// The theme after this one. A host's `custom` palette comes after the last built-in.
    pub(crate) fn next(self, custom: Option<Palette>) -> Self {
        let mut rest = Self::ALL
            .iter()
            .copied()
            .chain(custom.map(Self::Custom))
            .skip_while(|&theme| theme != self);
        rest.nth(1).unwrap_or_default()
    }
}

impl Named for Theme {
    const VALUES: &'static [Self] = Self::ALL;

    fn as_name(self) -> &'static str {
        self.name()
    }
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
pub struct Palette {
    name: &'static str,
    pub(crate) background: Rgb,
    pub(crate) accent: Rgb,
    ramp: [Rgb; 4],
}

impl Palette {
    /// Colours are `0xRRGGBB`. Particles take theirs from along `ramp`. The `accent` marks the
    /// cursor and active controls, so it needs a contrast of 4.5 to 1 with the `background`. A light
    /// background gets dark text, and particles that darken it as ink does.
    pub const fn new(name: &'static str, background: u32, accent: u32, ramp: [u32; 4]) -> Self {
        let [first, second, third, fourth] = ramp;
        let ramp = [Rgb::hex(first), Rgb::hex(second), Rgb::hex(third), Rgb::hex(fourth)];
        Self { name, background: Rgb::hex(background), accent: Rgb::hex(accent), ramp }
    }

    pub(crate) fn is_light(&self) -> bool {
        self.background.is_light()
    }

    /// The colour at `hue`, from 0 to 1 along the ramp.
    pub(crate) fn color(&self, hue: f32) -> Rgb {
        let place = hue.clamp(0.0, 1.0) * 3.0;
        let stop = (place as usize).min(2);
        self.ramp[stop].mix(self.ramp[stop + 1], place - stop as f32)
    }

    /// What the hottest things tend to.
    pub(crate) fn peak(&self) -> Rgb {
        if self.is_light() { Rgb::BLACK } else { Rgb::WHITE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cycle_visits_every_theme_and_the_hosts_own() {
        let custom = Palette::new("brand", 0, 0xffffff, [0xff0000; 4]);
        assert_eq!(Theme::Aurora.next(None), Theme::Ember);
        assert_eq!(Theme::Paper.next(None), Theme::Aurora);
        assert_eq!(Theme::Paper.next(Some(custom)), Theme::Custom(custom));
        assert_eq!(Theme::Custom(custom).next(Some(custom)), Theme::Aurora);
    }

    #[test]
    fn the_stylesheet_has_each_themes_colours() {
        for theme in Theme::ALL {
            let Palette { name, background, accent, .. } = theme.palette();
            let [background, accent] =
                [background, accent].map(|color| color.css(1.0).as_str()[..7].to_owned());
            let rule = format!(
                "[data-theme=\"{name}\"] {{ --_ground: {background}; --_tint: {accent}; }}"
            );
            assert!(
                include_str!("../../style/sandbox/1-base.css").contains(&rule),
                "missing: {rule}"
            );
        }
    }
}
