//! Limits the length of the text that the particles can form.

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in the text that the particles form, counted as grapheme clusters: a flag, a
/// family emoji or a letter with its accents is one character.
pub const LONGEST_SHAPE_TEXT: usize = 80;
/// The most bytes in the text that the particles form. One character may carry any number of
/// accents, so a limit on characters alone would not keep the text small enough for a scene.
const MAX_BYTES: usize = 8 * 1024;

/// Returns the longest prefix of `text` that the particles may form: at most 80 characters and 8
/// kB. It never splits a character.
pub fn cut_to_fit(text: &str) -> &str {
    let ends = text.grapheme_indices(true).map(|(start, character)| start + character.len());
    let end = ends.take(LONGEST_SHAPE_TEXT).take_while(|&end| end <= MAX_BYTES).last();
    &text[..end.unwrap_or(0)]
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::scene::Scene;

    #[test]
    fn a_character_is_what_a_person_would_count() {
        for character in ["a", "e\u{301}", "😀", "🇧🇷", "👨‍👩‍👧‍👦", "한", "कि"]
        {
            let (longest, too_long) = (character.repeat(80), character.repeat(81));
            assert_eq!((fits_a_shape(&longest), fits_a_shape(&too_long)), (true, false));
            let scene = Scene::new().with_shape_text(&too_long);
            assert_eq!(scene.shape_text(), Some(&*longest));
            assert_eq!(scene.to_string().parse(), Ok(scene));
        }
    }

    #[test]
    fn a_pile_of_accents_cannot_outgrow_a_scene() {
        let text = format!("a{}", "\u{301}".repeat(1_000)).repeat(80);
        let scene = Scene::new().with_shape_text(&text);
        assert!(scene.shape_text().is_some());
        assert_eq!(scene.to_string().parse(), Ok(scene));
    }
}
