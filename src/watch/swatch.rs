//! Has the browser read a CSS colour.
//!
//! The colour is the background of a hidden element in the field, where `var()` and `light-dark()`
//! mean what they do on the page. No event tells of a change of style, but one ends a transition.

use web_sys::{EventTarget, HtmlElement};

use super::Surface;
use crate::theme::Rgb;

const STYLE: &str = "position: absolute; color: inherit; visibility: hidden; forced-color-adjust: none; transition: none !important";
/// Important, to outrank a host's rule against all transitions.
const CHILD_STYLE: &str =
    "background-color: inherit !important; transition: background-color 1ms, color 1ms !important";

/// It leaves the document when it is dropped.
pub struct Swatch(HtmlElement);

impl Swatch {
    pub fn new(surface: &Surface, color: &str) -> Option<Self> {
        let swatch = Self(surface.append(surface.root(), STYLE)?);
        swatch.0.set_class_name("ps-swatch");
        // Whatever space a colour is given in, this mix is read back in sRGB.
        let mix = format!("color-mix(in srgb, {color}, {color})");
        swatch.0.style().set_property_with_priority("background-color", &mix, "important").ok()?;
        // The child has the transition, so that the parent always reads as the colour that is in force.
        surface.append(&swatch.0, CHILD_STYLE)?;
        Some(swatch)
    }

    /// Gets `transitionend` when the colour changes, or the page's text colour does.
    pub fn target(&self) -> &EventTarget {
        &self.0
    }

    /// The colour and its alpha. `None` if it is wholly clear, as one is that the browser cannot read.
    pub fn read(&self, surface: &Surface) -> Option<(Rgb, f32)> {
        parse_srgb(&surface.style_of(&self.0, "background-color"))
    }
}

impl Drop for Swatch {
    fn drop(&mut self) {
        self.0.remove();
    }
}

/// Splits at the commas that are in no brackets.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    })
    .filter(|color| !color.trim().is_empty())
}

/// Reads `color(srgb 1 0.5 0 / 0.8)`.
fn parse_srgb(text: &str) -> Option<(Rgb, f32)> {
    let words = text.strip_prefix("color(srgb")?.split([' ', '/', ')']);
    let mut numbers =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().unwrap_or(0.0_f32));
    let channels = [numbers.next()?, numbers.next()?, numbers.next()?];
    let alpha = numbers.next().unwrap_or(1.0);
    (alpha > 0.0).then(|| (Rgb(channels.map(|channel| (channel * 255.0).round() as u8)), alpha))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_split_outside_its_functions() {
        let colors: Vec<_> = split_list("red,light-dark(rgb(1, 2, 3), var(--a, blue)),").collect();
        assert_eq!(colors, ["red", "light-dark(rgb(1, 2, 3), var(--a, blue))"]);
    }

    #[test]
    fn a_wide_colour_is_clipped_and_a_clear_one_is_none() {
        assert_eq!(parse_srgb("color(srgb 1.09 0.4 -0.15 / 0.5)"), Some((Rgb::hex(0xff6600), 0.5)));
        assert_eq!(
            [parse_srgb("color(srgb 0 0 0 / 0)"), parse_srgb("rgba(0, 0, 0, 0)")],
            [None; 2]
        );
    }
}
