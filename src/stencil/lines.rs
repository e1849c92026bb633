//! Breaks text into the lines that show it largest.

/// Another line must make the letters this much larger to be worth it.
const WORTHWHILE: f32 = 1.25;
const MOST_LINES: usize = 8;
/// No line ends with one of these.
const OPENING_MARKS: &str = "「『（［｛〈《【〔“‘«¿¡";
/// These are letters, but no line begins with one.
const TRAILING_LETTERS: &str = "ぁぃぅぇぉっゃゅょァィゥェォッャュョー々";

/// Joins `segments`, which are words, spaces and marks as the browser finds them, into the pieces
/// between which a line may break. Each piece keeps the spaces that follow it.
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

/// Lays `pieces` out in lines. `aspect` is the room's width over its height, and `measure` gives a
/// width in line heights. Text with line breaks of its own has just those.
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
    for count in 2..=MOST_LINES {
        let lines = fill(pieces, 1.15 * whole / count as f32, &measure);
        if size(&lines) > size(&best) * WORTHWHILE {
            best = lines;
        }
    }
    best
}

fn fill(pieces: &[String], width: f32, measure: &impl Fn(&str) -> f32) -> Vec<String> {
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
