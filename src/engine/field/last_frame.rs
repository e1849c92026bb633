//! Records what the last frame showed, so that a field can tell if its canvas is out of date.

use crate::engine::frame::{Frame, FrameKind, Pointers};
use crate::engine::sim::{Body, BodyId, Cursor, Vec2};
use crate::tables::theme::Palette;
use crate::tables::tool::Tool;

/// What two frames must share for one to fade into the next. A change needs a full redraw.
#[derive(PartialEq)]
struct Appearance {
    restart_count: u32,
    size: Vec2,
    palette: Palette,
    particle_size: f32,
    transparent: bool,
    is_empty: bool,
    is_marbled: bool,
}

/// Everything that is drawn over the particles.
#[derive(PartialEq)]
struct Markings {
    bodies: Vec<Body>,
    cursors: Vec<(Tool, Cursor)>,
    focus: Option<Vec2>,
    is_constellation: bool,
    marked: Option<BodyId>,
}

pub struct LastFrame {
    appearance: Appearance,
    /// The world's revision and the markings, if the frame was a still.
    still: Option<(u32, Markings)>,
}

impl Appearance {
    fn of(frame: &Frame) -> Self {
        // No `..`, so that the compiler asks whether each new field changes the appearance.
        let &Frame {
            world,
            palette,
            particle_size,
            transparent,
            blend: _,
            frame_kind: _,
            shape_hues: _,
            dots: _,
            settled: _,
            room: _,
            sweep: _,
            puffs: _,
            is_empty,
        } = frame;
        Self {
            restart_count: world.restart_count(),
            size: world.size(),
            palette,
            particle_size,
            transparent,
            is_empty,
            is_marbled: world.is_marbled(),
        }
    }
}

impl Markings {
    fn of(
        frame: &Frame,
        &Pointers { tool, cursors, focus, is_constellation, marked, .. }: &Pointers,
    ) -> Self {
        let cursors = cursors.iter().map(|&cursor| (tool, cursor)).collect();
        Self { bodies: frame.world.bodies().to_vec(), cursors, focus, is_constellation, marked }
    }
}

impl LastFrame {
    pub fn of(frame: &Frame, pointers: &Pointers) -> Self {
        let still = || (frame.world.revision(), Markings::of(frame, pointers));
        Self { appearance: Appearance::of(frame), still: frame.frame_kind.is_still().then(still) }
    }

    pub fn has_same_appearance(&self, frame: &Frame) -> bool {
        self.appearance == Appearance::of(frame)
    }

    /// The still that a stopped field needs, or `None` if the last frame already matches.
    pub fn still_due(&self, frame: &Frame, pointers: &Pointers) -> Option<FrameKind> {
        match &self.still {
            Some((revision, markings))
                if self.has_same_appearance(frame) && *revision == frame.world.revision() =>
            {
                (*markings != Markings::of(frame, pointers)).then_some(FrameKind::SameStill)
            }
            _ => Some(FrameKind::Still),
        }
    }
}
