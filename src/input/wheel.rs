//! The tool wheel's geometry and steering.
//!
//! One rule steers it, for every pointer and wherever it had to open: the lit segment is the one in
//! the pointer's direction from the wheel's centre, and the hub is a dead zone.

use std::f32::consts::TAU;

use super::{Context, VisiblePart};
use crate::sim::Vec2;
use crate::tool::{Tool, Toolbox};

const LARGEST_RADIUS: f32 = 148.0;
const EDGE_GAP: f32 = 6.0;
/// The dead zone, as a share of the radius. The wheel's segments start here too.
const HUB: f32 = 0.36;
/// A wheel may open with a segment under the pointer, so nothing is lit until that has moved this far.
const WAKING_DISTANCE: f32 = 6.0;
/// In radii: a tap beyond this closes the wheel.
const WELL_OUTSIDE: f32 = 1.35;

/// What keeps the wheel open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Tab,
    Pointer(i32),
    /// Nothing: it waits for a click, a tap or a key.
    Latched,
}

/// Where the pointer that may steer the wheel is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Steering {
    Unknown,
    /// It is here, and lights nothing until it moves.
    Resting(Vec2),
    Pointing(Vec2),
}

/// What the UI needs to draw the wheel, in the field's own pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelView {
    pub centre: Vec2,
    pub radius: f32,
    pub highlighted: Option<Tool>,
    /// The way from the centre to the pointer, while that is what lights a segment.
    pub arm: Option<Vec2>,
}

#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    /// Where it was asked for. Its centre is as near to this as keeps it whole on screen.
    anchor: Vec2,
    view: WheelView,
    hold: Hold,
    tools: Toolbox,
    steering: Steering,
    /// A segment has been lit, so a release in the hub is a change of mind.
    has_been_lit: bool,
}

impl Wheel {
    /// Returns `None` if there are no tools to show. `pointer` is where that rests, if it is known.
    pub fn open(anchor: Vec2, pointer: Option<Vec2>, hold: Hold, context: Context) -> Option<Self> {
        let steering = pointer.map_or(Steering::Unknown, Steering::Resting);
        let (view, tools) = (WheelView::default(), context.tools);
        let mut wheel = Self { anchor, view, hold, tools, steering, has_been_lit: false };
        wheel.fit(context.visible);
        (!tools.is_empty()).then_some(wheel)
    }

    pub fn view(&self) -> WheelView {
        self.view
    }

    pub fn hold(&self) -> Hold {
        self.hold
    }

    pub fn has_been_lit(&self) -> bool {
        self.has_been_lit
    }

    /// Leaves it open for a click, a tap or a key.
    pub fn latch(&mut self) {
        self.hold = Hold::Latched;
    }

    /// Keeps the wheel whole inside the part of the field that is on screen.
    pub fn fit(&mut self, VisiblePart { rect, zoom }: VisiblePart) {
        let gap = EDGE_GAP / zoom;
        self.view.radius =
            (rect.size().shorter_side() / 2.0 - gap).min(LARGEST_RADIUS / zoom).max(1.0);
        self.view.centre = rect.nearest_inside(self.anchor, self.view.radius + gap);
        if let Steering::Pointing(at) = self.steering {
            self.point_at(at);
        }
    }

    /// Follows a pointer that has moved.
    pub fn steer(&mut self, at: Vec2) {
        match self.steering {
            // A mouse that was resting elsewhere on the page may only have trembled.
            Steering::Unknown if self.is_well_outside(at) => self.steering = Steering::Resting(at),
            Steering::Resting(from) if from.distance(at) < WAKING_DISTANCE => {}
            _ => self.point_at(at),
        }
    }

    /// Lights what lies toward `at`.
    pub fn point_at(&mut self, at: Vec2) {
        let arm = at - self.view.centre;
        self.steering = Steering::Pointing(at);
        self.view.arm = (arm.length() > self.view.radius * HUB).then_some(arm);
        self.view.highlighted = self.view.arm.map(|arm| self.tool_toward(arm));
        self.has_been_lit |= self.view.highlighted.is_some();
    }

    pub fn is_well_outside(&self, at: Vec2) -> bool {
        at.distance(self.view.centre) > self.view.radius * WELL_OUTSIDE
    }

    /// Moves the light round by `segments`, from `active` if nothing is lit. The pointer then rests.
    pub fn turn(&mut self, segments: isize, active: Tool) {
        let from = self.tools.place_of(self.view.highlighted.unwrap_or(active)).unwrap_or(0);
        self.view.highlighted = Some(self.tool_at(from as isize + segments));
        self.view.arm = None;
        if let Steering::Pointing(at) = self.steering {
            self.steering = Steering::Resting(at);
        }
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
