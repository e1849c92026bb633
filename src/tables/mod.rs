//! Fixed facts, with a row for each tool, theme, kind of body, sound, label and icon.

pub mod body_kind;
pub mod bounded;
pub mod icons;
pub mod labels;
pub mod modes;
pub mod platform;
pub mod shape_text;
pub mod sound;
pub mod text;
pub mod theme;
pub mod tool;
