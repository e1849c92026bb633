//! The autopilot: an automatic cursor that uses the force tools while nobody else does.

use std::f32::consts::{PI, TAU};

use super::{Cursor, Vec2};
use crate::tables::tool::Tool;

/// How many steps the autopilot (the automatic cursor) waits after the last real input before it
/// starts again.
const RESUME_DELAY: u32 = 4 * 60;
/// The field area, in square CSS pixels, at which the autopilot's forces are not scaled. They are
/// weaker in a smaller field and stronger in a larger one, because a tool's reach is fixed.
const FULL_FORCE_AREA: f32 = 1280.0 * 720.0;

/// One part of the autopilot's routine: a use of one tool, followed by a rest.
struct RoutinePart {
    tool: Tool,
    /// The strength of the tool, on the scale of the Force slider.
    force: f32,
    /// How many steps the tool is pressed for.
    length: u32,
    /// How many steps the autopilot then does nothing for.
    rest: u32,
}

/// The sequence that the autopilot repeats. Tools that gather particles are followed by one that
/// scatters them, so the field never stays in a clump.
const ROUTINE: [RoutinePart; 5] = [
    RoutinePart { tool: Tool::Vortex, force: 1.0, length: 330, rest: 0 },
    RoutinePart { tool: Tool::Repel, force: 0.5, length: 40, rest: 70 },
    RoutinePart { tool: Tool::Attract, force: 0.5, length: 110, rest: 30 },
    RoutinePart { tool: Tool::Vortex, force: 0.8, length: 220, rest: 0 },
    RoutinePart { tool: Tool::Repel, force: 0.6, length: 50, rest: 90 },
];

/// What the autopilot (the automatic cursor) is doing in one step: its tool, its strength and where
/// it presses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AutopilotCursor {
    pub tool: Tool,
    /// The strength of the tool, on the scale of the Force slider.
    pub force: f32,
    /// Where the automatic cursor is pressing.
    pub cursor: Cursor,
    /// The opacity with which to draw the cursor, from 0 to 1. It fades in and out with each part
    /// of the routine.
    pub opacity: f32,
}

/// An automatic cursor that plays with the particles while nobody else does. It tracks its progress
/// through a fixed routine of tools, and its wait after real input.
#[derive(Default)]
pub struct Autopilot {
    /// How many steps are left until the autopilot starts. It is zero while the autopilot runs.
    wait: u32,
    /// How many steps the autopilot has run for since it last started.
    played: u32,
}

impl Autopilot {
    /// Stops the autopilot because of real input. It restarts its routine after [`RESUME_DELAY`].
    pub fn pause_for_input(&mut self) {
        (self.wait, self.played) = (RESUME_DELAY, 0);
    }

    /// Advances the wait after real input, or else the automatic cursor's routine, by one step.
    pub fn step(&mut self) {
        match self.wait {
            0 => self.played = self.played.wrapping_add(1),
            _ => self.wait -= 1,
        }
    }

    /// Returns the autopilot's cursor in a field of `size`, or `None` while it waits or rests.
    pub fn autopilot_cursor(&self, size: Vec2) -> Option<AutopilotCursor> {
        if self.wait > 0 {
            return None;
        }
        let round: u32 = ROUTINE.iter().map(|each| each.length + each.rest).sum();
        let mut into = self.played % round;
        for &RoutinePart { tool, force, length, rest } in &ROUTINE {
            if into < length {
                let opacity = (3.0 * (PI * into as f32 / length as f32).sin()).min(1.0);
                let cursor = Cursor::resting(self.place().times(size), true);
                // A tool's reach is fixed in pixels, so a small field needs a weaker force.
                let force = force * (size.area() / FULL_FORCE_AREA).clamp(0.2, 1.5);
                return Some(AutopilotCursor { tool, force, cursor, opacity });
            }
            // The subtraction fails during the rest that follows this part, which has no cursor.
            into = into.checked_sub(length + rest)?;
        }
        None
    }

    /// Returns the cursor's position, as a fraction of the field's size. It traces a slow figure
    /// around the middle, with periods unlike the routine's, so that each round differs.
    fn place(&self) -> Vec2 {
        let sway = |period: u32| (TAU * (self.played % period) as f32 / period as f32).sin();
        Vec2::new(0.5 + 0.16 * sway(1_370), 0.48 - 0.13 * sway(870))
    }
}
