//! Breaks the text that the particles spell into the lines that let it be drawn largest.

/// The factor by which more lines must enlarge the letters before that layout is preferred.
const MIN_SIZE_GAIN: f32 = 1.25;
/// The largest number of lines that automatic line breaking aims for.
const MAX_LINES: usize = 8;
/// Opening brackets, quotes and other punctuation that must not end a line.
const OPENING_MARKS: &str = "「『（［｛〈《【〔“‘«¿¡";
/// Japanese small kana and similar characters, which count as letters but must not begin a line.
const TRAILING_LETTERS: &str = "ぁぃぅぇぉっゃゅょァィゥェォッャュョー々";

/// Joins `segments` into the pieces between which a line may break. Each piece keeps the spaces
/// that follow it.
///
/// A segment is a word, a space or a punctuation mark from the browser's `Intl.Segmenter`, paired
/// with whether it is a word.
pub fn unbreakable_pieces(segments: impl IntoIterator<Item = (String, bool)>) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for (segment, is_word) in segments {
        match pieces.last_mut() {
            Some(piece) if !may_break(piece, &segment, is_word) => piece.push_str(&segment),
            _ => pieces.push(segment),
        }
    }
    pieces
}

/// Returns whether a line may break between the text `before` and the `segment` that follows it.
fn may_break(before: &str, segment: &str, is_word: bool) -> bool {
    let (Some(last), Some(first)) = (before.chars().next_back(), segment.chars().next()) else {
        return false;
    };
    if last == ' ' || first == ' ' {
        return first != ' ';
    }
    // Scripts such as Japanese and Thai have no spaces, and break between any two words.
    let begins_word =
        (is_word && !TRAILING_LETTERS.contains(first)) || OPENING_MARKS.contains(first);
    let is_unspaced = |letter: char| matches!(letter, '\u{e00}'..='\u{17ff}' | '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    begins_word && !OPENING_MARKS.contains(last) && (is_unspaced(last) || is_unspaced(first))
}

/// Arranges `pieces` into the lines that let the text be drawn largest. Text that contains line
/// breaks is broken only at those.
///
/// `aspect` is the available width divided by the available height, and `measure` returns the width
/// of a string in line heights.
pub fn break_lines(pieces: &[String], aspect: f32, measure: impl Fn(&str) -> f32) -> Vec<String> {
    let text = pieces.concat();
    let mut best: Vec<_> = text.lines().map(|line| line.trim().to_owned()).collect();
    if best.len() > 1 {
        return best;
    }
    let size = |lines: &[String]| {
        let widest = lines.iter().map(|line| measure(line)).fold(0.0, f32::max);
        (aspect / widest).min(1.0 / lines.len() as f32)
    };
    let whole = measure(&text);
    for count in 2..=MAX_LINES {
        let lines = wrap_greedily(pieces, 1.15 * whole / count as f32, &measure);
        if size(&lines) > size(&best) * MIN_SIZE_GAIN {
            best = lines;
        }
    }
    best
}

/// Wraps `pieces` greedily into lines of at most `width`. A piece that is wider than that gets a
/// line of its own.
fn wrap_greedily(pieces: &[String], width: f32, measure: &impl Fn(&str) -> f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if measure(format!("{line}{piece}").trim_end()) <= width => {
                line.push_str(piece)
            }
            _ => lines.push(piece.clone()),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
