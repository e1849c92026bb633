//! The [`Autopilot`] and its routine.

use std::f32::consts::{PI, TAU};

use super::{Cursor, Vec2};
use crate::tables::bounded::Bounded;
use crate::tables::platform::sin;
use crate::tables::tool::Tool;

/// Steps after the last real input.
const RESUME_DELAY: u32 = 4 * 60;
/// The area at which forces are unscaled, in px². They follow it because a tool's reach is fixed.
const FULL_FORCE_AREA: f32 = 1280.0 * 720.0;

struct RoutinePart {
    tool: Tool,
    /// In [`FORCE_RANGE`](super::FORCE_RANGE).
    force: f32,
    /// In steps, as is `rest`.
    length: u32,
    rest: u32,
}

/// Tools that gather particles are followed by one that scatters them, so no clump lasts.
const ROUTINE: [RoutinePart; 5] = [
    RoutinePart { tool: Tool::Vortex, force: 1.0, length: 330, rest: 0 },
    RoutinePart { tool: Tool::Repel, force: 0.5, length: 40, rest: 70 },
    RoutinePart { tool: Tool::Attract, force: 0.5, length: 110, rest: 30 },
    RoutinePart { tool: Tool::Vortex, force: 0.8, length: 220, rest: 0 },
    RoutinePart { tool: Tool::Repel, force: 0.6, length: 50, rest: 90 },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AutopilotCursor {
    pub tool: Tool,
    /// On the scale of [`FORCE_RANGE`](super::FORCE_RANGE).
    pub force: f32,
    pub cursor: Cursor,
    /// `0..=1`. It fades in and out with each part of the routine.
    pub opacity: f32,
}

/// An automatic cursor that repeats a routine of force tools while nobody else plays.
#[derive(Default)]
pub struct Autopilot {
    /// Steps until it starts, or zero while it runs.
    wait: u32,
    played: u32,
}

impl Autopilot {
    /// Restarts the routine after [`RESUME_DELAY`].
    pub fn pause_for_input(&mut self) {
        (self.wait, self.played) = (RESUME_DELAY, 0);
    }

    pub fn step(&mut self) {
        match self.wait {
            0 => self.played = self.played.wrapping_add(1),
            _ => self.wait -= 1,
        }
    }

    /// Returns `None` while it waits or rests.
    pub fn autopilot_cursor(&self, size: Vec2) -> Option<AutopilotCursor> {
        if self.wait > 0 {
            return None;
        }
        let round: u32 = ROUTINE.iter().map(|each| each.length + each.rest).sum();
        let mut into = self.played % round;
        for &RoutinePart { tool, force, length, rest } in &ROUTINE {
            if into < length {
                let opacity = (3.0 * sin(PI * into as f32 / length as f32)).min(1.0);
                let cursor = Cursor::resting(self.place().times(size), true);
                let force = force * (size.area() / FULL_FORCE_AREA).bounded(0.2, 1.5);
                return Some(AutopilotCursor { tool, force, cursor, opacity });
            }
            // The subtraction fails during the rest that follows this part, which has no cursor.
            into = into.checked_sub(length + rest)?;
        }
        None
    }

    /// In a fluid it only stirs, on a livelier path.
    pub fn stirring_cursor(&self, size: Vec2) -> Option<AutopilotCursor> {
        let at = Vec2::new(0.5 + 0.4 * self.sway(830), 0.5 + 0.34 * self.sway(530)).times(size);
        let cursor = Cursor::resting(at, false);
        (self.wait == 0).then_some(AutopilotCursor {
            tool: Tool::Vortex,
            force: 0.0,
            cursor,
            opacity: 0.0,
        })
    }

    fn sway(&self, period: u32) -> f32 {
        sin(TAU * (self.played % period) as f32 / period as f32)
    }

    /// A fraction of the field. The periods are unlike the routine's, so that each round differs.
    fn place(&self) -> Vec2 {
        Vec2::new(0.5 + 0.16 * self.sway(1_370), 0.48 - 0.13 * self.sway(870))
    }
}
