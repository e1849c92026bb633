//! Colours: the built-in themes, and themes made from the colours that a host page supplies.

mod derive;
mod palette;
mod ramp;
mod rgb;

pub use derive::{CUSTOM_THEME_NAME, HostColors};
pub use palette::Palette;
pub use ramp::Ramp;
pub use rgb::{Css, Rgb};

use crate::tables::labels::{Argument, Label};
use crate::tables::text::Named;

/// Declares [`Theme`]. Each theme's title is the [`Label`] with the same name as its variant.
macro_rules! themes {
    ($($(#[$meta:meta])* $theme:ident = $palette:expr,)+) => {
        /// The colours of the field and the on-screen controls.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
        pub enum Theme {
            $($(#[$meta])* $theme,)+
            /// A theme with your own palette. Once it has been set, the theme control includes it
            /// in the themes that it cycles through.
            Custom(Palette),
        }

        impl Theme {
            /// The built-in themes, in the order that the theme control cycles through them.
            pub const ALL: &'static [Self] = &[$(Self::$theme),+];

            pub(crate) const fn palette(self) -> Palette {
                match self {
                    $(Self::$theme => $palette,)+
                    Self::Custom(palette) => palette,
                }
            }

            pub(crate) fn title(self) -> Argument {
                match self {
                    $(Self::$theme => Label::$theme.into(),)+
                    Self::Custom(_) if self.name() == CUSTOM_THEME_NAME => Label::Custom.into(),
                    Self::Custom(_) => Argument::Text(self.name().to_owned()),
                }
            }
        }
    };
}

themes! {
    /// Particles from green through blue to violet, on a dark background.
    #[default]
    Aurora = Palette::new("aurora", 0x060912, 0x6ee7d0, [0x2ff5b0, 0x2cc4ff, 0x7a74ff, 0xea6cff]),
    /// Particles from red through orange to pale gold, on a dark background.
    Ember = Palette::new("ember", 0x0d0606, 0xffb066, [0xff2a4a, 0xff6a24, 0xffac38, 0xffe9a8]),
    /// Particles from indigo through pink to peach, on a dark background.
    Orchid = Palette::new("orchid", 0x0b0614, 0xf59be0, [0x5f5cff, 0xb84dff, 0xff54a3, 0xffb070]),
    /// Particles from deep blue to ice blue, on a dark background.
    Abyss = Palette::new("abyss", 0x040a13, 0x6fd3ff, [0x2458ff, 0x149fff, 0x3fe0ff, 0xccfaff]),
    /// Particles from green to yellow, on a dark background.
    Firefly = Palette::new("firefly", 0x050b07, 0xc4ef6a, [0x12c08a, 0x62e046, 0xd2f03c, 0xffd970]),
    /// Grey particles on a dark background.
    Silver = Palette::new("silver", 0x08090b, 0xdfe3ec, [0x76819a, 0xa4aec2, 0xd5d9e2, 0xfff6e6]),
    /// Ink-like particles on a light background. Use this theme for a `transparent` field on a
    /// light page.
    Paper = Palette::new("paper", 0xf7f4ec, 0x2a3fb8, [0x0b6bcb, 0x5a35d0, 0xd0246c, 0xee6a14]),
}

impl Theme {
    /// Returns the name that identifies this theme in text, such as `"aurora"`. It is also the
    /// value of the `data-theme` attribute.
    pub const fn name(self) -> &'static str {
        self.palette().name
    }

    /// Returns the field's background colour as `0xRRGGBB`, so that a page can match it.
    pub const fn background(self) -> u32 {
        let [red, green, blue] = self.palette().background.0;
        u32::from_be_bytes([0, red, green, blue])
    }

    pub(crate) const fn custom_palette(self) -> Option<Palette> {
        if let Self::Custom(palette) = self { Some(palette) } else { None }
    }

    /// Returns the rule that sets the background and accent on sandbox roots that match `selector`.
    pub(crate) fn css_rule(self, selector: &str) -> String {
        let Palette { background, accent, .. } = self.palette();
        format!(
            "[data-particle-sandbox]{selector} {{ --_ground: {background}; --_tint: {accent}; }}\n"
        )
    }
}

impl Named for Theme {
    const VALUES: &'static [Self] = Self::ALL;

    fn as_name(self) -> &'static str {
        self.name()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stylesheet_is_made_from_the_themes() {
        let rules: String = Theme::ALL
            .iter()
            .map(|theme| theme.css_rule(&format!("[data-theme=\"{}\"]", theme.name())))
            .collect();
        let header = "/* Made from src/tables/theme by `UPDATE_EXPECT=1 cargo test`. */";
        expect_test::expect_file!["../../../style/sandbox/6-themes.css"]
            .assert_eq(&format!("{header}\n\n{rules}"));
    }
}
