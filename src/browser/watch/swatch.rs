//! Resolves a CSS colour to sRGB by having the browser compute it.

use web_sys::{EventTarget, HtmlElement};

use super::Surface;
use super::surface::computed;
use crate::tables::text::parse_number;
use crate::tables::theme::Rgb;

/// It has no transition, so its computed colour is always the final one.
const STYLE: &str = "position: absolute; color: inherit; visibility: hidden; forced-color-adjust: none; transition: none !important";
/// No event fires when a computed style changes, so a 1 ms transition gives a `transitionend`. It
/// is `!important` to override a host's rule that disables all transitions.
const CHILD_STYLE: &str =
    "background-color: inherit !important; transition: background-color 1ms, color 1ms !important";

/// A hidden element with a CSS colour as its background. It is inside the component, where `var()`
/// and `light-dark()` mean what they do on the page.
pub struct Swatch(HtmlElement);

impl Swatch {
    pub fn new(surface: &Surface, color: &str) -> Option<Self> {
        let swatch = Self(surface.append(surface.root(), STYLE)?);
        swatch.0.set_class_name("ps-swatch");
        // Mixing a colour with itself makes the browser report it in sRGB, however it was written.
        let mix = format!("color-mix(in srgb, {color}, {color})");
        swatch.0.style().set_property_with_priority("background-color", &mix, "important").ok()?;
        // The transition is on a child, so that the parent is never read in mid-transition.
        surface.append(&swatch.0, CHILD_STYLE)?;
        Some(swatch)
    }

    /// Receives `transitionend` when the swatch's colour, or the page's text colour, changes.
    pub fn target(&self) -> &EventTarget {
        &self.0
    }

    /// Returns the colour and its alpha. `None` if it is fully transparent, as an invalid one is.
    pub fn read(&self) -> Option<(Rgb, f32)> {
        parse_srgb(&computed(&self.0, "background-color"))
    }
}

impl Drop for Swatch {
    fn drop(&mut self) {
        self.0.remove();
    }
}

/// Splits at the commas that are outside parentheses.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    })
    .filter(|color| !color.trim().is_empty())
}

/// Parses a computed colour such as `color(srgb 1 0.5 0 / 0.8)`.
fn parse_srgb(text: &str) -> Option<(Rgb, f32)> {
    let words = text.strip_prefix("color(srgb")?.split([' ', '/', ')']);
    let mut numbers =
        words.filter(|word| !word.is_empty()).map(|word| parse_number(word).unwrap_or(0.0) as f32);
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
