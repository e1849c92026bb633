//! The simulation's view of the pointers: where the active tool is applied, and how strongly.

use std::ops::RangeInclusive;

use super::Vec2;
use crate::tables::tool::Tool;

/// The lowest and highest value of the Force slider, which multiplies the force of a tool.
pub const FORCE_RANGE: RangeInclusive<f32> = 0.1..=3.0;
/// The share of the strength of Attract, Repel or Vortex that applies while the cursor hovers
/// without pressing.
const HOVER_SHARE: f32 = 0.3;

/// One pointer's use of the active tool during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub struct Cursor {
    /// The cursor's position in the field, in CSS pixels.
    pub at: Vec2,
    /// The cursor's position in the previous step. Spawn and Erase act along the whole path from
    /// there.
    pub from: Vec2,
    /// Whether the pointer is held down, and not just hovering.
    pub pressed: bool,
}

impl Cursor {
    /// Creates a cursor that has not moved since the previous step.
    pub const fn resting(at: Vec2, pressed: bool) -> Self {
        Self { at, from: at, pressed }
    }

    /// Returns the share of the strength of Attract, Repel or Vortex that applies: all of it while
    /// the cursor is pressed, and less while it hovers.
    pub(super) const fn share(&self) -> f32 {
        if self.pressed { 1.0 } else { HOVER_SHARE }
    }
}

/// The active tool, its strength and every cursor that uses it during a step.
#[derive(Clone, Copy, Debug)]
pub struct Cursors<'a> {
    pub tool: Tool,
    /// The factor on the tool's force, as set by the Force slider.
    pub force: f32,
    /// Every pointer that applies the tool in this step.
    pub list: &'a [Cursor],
}

impl Cursors<'_> {
    /// Returns the cursors that are pressed.
    pub fn pressed(&self) -> impl Iterator<Item = &Cursor> {
        self.list.iter().filter(|cursor| cursor.pressed)
    }
}
