//! Breaks the text that the particles spell into the lines that let it be drawn largest.

/// The factor by which more lines must enlarge the letters before that layout is preferred.
const MIN_SIZE_GAIN: f32 = 1.25;
const MAX_LINES: usize = 8;
/// These must not end a line.
const OPENING_MARKS: &str = "「『（［｛〈《【〔“‘«¿¡";
/// Japanese small kana and the like, which count as letters but must not begin a line.
const TRAILING_LETTERS: &str = "ぁぃぅぇぉっゃゅょァィゥェォッャュョー々";

/// Joins `Intl.Segmenter`'s segments, each with whether it is a word, into the pieces between which
/// a line may break. A piece keeps the spaces that follow it.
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

/// Text with line breaks is broken only at those. `aspect` is the room's width over its height, and
/// `measure` returns a string's width in line heights.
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

/// A piece that is wider than `width` gets a line of its own.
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
