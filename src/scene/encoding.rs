//! Text as editors save it.

/// Decodes UTF-8 or UTF-16 without its byte-order mark. All that a scene needs is ASCII, so a stray
/// byte of another encoding, in a note say, is replaced rather than refused.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units)
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    // JSON starts with ASCII, so even without a mark a zero byte gives UTF-16 away.
    let text: String = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{FEFF}').to_owned()
}
