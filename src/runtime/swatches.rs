//! Has the browser read the host's colours, and say when they change.
//!
//! Each colour is the background of a hidden element in the sandbox, where `var()` and `light-dark()`
//! mean what they do on the page. No event tells of a change of style, but one ends a transition.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::engine::Engine;
use super::{Elements, Session, warn};
use crate::options::Options;
use crate::text::quoted;
use crate::theme::{HostColors, Rgb};

const MOST_COLORS: usize = 6;
/// Important, to outrank a host's rule against all transitions.
const WATCHER_STYLE: &str =
    "background-color: inherit !important; transition: background-color 1ms, color 1ms !important";

/// The colours of one option.
struct Swatch {
    name: &'static str,
    most: usize,
    text: Option<String>,
    samples: Vec<(HtmlElement, EventListener)>,
    has_warned: bool,
}

pub struct Swatches {
    colors: Swatch,
    background: Swatch,
}

impl Swatches {
    pub fn new(session: &Session, options: &Options) -> Self {
        Self {
            colors: Swatch::new(session, "colors", MOST_COLORS, options.colors.clone()),
            background: Swatch::new(session, "background", 1, options.background.clone()),
        }
    }

    /// Outside a document, nothing has a style.
    pub fn read(&mut self, elements: &Elements) -> Option<HostColors> {
        elements.root.is_connected().then(|| HostColors {
            colors: self.colors.read(elements),
            background: self.background.read(elements).pop(),
        })
    }
}

impl Engine {
    pub(super) fn follow_color_options(&mut self, session: &Session) {
        let (options, Swatches { colors, background }) = (self.model.options(), &mut self.swatches);
        let restated = colors.follow(session, &options.colors);
        if background.follow(session, &options.background) || restated {
            self.read_colors(session.elements(), restated);
        }
    }

    pub(super) fn read_colors(&mut self, elements: &Elements, restated: bool) {
        if let Some(colors) = self.swatches.read(elements) {
            self.model.set_host_colors(colors, restated);
        }
    }
}

impl Swatch {
    fn new(session: &Session, name: &'static str, most: usize, text: Option<String>) -> Self {
        let colors = text.iter().flat_map(|text| split_list(text)).take(most + 1);
        let samples = colors.filter_map(|color| add_sample(session, color)).collect();
        Self { name, most, text, samples, has_warned: false }
    }

    /// Returns whether that is a change.
    fn follow(&mut self, session: &Session, text: &Option<String>) -> bool {
        let changed = self.text != *text;
        if changed {
            *self = Self::new(session, self.name, self.most, text.clone());
        }
        changed
    }

    /// None, unless all are good.
    fn read(&mut self, elements: &Elements) -> Vec<Rgb> {
        let read = |(sample, _): &(HtmlElement, _)| {
            parse_srgb(&elements.style_of(sample, "background-color")?)
        };
        let colors = self
            .samples
            .iter()
            .map(read)
            .collect::<Option<Vec<_>>>()
            .filter(|colors| colors.len() <= self.most);
        if colors.is_none() && !std::mem::replace(&mut self.has_warned, true) {
            let accepts = if self.most == 1 {
                "a CSS colour"
            } else {
                "one to six CSS colours, separated by commas"
            };
            let (name, text) = (self.name, quoted(self.text.as_deref().unwrap_or_default()));
            warn(&format!(
                "Option \"{name}\" cannot be {text}, so it has its default. It accepts {accepts}."
            ));
        }
        colors.unwrap_or_default()
    }
}

impl Drop for Swatch {
    fn drop(&mut self) {
        self.samples.iter().for_each(|(sample, _)| sample.remove());
    }
}

fn add_sample(session: &Session, color: &str) -> Option<(HtmlElement, EventListener)> {
    let elements = session.elements();
    let make =
        || elements.document().create_element("i").ok().map(JsCast::unchecked_into::<HtmlElement>);
    // The child has the transition, so that the parent always reads as the colour that is in force.
    let (sample, watcher) = (make()?, make()?);
    sample.set_class_name("ps-swatch");
    // Whatever space a colour is given in, this mix is read back in sRGB.
    let mix = format!("color-mix(in srgb, {color}, {color})");
    sample.style().set_property_with_priority("background-color", &mix, "important").ok()?;
    watcher.style().set_css_text(WATCHER_STYLE);
    sample.append_child(&watcher).ok()?;
    elements.root.append_child(&sample).ok()?;
    let listener = session.listen(&sample, "transitionend", |session, event| {
        event.stop_propagation();
        _ = session.update(|engine| engine.read_colors(session.elements(), false));
    });
    Some((sample, listener))
}

/// At the commas that are in no brackets.
fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    })
    .filter(|color| !color.trim().is_empty())
}

/// Reads `color(srgb 1 0.5 0 / 0.8)`. A colour that the browser did not understand is transparent.
fn parse_srgb(text: &str) -> Option<Rgb> {
    let mut numbers = text
        .strip_prefix("color(srgb")?
        .split([' ', '/', ')'])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().unwrap_or(0.0_f32));
    let channels = [numbers.next()?, numbers.next()?, numbers.next()?];
    (numbers.next() != Some(0.0))
        .then(|| Rgb(channels.map(|channel| (channel * 255.0).round() as u8)))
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
        assert_eq!(parse_srgb("color(srgb 1.09 0.4 -0.15 / 0.5)"), Some(Rgb::hex(0xff6600)));
        assert_eq!(
            [parse_srgb("color(srgb 0 0 0 / 0)"), parse_srgb("rgba(0, 0, 0, 0)")],
            [None; 2]
        );
    }
}
