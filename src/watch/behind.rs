//! Works out the colour that lies behind a transparent field, from the backgrounds around it.

use super::Surface;
use super::swatch::{Swatch, split_list};
use crate::theme::Rgb;

const CLEAR: &str = "rgba(0, 0, 0, 0)";

/// One background, as computed CSS.
#[derive(Clone, Debug, PartialEq)]
pub enum Layer {
    Color(String),
    /// The colours of a gradient's stops.
    Gradient(Vec<String>),
    /// A picture, which cannot be read. Text of this colour is meant to show on it.
    Image {
        text: String,
    },
}

/// The backgrounds of the field and the elements around it, nearest first. This is cheap, so a
/// caller can see whether they have changed before it asks for [`color_of`] them.
pub fn layers(surface: &Surface) -> Vec<Layer> {
    let mut layers = Vec::new();
    for element in surface.ancestors() {
        let [image, color] =
            ["background-image", "background-color"].map(|name| surface.style_of(&element, name));
        layers.extend(split_list(&image).filter_map(gradient_stops).map(Layer::Gradient));
        if color != CLEAR {
            // Under a picture, a designer puts a colour like it.
            layers.push(Layer::Color(color));
        } else if image.contains("url(") {
            layers.push(Layer::Image { text: surface.style_of(&element, "color") });
        }
    }
    layers
}

/// What `layers` come to over `canvas`, the colour of a page that has no background.
pub fn color_of(layers: &[Layer], canvas: Rgb, surface: &Surface) -> Rgb {
    let read = |color: &String| Swatch::new(surface, color)?.read(surface);
    layers.iter().rev().fold(canvas, |under, layer| match layer {
        Layer::Color(color) => read(color).map_or(under, |(color, alpha)| under.mix(color, alpha)),
        Layer::Gradient(stops) => {
            // One with a clear stop is a pattern or a glow, through which what is under it shows.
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

/// Every colour is a function once it is computed, and is the first word of its stop.
fn gradient_stops(image: &str) -> Option<Vec<String>> {
    let arguments = image.split_once("gradient(")?.1.trim_end().strip_suffix(')')?;
    let color = |stop: &str| {
        let (name, rest) = stop.trim().split_once('(')?;
        let is_color = name != "calc" && !name.contains(' ');
        is_color.then_some(format!("{name}({})", rest.split_once(')')?.0))
    };
    Some(split_list(arguments).filter_map(color).collect::<Vec<_>>())
        .filter(|stops| !stops.is_empty())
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
