use std::ops::RangeInclusive;

use super::Vec2;
use crate::tool::Tool;

/// The ends of the Force slider.
pub const FORCE_RANGE: RangeInclusive<f32> = 0.1..=3.0;
const HOVER_SHARE: f32 = 0.3;

/// One pointer's use of the active tool during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Cursor {
    pub at: Vec2,
    /// Where the previous step left it: Spawn and Erase cover the whole way.
    pub from: Vec2,
    pub pressed: bool,
}

impl Cursor {
    pub const fn resting(at: Vec2, pressed: bool) -> Self {
        Self { at, from: at, pressed }
    }

    /// How much of a force cursor's strength applies.
    pub(super) const fn share(&self) -> f32 {
        if self.pressed { 1.0 } else { HOVER_SHARE }
    }
}

/// All that the pointers do during a step.
#[derive(Clone, Copy, Debug)]
pub struct Cursors<'a> {
    pub tool: Tool,
    pub force: f32,
    pub list: &'a [Cursor],
}

impl Cursors<'_> {
    pub fn pressed(&self) -> impl Iterator<Item = &Cursor> {
        self.list.iter().filter(|cursor| cursor.pressed)
    }
}
