//! The tool wheel's geometry and steering.

use std::f32::consts::TAU;

use super::Context;
use crate::sim::Vec2;
use crate::tool::{Tool, Toolbox};

const LARGEST_RADIUS: f32 = 148.0;
const EDGE_GAP: f32 = 6.0;
/// The dead zone, as a share of the radius. The wheel's segments start here too.
const HUB: f32 = 0.36;
/// A wheel moved to fit the field opens off its pointer, which picks nothing until it moves this far.
const WAKING_DISTANCE: f32 = 24.0;
/// In radii: beyond this, a wheel that waits for a tap picks nothing.
const WELL_OUTSIDE: f32 = 1.35;

/// What keeps the wheel open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Tab,
    Pointer(i32),
    /// Nothing: it waits for a click, a tap or a key.
    Latched,
}

/// What a pointer's direction is counted from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// No pointer has been seen since the opening.
    Unseen,
    /// Nothing, until the pointer has really moved from here.
    Asleep(Vec2),
    /// The place where a finger opened it. A finger cannot see what it is on, so where the wheel had
    /// to open beside it, a slide means its own direction, until it reaches another part of the wheel.
    FromFinger(Vec2),
    FromCentre,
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
    tools: Toolbox,
    steering: Steering,
    /// A segment has been highlighted, so a release in the hub is a change of mind.
    pub explored: bool,
}

impl Wheel {
    pub fn open(at: Vec2, context: Context, hold: Hold, steering: Steering) -> Self {
        let view = WheelView { centre: at, radius: 0.0, highlighted: None };
        let mut wheel = Self { view, hold, tools: context.tools, steering, explored: false };
        wheel.fit(context.world.size());
        wheel
    }

    pub fn has_tools(&self) -> bool {
        !self.tools.is_empty()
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
        match self.steering {
            Steering::Unseen => self.steering = Steering::Asleep(at),
            Steering::Asleep(from) if from.distance(at) < WAKING_DISTANCE => {}
            Steering::FromFinger(from) if from.distance(at) < WAKING_DISTANCE => {
                self.highlight(None)
            }
            Steering::FromFinger(from) if self.tool_under(from) == self.tool_under(at) => {
                self.highlight(self.tool_under(from).map(|_| self.tool_toward(at - from)));
            }
            _ => self.point_at(at),
        }
    }

    pub fn point_at(&mut self, at: Vec2) {
        let is_outside = at.distance(self.view.centre) > self.view.radius * WELL_OUTSIDE;
        self.highlight(self.tool_under(at).filter(|_| !(is_outside && self.hold == Hold::Latched)));
        self.steering = Steering::FromCentre;
    }

    fn highlight(&mut self, tool: Option<Tool>) {
        self.view.highlighted = tool;
        self.explored |= tool.is_some();
    }

    /// By direction alone, outside the hub.
    fn tool_under(&self, at: Vec2) -> Option<Tool> {
        let arm = at - self.view.centre;
        (arm.length() > self.view.radius * HUB).then(|| self.tool_toward(arm))
    }

    /// Moves the highlight round by `segments`, from `active` if there is none yet.
    pub fn turn(&mut self, segments: isize, active: Tool) {
        let from = self.tools.place_of(self.view.highlighted.unwrap_or(active)).unwrap_or(0);
        self.view.highlighted = Some(self.tool_at(from as isize + segments));
    }

    /// The first tool is at the top, and the rest follow clockwise.
    fn tool_toward(&self, direction: Vec2) -> Tool {
        self.tool_at(
            (direction.x.atan2(-direction.y) / TAU * self.tools.len() as f32).round() as isize
        )
    }

    fn tool_at(&self, segment: isize) -> Tool {
        self.tools[segment.rem_euclid(self.tools.len() as isize) as usize]
    }
}
