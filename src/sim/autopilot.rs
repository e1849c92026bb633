//! A ghost cursor that plays the force tools while nobody else does.

use std::f32::consts::{PI, TAU};

use super::{Cursor, Vec2};
use crate::tool::Tool;

/// The steps that it waits after somebody has played.
const PATIENCE: u32 = 4 * 60;
const FULL_FORCE_AREA: f32 = 1280.0 * 720.0;

/// One use of a tool, and then a rest. Lengths are in steps.
struct RoutinePart {
    tool: Tool,
    force: f32,
    length: u32,
    rest: u32,
}

/// Each gathering is followed by a scattering, so the field never stays in a clump.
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
    pub force: f32,
    pub cursor: Cursor,
    /// From 0 to 1: it fades in and out with each move.
    pub opacity: f32,
}

#[derive(Default)]
pub struct Autopilot {
    /// Steps until it plays.
    wait: u32,
    /// Steps that it has played for.
    played: u32,
}

impl Autopilot {
    pub fn give_way(&mut self) {
        (self.wait, self.played) = (PATIENCE, 0);
    }

    pub fn step(&mut self) {
        match self.wait {
            0 => self.played = self.played.wrapping_add(1),
            _ => self.wait -= 1,
        }
    }

    /// What it does in a field of `size`, unless it waits or rests.
    pub fn autopilot_cursor(&self, size: Vec2) -> Option<AutopilotCursor> {
        let round: u32 = ROUTINE.iter().map(|each| each.length + each.rest).sum();
        let mut into = (self.wait == 0).then_some(self.played % round)?;
        for &RoutinePart { tool, force, length, rest } in &ROUTINE {
            if into < length {
                let opacity = (3.0 * (PI * into as f32 / length as f32).sin()).min(1.0);
                let cursor = Cursor::resting(self.place().times(size), true);
                // The tools' reach is in pixels, so a small field needs a lighter hand.
                let force = force * (size.area() / FULL_FORCE_AREA).clamp(0.2, 1.5);
                return Some(AutopilotCursor { tool, force, cursor, opacity });
            }
            into = into.checked_sub(length + rest)?;
        }
        None
    }

    /// A slow figure about the middle, whose period is unlike the routine's.
    fn place(&self) -> Vec2 {
        let sway = |period: u32| (TAU * (self.played % period) as f32 / period as f32).sin();
        Vec2::new(0.5 + 0.16 * sway(1_370), 0.48 - 0.13 * sway(870))
    }
}
