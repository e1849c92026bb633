//! The formats of `tools` and `themes`: lists of names, separated by commas or spaces.

use super::format::{Format, InvalidValue};
use crate::tables::text::Named;
use crate::tables::theme::{CUSTOM_THEME_NAME, Theme};
use crate::tables::tool::Tool;

/// Skips repeats and the name `implied`.
fn parse_names<T: Named + PartialEq>(
    text: &str,
    implied: Option<&str>,
) -> Result<Vec<T>, InvalidValue<Vec<T>>> {
    let mut values = Vec::new();
    let mut names = text
        .split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|name| !name.is_empty())
        .peekable();
    if names.peek().is_none() {
        return Err(InvalidValue::unreadable(text));
    }
    for name in
        names.filter(|name| !implied.is_some_and(|implied| implied.eq_ignore_ascii_case(name)))
    {
        let value = T::from_name(name).ok_or_else(|| InvalidValue::unreadable(name))?;
        if !values.contains(&value) {
            values.push(value);
        }
    }
    Ok(values)
}

pub struct ToolList;

impl Format<Vec<Tool>> for ToolList {
    fn accepts(&self) -> String {
        format!("a list of at least {}", Tool::choices())
    }

    fn parse(&self, text: &str, _: &str) -> Result<Vec<Tool>, InvalidValue<Vec<Tool>>> {
        parse_names(text, None)
    }

    fn check(&self, tools: &Vec<Tool>) -> Result<(), InvalidValue<Vec<Tool>>> {
        if tools.is_empty() { Err(InvalidValue::unreadable("")) } else { Ok(()) }
    }
}

/// `custom` is accepted but not stored, because the host's own theme is always offered.
pub struct ThemeList;

impl Format<Vec<Theme>> for ThemeList {
    fn accepts(&self) -> String {
        format!("a list of at least {}, {CUSTOM_THEME_NAME}", Theme::choices())
    }

    fn parse(&self, text: &str, _: &str) -> Result<Vec<Theme>, InvalidValue<Vec<Theme>>> {
        parse_names(text, Some(CUSTOM_THEME_NAME))
    }
}
