//! Turns a JSON syntax error into a message that names the mistake its author made.

use crate::interface::SceneError;

/// Word processors substitute these for straight ones.
const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];

pub fn explain(text: &str, error: &serde_json::Error) -> SceneError {
    if error.is_eof() {
        return SceneError::Incomplete;
    }
    SceneError::NotJson(match mistake_at(text, error.line(), error.column()) {
        Some((line, mistake)) => format!("line {line} has {mistake}"),
        None => error.to_string(),
    })
}

/// `line` and `column` count from 1. Returns the mistake's line and a description of it.
fn mistake_at(text: &str, line: usize, column: usize) -> Option<(usize, &'static str)> {
    // The parser reports an unclosed string at column 0 of the following line.
    let line = if column == 0 { line.checked_sub(1)? } else { line };
    let whole = text.lines().nth(line.checked_sub(1)?)?;
    let (before, after) = whole.split_at_checked(column.saturating_sub(1)).unwrap_or((whole, ""));
    let above = text.lines().take(line - 1);
    let last_before =
        above.chain([before]).flat_map(str::chars).filter(|sign| !sign.is_whitespace()).last();
    let mistake = match after.chars().next().unwrap_or(' ') {
        '/' | '#' => "a comment, which JSON does not allow",
        '}' | ']' if last_before == Some(',') => "a closing bracket straight after a comma",
        '`' => "a Markdown code fence",
        '\'' => "single quotes, where JSON needs double ones (\")",
        '\u{A0}' | '\u{202F}' => "a non-breaking space, where JSON needs a plain one",
        '\u{2000}'..='\u{200F}' | '\u{3000}' | '\u{FEFF}' => "an invisible character",
        _ if whole.contains(CURLY_QUOTES) => "curly quotes, where JSON needs straight ones (\")",
        '0'..='9' if before.ends_with(',') => "a comma inside a number",
        letter if letter.is_ascii_alphabetic() => "a word with no quotes around it",
        _ => return None,
    };
    Some((line, mistake))
}
