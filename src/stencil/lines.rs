//! Breaks text into the lines that show it largest.

/// Another line must make the letters this much larger to be worth it.
const WORTHWHILE: f32 = 1.25;
const MOST_LINES: usize = 8;

/// `aspect` is the room's width over its height, and `measure` gives a width in line heights. Text
/// with line breaks of its own has just those.
pub fn break_lines(text: &str, aspect: f32, measure: impl Fn(&str) -> f32) -> Vec<String> {
    let own: Vec<_> = text.lines().map(|line| line.trim().to_owned()).collect();
    if own.len() > 1 {
        return own;
    }
    let size = |lines: &[String]| {
        let widest = lines.iter().map(|line| measure(line)).fold(0.0, f32::max);
        (aspect / widest).min(1.0 / lines.len() as f32)
    };
    let whole = measure(text);
    let candidates =
        (2..=MOST_LINES).map(|count| fill(text, 1.15 * whole / count as f32, &measure));
    candidates
        .fold(own, |best, lines| if size(&lines) > size(&best) * WORTHWHILE { lines } else { best })
}

fn fill(text: &str, width: f32, measure: &impl Fn(&str) -> f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if measure(&format!("{line} {word}")) <= width => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
