//! The simulation's view of the pointers: where the active tool is applied, and how strongly.

use std::ops::RangeInclusive;

use super::Vec2;
use crate::tables::tool::Tool;

/// The range of the Force slider, which multiplies a tool's force.
pub const FORCE_RANGE: RangeInclusive<f32> = 0.1..=3.0;
/// The share of a force tool's strength that applies without a press.
const HOVER_SHARE: f32 = 0.3;

/// One pointer's use of the active tool during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Cursor {
    pub at: Vec2,
    /// The position in the previous step. Spawn and Erase act along the whole path from there.
    pub from: Vec2,
    pub pressed: bool,
}

impl Cursor {
    pub const fn resting(at: Vec2, pressed: bool) -> Self {
        Self { at, from: at, pressed }
    }

    pub(super) const fn share(&self) -> f32 {
        if self.pressed { 1.0 } else { HOVER_SHARE }
    }
}

/// The active tool, and every cursor that uses it during a step.
#[derive(Clone, Copy, Debug)]
pub struct Cursors<'a> {
    pub tool: Tool,
    /// The factor on the tool's force.
    pub force: f32,
    pub list: &'a [Cursor],
}

impl Cursors<'_> {
    pub fn pressed(&self) -> impl Iterator<Item = &Cursor> {
        self.list.iter().filter(|cursor| cursor.pressed)
    }
}
