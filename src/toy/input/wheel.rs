//! The geometry and steering of the tool [`Wheel`].

use std::f32::consts::TAU;

use super::{Context, PointerKind, VisiblePart};
use crate::engine::sim::Vec2;
use crate::tables::tool::{Tool, Toolbox};

/// In px, before pinch zoom is allowed for.
const LARGEST_RADIUS: f32 = 148.0;
/// The least gap to the edge of the visible part, in px.
const EDGE_GAP: f32 = 6.0;
/// The radius of the dead zone, as a fraction of the wheel's.
const HUB: f32 = 0.36;
/// How far a resting mouse, and a finger, must move to highlight, in px. The wheel may open with a segment
/// already under the pointer, which must not be picked by accident.
const STEERING_THRESHOLD: (f32, f32) = (6.0, 22.0);
/// The distance from the centre, in wheel radii, beyond which a tap closes the wheel.
const WELL_OUTSIDE: f32 = 1.35;

/// What keeps the wheel open. Releasing it picks the highlighted tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Tab,
    Pointer(i32),
    /// Nothing is held, and a click, a tap or a key closes the wheel.
    Latched,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Steering {
    Unknown,
    /// The pointer highlights nothing until it moves.
    Resting(Vec2),
    Pointing(Vec2),
}

/// What the UI needs to draw the wheel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelView {
    pub centre: Vec2,
    pub radius: f32,
    pub highlighted: Option<Tool>,
    /// From the centre to the pointer, while the pointer is what highlights a segment.
    pub arm: Option<Vec2>,
}

/// A radial menu of tools. For every pointer, wherever the wheel opened, the highlighted segment is
/// the one in the pointer's direction from the centre, and the hub is a dead zone.
#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    /// Where the wheel was opened. Its centre is the nearest point at which it fits on screen.
    anchor: Vec2,
    view: WheelView,
    hold: Hold,
    /// Clockwise from the top.
    tools: Toolbox,
    steering: Steering,
    /// Whether a pointer has highlighted a tool. If so, releasing the mouse on the hub cancels.
    has_highlighted: bool,
}

impl Wheel {
    /// Returns `None` if there are no tools to show.
    pub fn open(anchor: Vec2, pointer: Option<Vec2>, hold: Hold, context: Context) -> Option<Self> {
        let steering = pointer.map_or(Steering::Unknown, Steering::Resting);
        let (view, tools) = (WheelView::default(), context.tools);
        let mut wheel = Self { anchor, view, hold, tools, steering, has_highlighted: false };
        wheel.fit(context.visible);
        (!tools.is_empty()).then_some(wheel)
    }

    pub fn view(&self) -> WheelView {
        self.view
    }

    pub fn hold(&self) -> Hold {
        self.hold
    }

    pub fn has_highlighted(&self) -> bool {
        self.has_highlighted
    }

    pub fn latch(&mut self) {
        self.hold = Hold::Latched;
    }

    pub fn fit(&mut self, VisiblePart { rect, zoom }: VisiblePart) {
        let gap = EDGE_GAP / zoom;
        self.view.radius =
            (rect.size().shorter_side() / 2.0 - gap).min(LARGEST_RADIUS / zoom).max(1.0);
        self.view.centre = rect.nearest_inside(self.anchor, self.view.radius + gap);
        if let Steering::Pointing(at) = self.steering {
            self.point_at(at);
        }
    }

    /// Like [`Wheel::point_at`], but ignores a slight first movement.
    pub fn steer(&mut self, at: Vec2, kind: PointerKind) {
        let threshold =
            if kind == PointerKind::Touch { STEERING_THRESHOLD.1 } else { STEERING_THRESHOLD.0 };
        match self.steering {
            // A first move far from the wheel may be only the jitter of a mouse resting there.
            Steering::Unknown if self.is_well_outside(at) => self.steering = Steering::Resting(at),
            Steering::Resting(from) if from.distance(at) < threshold => {}
            _ => self.point_at(at),
        }
    }

    pub fn point_at(&mut self, at: Vec2) {
        let arm = at - self.view.centre;
        self.steering = Steering::Pointing(at);
        self.view.arm = (arm.length() > self.view.radius * HUB).then_some(arm);
        self.view.highlighted = self.view.arm.map(|arm| self.tool_toward(arm));
        self.has_highlighted |= self.view.highlighted.is_some();
    }

    pub fn is_well_outside(&self, at: Vec2) -> bool {
        at.distance(self.view.centre) > self.view.radius * WELL_OUTSIDE
    }

    /// Moves the highlight clockwise, from `active` if there is none. The pointer must then move
    /// again to take it back.
    pub fn turn(&mut self, segments: isize, active: Tool) {
        let from = self.tools.index_of(self.view.highlighted.unwrap_or(active)).unwrap_or(0);
        self.view.highlighted = Some(self.tool_at(from as isize + segments));
        self.view.arm = None;
        if let Steering::Pointing(at) = self.steering {
            self.steering = Steering::Resting(at);
        }
    }

    fn tool_toward(&self, direction: Vec2) -> Tool {
        self.tool_at(
            (direction.x.atan2(-direction.y) / TAU * self.tools.len() as f32).round() as isize
        )
    }

    fn tool_at(&self, segment: isize) -> Tool {
        self.tools[segment.rem_euclid(self.tools.len() as isize) as usize]
    }
}
