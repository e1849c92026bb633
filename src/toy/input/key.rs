//! Maps the browser's keyboard events to the sandbox's shortcuts, on any keyboard layout.

use crate::tables::tool::Tool;

#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl or Meta (⌘ on a Mac).
    pub command: bool,
    pub alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// A key or combination that the sandbox responds to, named after what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Tool(Tool),
    Arrow(Arrow),
    /// Presses at the keyboard cursor, or picks from the open tool wheel.
    Press,
    /// Shows the tool wheel while held, once the sandbox has taken it over from moving the focus.
    Tab,
    /// Always moves the focus, and gives Tab back to the page.
    BackTab,
    Escape,
    Delete,
    Theme,
    Fluid,
    Wheel,
    NextBody,
    EditBody,
    Pause,
    Mute,
    Help,
    Undo,
    Redo,
}

impl Key {
    /// `key` is a keyboard event's character, and `code` is its physical position.
    pub fn identify(key: &str, code: &str, modifiers: Modifiers) -> Option<Self> {
        let key = letter_by_position(key, code).unwrap_or(key).to_ascii_lowercase();
        if modifiers.alt {
            return None;
        }
        if modifiers.command {
            return match key.as_str() {
                "z" if !modifiers.shift => Some(Self::Undo),
                "z" | "y" => Some(Self::Redo),
                _ => None,
            };
        }
        Some(match key.as_str() {
            "arrowleft" => Self::Arrow(Arrow::Left),
            "arrowright" => Self::Arrow(Arrow::Right),
            "arrowup" => Self::Arrow(Arrow::Up),
            "arrowdown" => Self::Arrow(Arrow::Down),
            " " | "enter" => Self::Press,
            "tab" if modifiers.shift => Self::BackTab,
            "tab" => Self::Tab,
            "escape" => Self::Escape,
            "delete" | "backspace" => Self::Delete,
            "t" => Self::Theme,
            "f" => Self::Fluid,
            "w" | "contextmenu" => Self::Wheel,
            "b" => Self::NextBody,
            "e" => Self::EditBody,
            "p" => Self::Pause,
            "m" => Self::Mute,
            "h" | "?" => Self::Help,
            _ => Self::Tool(tool_for(&key).or_else(|| tool_for(code.strip_prefix("Digit")?))?),
        })
    }
}

/// Keeps shortcuts working on a non-Latin layout, or while an input method is active.
fn letter_by_position<'a>(key: &str, code: &'a str) -> Option<&'a str> {
    // Hebrew has an apostrophe where W would be.
    let is_foreign = !key.is_ascii() || key == "Process" || (key, code) == ("'", "KeyW");
    if is_foreign { code.strip_prefix("Key") } else { None }
}

fn tool_for(digit: &str) -> Option<Tool> {
    let &[digit] = digit.as_bytes() else { return None };
    Tool::ALL.get(usize::from(digit.checked_sub(b'1')?)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_match_by_position_or_character_and_letters_by_character() {
        let plain = |key, code| Key::identify(key, code, Modifiers::default());
        assert_eq!(plain("&", "Digit1"), Some(Key::Tool(Tool::Attract)));
        assert_eq!(plain("8", "Numpad8"), Some(Key::Tool(Tool::Repulsor)));
        assert_eq!(plain("9", "Digit9"), None);
        assert_eq!(plain("T", "KeyK"), Some(Key::Theme));
        assert_eq!(plain("y", "KeyT"), None);
        for key in ["е", "τ", "א", "ف", "Process"] {
            assert_eq!(plain(key, "KeyT"), Some(Key::Theme), "{key}");
        }
    }

    #[test]
    fn chords_pass_through_except_undo_and_redo() {
        let command = Modifiers { command: true, ..Modifiers::default() };
        assert_eq!(Key::identify("t", "KeyT", command), None);
        assert_eq!(
            Key::identify("1", "Digit1", Modifiers { alt: true, ..Modifiers::default() }),
            None
        );
        assert_eq!(Key::identify("z", "KeyW", command), Some(Key::Undo));
        assert_eq!(Key::identify("я", "KeyZ", command), Some(Key::Undo));
        assert_eq!(
            Key::identify("Z", "KeyZ", Modifiers { shift: true, ..command }),
            Some(Key::Redo)
        );
        assert_eq!(Key::identify("y", "KeyY", command), Some(Key::Redo));
    }
}
