//! Reads a text node as the page has laid it out: word by word, each with its box in viewport
//! coordinates.

use js_sys::JsString;
use web_sys::{Element, Node, Range};

use super::scratch_canvas::ScratchCanvas;
use super::text_run::{TextRun, TextStyle};
use crate::browser::watch::Surface;
use crate::browser::watch::surface::rect_of;
use crate::engine::sim::Rect;

/// The most pieces of text, roughly words, that are read from a page element for the particles to
/// form. It limits the cost of reading the element again four times a second.
pub const MAX_RUNS: usize = 200;
/// The largest gap or vertical offset, in CSS pixels, at which two letters count as side by side.
const MAX_LETTER_GAP: f32 = 1.5;

/// A slice of a text node's content, with its position in the node.
#[derive(Clone, Copy)]
struct Span<'a> {
    text: &'a str,
    /// The offset of the slice in the node, in UTF-16 code units, as a DOM `Range` counts.
    start: u32,
}

/// Appends each visible word of `node` to `runs`, with its style and its box in the viewport.
/// `node` is a text node whose parent is `parent`. Returns `None` if the node is blank or cannot be
/// measured.
pub fn read_text(
    surface: &Surface,
    measuring_canvas: &ScratchCanvas,
    parent: &Element,
    node: &Node,
    runs: &mut Vec<TextRun>,
) -> Option<()> {
    let content = node.node_value().filter(|content| !content.trim().is_empty())?;
    let (range, style) = (surface.document().create_range().ok()?, style_of(surface, parent));
    let transform = surface.style_of(parent, "text-transform");
    let boxes_of = |span| boxes_of(&range, node, span);
    let mut start = 0;
    for piece in content.split_inclusive(|letter: char| letter.is_ascii_whitespace()) {
        if runs.len() >= MAX_RUNS {
            break;
        }
        let word = Span { text: piece.trim_ascii_end(), start };
        start += utf16_length(piece);
        let parts = match boxes_of(word)[..] {
            [] => continue,
            [bounds] => vec![(word, bounds)],
            // The word has several boxes, so it is broken over lines or changes direction.
            _ => unbroken_parts(word, boxes_of),
        };
        for (part, bounds) in parts {
            // A part is right-to-left if its first letter is on the right. A single letter takes
            // its element's direction.
            let is_right_to_left = match letters_of(part).next().map(boxes_of).as_deref() {
                Some([first]) if first.size().x + MAX_LETTER_GAP < bounds.size().x => {
                    first.centre().x > bounds.centre().x
                }
                _ => style.is_right_to_left,
            };
            let style = TextStyle { is_right_to_left, ..style.clone() };
            let text = transformed(part.text, &transform, part.start == word.start);
            runs.push(TextRun {
                metrics: style.measure(measuring_canvas, &text),
                text,
                style,
                bounds,
            });
        }
    }
    Some(())
}

/// Returns the computed text style of `element`, in the form that a canvas accepts.
fn style_of(surface: &Surface, element: &Element) -> TextStyle {
    let get = |property| surface.style_of(element, property);
    let caps = if get("font-variant-caps") == "small-caps" { "small-caps" } else { "" };
    let [slant, weight, size, family] =
        ["font-style", "font-weight", "font-size", "font-family"].map(get);
    TextStyle {
        font: format!("{slant} {caps} {weight} {size} {family}"),
        letter_spacing: get("letter-spacing").replace("normal", "0px"),
        color: without_alpha(&get("-webkit-text-fill-color")),
        is_right_to_left: get("direction") == "rtl",
    }
}

/// Removes the alpha from a computed CSS colour, because the host may be fading the text. Returns
/// `None` if the colour is fully transparent.
fn without_alpha(color: &str) -> Option<String> {
    let mark = if color.starts_with("rgba(") { ',' } else { '/' };
    match color.rsplit_once(mark) {
        Some((_, " 0)")) => None,
        Some((channels, _)) => Some(format!("{channels})")),
        None => Some(color.to_owned()),
    }
}

/// Applies the CSS `text-transform` value `transform` to `text`. It uses JavaScript's case
/// conversion, which keeps Unicode's case tables out of the wasm.
fn transformed(text: &str, transform: &str, begins_word: bool) -> String {
    let upper = |text: &str| String::from(JsString::from(text).to_upper_case());
    match (transform, text.chars().next()) {
        ("uppercase", _) => upper(text),
        ("lowercase", _) => JsString::from(text).to_lower_case().into(),
        ("capitalize", Some(first)) if begins_word => {
            let (first, rest) = text.split_at(first.len_utf8());
            upper(first) + rest
        }
        _ => text.to_owned(),
    }
}

/// Splits a `word` that wraps or changes direction into the parts whose letters are side by side.
/// Returns each part with its box.
fn unbroken_parts<'a>(
    word: Span<'a>,
    boxes_of: impl Fn(Span<'a>) -> Vec<Rect>,
) -> Vec<(Span<'a>, Rect)> {
    let mut parts: Vec<(Span, Rect)> = Vec::new();
    // These are the byte offsets in `word` of the current part and of the next letter.
    let (mut part_start, mut end) = (0, 0);
    for letter in letters_of(word) {
        let letter_start = end;
        end += letter.text.len();
        match (parts.last_mut(), boxes_of(letter).pop()) {
            (Some((part, bounds)), letter_box)
                if letter_box.is_none_or(|next| is_beside(*bounds, next)) =>
            {
                part.text = &word.text[part_start..end];
                *bounds = bounds.joined(letter_box.unwrap_or(*bounds));
            }
            (_, Some(bounds)) => {
                parts.push((letter, bounds));
                part_start = letter_start;
            }
            (_, None) => {}
        }
    }
    parts
}

/// Returns whether the box `letter` touches the box `run` on the same line.
fn is_beside(run: Rect, letter: Rect) -> bool {
    (run.min.y - letter.min.y).abs() < MAX_LETTER_GAP && run.grown(MAX_LETTER_GAP).overlaps(letter)
}

/// Splits `span` into one span for each `char`.
fn letters_of(span: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    span.text.split_inclusive(|_| true).scan(span.start, |start, text| {
        let letter = Span { text, start: *start };
        *start += utf16_length(text);
        Some(letter)
    })
}

/// Returns the boxes of `span` in viewport coordinates, one for each line and direction that it
/// has. Text that is not displayed has none.
fn boxes_of(range: &Range, node: &Node, span: Span) -> Vec<Rect> {
    // These calls fail only for an offset beyond the end of the node's text.
    _ = range.set_start(node, span.start);
    _ = range.set_end(node, span.start + utf16_length(span.text));
    let Some(list) = range.get_client_rects() else { return Vec::new() };
    let boxes = (0..).map_while(|nth| list.get(nth)).map(|rect| rect_of(&rect));
    boxes.filter(|bounds| bounds.size().area() > 0.0).collect()
}

fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}
