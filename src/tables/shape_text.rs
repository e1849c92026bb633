//! Limits the length of the text that the particles can form.

use super::platform::grapheme_lengths;

/// In grapheme clusters: a flag, a family emoji or a letter with its accents is one.
pub const LONGEST_SHAPE_TEXT: usize = 80;
/// A character may carry any number of accents, so a limit on characters alone would not keep the
/// text small enough for a scene.
const MAX_BYTES: usize = 8 * 1024;

/// Never splits a character.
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

pub fn fits_a_shape(text: &str) -> bool {
    cut_to_fit(text.trim()) == text.trim()
}

/// Trims `text` and cuts it to fit. Returns `None` if nothing is left.
pub fn shape_text(text: &str) -> Option<String> {
    let word = cut_to_fit(text.trim()).trim_end();
    (!word.is_empty()).then(|| word.to_owned())
}
