//! The geometry and steering of the tool wheel, a radial menu of tools.
//!
//! The same rule applies to every pointer, wherever the wheel opened: the highlighted segment is
//! the one in the pointer's direction from the wheel's centre, and the hub is a dead zone.

use std::f32::consts::TAU;

use super::{Context, VisiblePart};
use crate::engine::sim::Vec2;
use crate::tables::tool::{Tool, Toolbox};

/// The wheel's radius when there is room for it, in CSS pixels before pinch zoom is allowed for.
const LARGEST_RADIUS: f32 = 148.0;
/// The minimum gap between the wheel and the edge of the field's on-screen part, in CSS pixels.
const EDGE_GAP: f32 = 6.0;
/// The radius of the wheel's centre, where no tool is highlighted, as a fraction of the wheel's
/// own. The tools' segments start there.
const HUB: f32 = 0.36;
/// How far a resting pointer must move before it highlights a segment, in CSS pixels. The wheel may
/// open with a segment already under the pointer, which must not be picked by accident.
const STEERING_THRESHOLD: f32 = 6.0;
/// The distance from the centre, in wheel radii, beyond which a tap closes the wheel.
const WELL_OUTSIDE: f32 = 1.35;

/// What keeps the tool wheel open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// The Tab key is held, and releasing it picks the highlighted tool.
    Tab,
    /// The pointer with this id is pressed, and releasing it picks the highlighted tool.
    Pointer(i32),
    /// Nothing is held, and the wheel stays open until a click, a tap or a key closes it.
    Latched,
}

/// What the tool wheel knows about the pointer that may steer it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Steering {
    /// No pointer position is known yet, so no pointer highlights a tool.
    Unknown,
    /// The pointer is at this position, and highlights nothing until it moves.
    Resting(Vec2),
    /// The pointer is at this position, and its direction from the centre sets the highlight.
    Pointing(Vec2),
}

/// What the UI needs to draw the tool wheel. Positions and lengths are in the field's CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelView {
    pub centre: Vec2,
    pub radius: f32,
    /// The tool that would be picked now, if any.
    pub highlighted: Option<Tool>,
    /// The vector from the centre to the pointer, while the pointer is what highlights a segment.
    pub arm: Option<Vec2>,
}

/// The state of the open tool wheel, a radial menu of tools.
#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    /// Where the wheel was opened. Its centre is the nearest point at which it fits on screen.
    anchor: Vec2,
    /// The wheel's position, size and highlighted tool, as the UI draws them.
    view: WheelView,
    /// What keeps the wheel open: the Tab key, a pressed pointer, or nothing.
    hold: Hold,
    /// The tools of the segments, clockwise from the top.
    tools: Toolbox,
    /// Where the pointer is, and whether it has moved enough to highlight a tool.
    steering: Steering,
    /// Whether a pointer has highlighted a tool. If so, releasing the mouse at the wheel's centre
    /// cancels.
    has_highlighted: bool,
}

impl Wheel {
    /// Opens a wheel as near to `anchor` as it fits. `pointer` is the pointer's position, if that
    /// is known. Returns `None` if there are no tools to show.
    pub fn open(anchor: Vec2, pointer: Option<Vec2>, hold: Hold, context: Context) -> Option<Self> {
        let steering = pointer.map_or(Steering::Unknown, Steering::Resting);
        let (view, tools) = (WheelView::default(), context.tools);
        let mut wheel = Self { anchor, view, hold, tools, steering, has_highlighted: false };
        wheel.fit(context.visible);
        (!tools.is_empty()).then_some(wheel)
    }

    /// Returns the wheel's position, size and highlighted tool, for the UI to draw.
    pub fn view(&self) -> WheelView {
        self.view
    }

    /// Returns what keeps the wheel open: the Tab key, a pressed pointer, or nothing.
    pub fn hold(&self) -> Hold {
        self.hold
    }

    /// Whether a pointer has highlighted any segment since the wheel opened.
    pub fn has_highlighted(&self) -> bool {
        self.has_highlighted
    }

    /// Keeps the wheel open until a click, a tap or a key closes it.
    pub fn latch(&mut self) {
        self.hold = Hold::Latched;
    }

    /// Sizes and positions the wheel so that all of it is inside the part of the field that is on
    /// screen.
    pub fn fit(&mut self, VisiblePart { rect, zoom }: VisiblePart) {
        let gap = EDGE_GAP / zoom;
        self.view.radius =
            (rect.size().shorter_side() / 2.0 - gap).min(LARGEST_RADIUS / zoom).max(1.0);
        self.view.centre = rect.nearest_inside(self.anchor, self.view.radius + gap);
        if let Steering::Pointing(at) = self.steering {
            self.point_at(at);
        }
    }

    /// Updates the highlight for a pointer that has moved to `at`, ignoring a slight first
    /// movement.
    pub fn steer(&mut self, at: Vec2) {
        match self.steering {
            // A first move far from the wheel may be only the jitter of a mouse resting there.
            Steering::Unknown if self.is_well_outside(at) => self.steering = Steering::Resting(at),
            Steering::Resting(from) if from.distance(at) < STEERING_THRESHOLD => {}
            _ => self.point_at(at),
        }
    }

    /// Highlights the tool in the direction of `at`, or none if `at` is in the wheel's central dead
    /// zone.
    pub fn point_at(&mut self, at: Vec2) {
        let arm = at - self.view.centre;
        self.steering = Steering::Pointing(at);
        self.view.arm = (arm.length() > self.view.radius * HUB).then_some(arm);
        self.view.highlighted = self.view.arm.map(|arm| self.tool_toward(arm));
        self.has_highlighted |= self.view.highlighted.is_some();
    }

    /// Whether `at` is far enough from the wheel that a tap there should close it.
    pub fn is_well_outside(&self, at: Vec2) -> bool {
        at.distance(self.view.centre) > self.view.radius * WELL_OUTSIDE
    }

    /// Moves the highlight clockwise by `segments`, starting from the `active` tool if nothing is
    /// highlighted. The pointer must then move again before it takes the highlight back.
    pub fn turn(&mut self, segments: isize, active: Tool) {
        let from = self.tools.index_of(self.view.highlighted.unwrap_or(active)).unwrap_or(0);
        self.view.highlighted = Some(self.tool_at(from as isize + segments));
        self.view.arm = None;
        if let Steering::Pointing(at) = self.steering {
            self.steering = Steering::Resting(at);
        }
    }

    /// Returns the tool in `direction` from the centre. The first tool is at the top, and the rest
    /// follow clockwise.
    fn tool_toward(&self, direction: Vec2) -> Tool {
        self.tool_at(
            (direction.x.atan2(-direction.y) / TAU * self.tools.len() as f32).round() as isize
        )
    }

    /// Returns the tool at index `segment`, which wraps around in both directions.
    fn tool_at(&self, segment: isize) -> Tool {
        self.tools[segment.rem_euclid(self.tools.len() as isize) as usize]
    }
}
