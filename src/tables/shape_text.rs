//! Limits the length of the text that the particles can form.

use super::graphemes::grapheme_lengths;

/// The most characters in the text that the particles form, counted as grapheme clusters: a flag, a
/// family emoji or a letter with its accents is one character.
pub const LONGEST_SHAPE_TEXT: usize = 80;
/// The most bytes in the text that the particles form. One character may carry any number of
/// accents, so a limit on characters alone would not keep the text small enough for a scene.
const MAX_BYTES: usize = 8 * 1024;

/// Returns the longest prefix of `text` that the particles may form: at most 80 characters and 8
/// kB. It never splits a character.
pub fn cut_to_fit(text: &str) -> &str {
    if text.len() <= LONGEST_SHAPE_TEXT {
        return text;
    }
    let ends = grapheme_lengths(text, LONGEST_SHAPE_TEXT).into_iter().scan(0, |end, length| {
        *end += length;
        Some(*end)
    });
    text.get(..ends.take_while(|&end| end <= MAX_BYTES).last().unwrap_or(0)).unwrap_or_default()
}

/// Returns whether `text`, once trimmed, is short enough for the particles to form.
pub fn fits_a_shape(text: &str) -> bool {
    cut_to_fit(text.trim()) == text.trim()
}

/// Prepares `text` for the particles to form, by trimming it and cutting it to the allowed length.
/// Returns `None` if nothing is left.
pub fn shape_text(text: &str) -> Option<String> {
    let word = cut_to_fit(text.trim()).trim_end();
    (!word.is_empty()).then(|| word.to_owned())
}
