//! Estimates the colour behind a transparent field, from its ancestors' CSS backgrounds.

use super::Surface;
use super::surface::computed;
use super::swatch::{Swatch, split_list};
use crate::tables::theme::Rgb;

const TRANSPARENT: &str = "rgba(0, 0, 0, 0)";

/// One CSS background behind the field. Its colours are computed CSS values.
#[derive(Clone, Debug, PartialEq)]
pub enum Layer {
    Color(String),
    /// The colours of its stops.
    Gradient(Vec<String>),
    /// Its pixels cannot be read. The element's text is meant to be legible on it, so the image is
    /// taken to be dark if the text is light, and the reverse.
    Image {
        /// The text's colour.
        text: String,
    },
}

/// Nearest first. This is cheap, so a caller can check for a change before it calls [`color_of`].
pub fn layers(surface: &Surface) -> Vec<Layer> {
    let mut layers = Vec::new();
    // A sandbox that has just become transparent has its own background until it is next rendered.
    let is_stale = surface.root().matches("[data-particle-sandbox]:not([data-transparent])");
    for element in surface.ancestors().skip((is_stale == Ok(true)).into()) {
        let [image, color] =
            ["background-image", "background-color"].map(|name| computed(&element, name));
        layers.extend(split_list(&image).filter_map(gradient_stops).map(Layer::Gradient));
        if color != TRANSPARENT {
            // The colour stands in for any image over it, as designers pick a similar one.
            layers.push(Layer::Color(color));
        } else if image.contains("url(") {
            layers.push(Layer::Image { text: computed(&element, "color") });
        }
    }
    layers
}

/// Composites `layers` over `canvas`, the colour of a page that has no background.
pub fn color_of(layers: &[Layer], canvas: Rgb, surface: &Surface) -> Rgb {
    let read = |color: &String| Swatch::new(surface, color)?.read();
    layers.iter().rev().fold(canvas, |under, layer| match layer {
        Layer::Color(color) => read(color).map_or(under, |(color, alpha)| under.mix(color, alpha)),
        Layer::Gradient(stops) => {
            // A gradient with a transparent stop is a pattern or a glow, and is skipped.
            let stops: Option<Vec<_>> = stops.iter().map(read).collect();
            stops.map_or(under, |stops| {
                mean(stops.iter().map(|&(color, alpha)| under.mix(color, alpha)))
            })
        }
        Layer::Image { text } => match read(text) {
            Some((text, _)) if text.is_light() => Rgb::BLACK,
            _ => Rgb::WHITE,
        },
    })
}

fn mean(colors: impl Iterator<Item = Rgb>) -> Rgb {
    colors
        .zip(1_u16..)
        .fold(Rgb::BLACK, |mean, (color, count)| mean.mix(color, 1.0 / f32::from(count)))
}

/// Relies on every computed colour being a function, such as `rgb(...)`, at the start of its stop.
fn gradient_stops(image: &str) -> Option<Vec<String>> {
    let arguments = image.split_once("gradient(")?.1.trim_end().strip_suffix(')')?;
    let color = |stop: &str| {
        let (name, rest) = stop.trim().split_once('(')?;
        let is_color = name != "calc" && !name.contains(' ');
        is_color.then_some(format!("{name}({})", rest.split_once(')')?.0))
    };
    let stops: Vec<_> = split_list(arguments).filter_map(color).collect();
    if stops.is_empty() { None } else { Some(stops) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_colours_of_a_gradient_are_found_among_its_angles_and_places() {
        let image = "radial-gradient(at calc(50% + 1px) 0%, rgb(1, 2, 3) 10%, oklch(0.5 0.1 20) calc(9% + 1px))";
        assert_eq!(gradient_stops(image).unwrap(), ["rgb(1, 2, 3)", "oklch(0.5 0.1 20)"]);
        assert_eq!([gradient_stops("none"), gradient_stops("url(\"a.png\")")], [None, None]);
    }
}
