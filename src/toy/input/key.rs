//! Maps the browser's keyboard events to the sandbox's shortcuts, on any keyboard layout.

use crate::tables::tool::Tool;

/// The modifier keys that were held during a key event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    /// Whether Ctrl or Meta (⌘ on a Mac) was held.
    pub command: bool,
    pub alt: bool,
}

/// One of the four arrow keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// A key or key combination that the sandbox responds to, named after what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A digit key, which selects this tool.
    Tool(Tool),
    /// An arrow key, which moves the keyboard cursor, or the highlight of the open tool wheel.
    Arrow(Arrow),
    /// Space or Enter, which presses at the keyboard cursor, or picks from the open tool wheel.
    Press,
    /// Tab, which shows the tool wheel while it is held. Until the sandbox takes the key over, as
    /// it does after a pointer press, it moves the focus as usual.
    Tab,
    /// Shift+Tab, which always moves the focus, and gives Tab back to the page.
    BackTab,
    /// Escape, which cancels a drag or closes whatever is open.
    Escape,
    /// Delete or Backspace, which removes the body that is carried, selected or under the cursor.
    Delete,
    /// The T key, which switches to the next theme.
    Theme,
    /// W or the Menu key, which opens or closes the tool wheel.
    Wheel,
    /// The B key, which moves the keyboard cursor to the next black hole or repulsor.
    NextBody,
    /// The E key, which opens the bar of controls for the body that is carried, selected or under
    /// the cursor.
    EditBody,
    /// P, which pauses or plays.
    Pause,
    /// M, which mutes or unmutes.
    Mute,
    /// H or `?`, which opens or closes the Help panel.
    Help,
    /// Ctrl+Z or ⌘Z, which undoes the last edit.
    Undo,
    /// Ctrl+Shift+Z or Ctrl+Y, or the same with ⌘, which redoes an edit.
    Redo,
}

impl Key {
    /// Returns the shortcut for a keyboard event's `key` (the character) and `code` (the physical
    /// position), or `None` if the sandbox does not use it.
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

/// Returns the Latin letter at the key's physical position, if the layout types a non-Latin
/// character there or an input method is active. This keeps shortcuts working on such layouts.
fn letter_by_position<'a>(key: &str, code: &'a str) -> Option<&'a str> {
    // Hebrew has an apostrophe where W would be.
    let is_foreign = !key.is_ascii() || key == "Process" || (key, code) == ("'", "KeyW");
    if is_foreign { code.strip_prefix("Key") } else { None }
}

/// Returns the tool that a digit selects, where "1" is the first tool.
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
