//! The tool wheel's geometry and steering.

use std::f32::consts::TAU;

use crate::sim::Vec2;
use crate::tool::Tool;

const LARGEST_RADIUS: f32 = 148.0;
const EDGE_GAP: f32 = 6.0;
/// The dead zone, as a share of the radius. The wheel's segments start here too.
const HUB: f32 = 0.36;
/// A wheel moved to fit the field opens off its pointer, which picks nothing until it moves this far.
const WAKING_DISTANCE: f32 = 24.0;

/// What keeps the wheel open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Tab,
    Pointer(i32),
    /// Nothing: it waits for a click, a tap or a key.
    Latched,
}

/// What the UI needs to draw the wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WheelView {
    pub centre: Vec2,
    pub radius: f32,
    pub highlighted: Option<Tool>,
}

#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    pub view: WheelView,
    pub hold: Hold,
    /// Where the pointer was at the opening, until it moves away.
    opened_at: Option<Vec2>,
    /// A segment has been highlighted, so a release in the hub is a change of mind.
    pub explored: bool,
}

impl Wheel {
    pub fn open(at: Vec2, field: Vec2, hold: Hold) -> Self {
        let view = WheelView { centre: at, radius: 0.0, highlighted: None };
        let mut wheel = Self { view, hold, opened_at: Some(at), explored: false };
        wheel.fit(field);
        wheel
    }

    /// Keeps the wheel whole inside the field.
    pub fn fit(&mut self, field: Vec2) {
        let radius = (field.x.min(field.y) / 2.0 - EDGE_GAP).clamp(1.0, LARGEST_RADIUS);
        self.view = WheelView {
            centre: self.view.centre.inside(field, radius + EDGE_GAP),
            radius,
            ..self.view
        };
    }

    pub fn steer(&mut self, at: Vec2) {
        if self.opened_at.is_none_or(|opened_at| opened_at.distance(at) >= WAKING_DISTANCE) {
            self.point_at(at);
        }
    }

    /// Highlights by direction alone. The first tool is at the top, and the rest follow clockwise.
    pub fn point_at(&mut self, at: Vec2) {
        let arm = at - self.view.centre;
        let segment = (arm.x.atan2(-arm.y) / TAU * Tool::ALL.len() as f32).round();
        self.view.highlighted =
            (arm.length() > self.view.radius * HUB).then(|| tool_at(segment as isize));
        self.explored |= self.view.highlighted.is_some();
        self.opened_at = None;
    }

    /// Moves the highlight round by `segments`, from `active` if there is none yet.
    pub fn turn(&mut self, segments: isize, active: Tool) {
        self.view.highlighted =
            Some(tool_at(self.view.highlighted.unwrap_or(active).index() as isize + segments));
    }
}

fn tool_at(segment: isize) -> Tool {
    Tool::ALL[segment.rem_euclid(Tool::ALL.len() as isize) as usize]
}
