//! What a field's last picture showed, from which it follows whether that is out of date.

use crate::frame::{Frame, FrameKind, Pointers};
use crate::sim::{Body, BodyId, Cursor, Vec2};
use crate::theme::Palette;
use crate::tool::Tool;

/// While this stays the same, one picture may blur into the next.
#[derive(PartialEq)]
struct Appearance {
    starts: u32,
    size: Vec2,
    palette: Palette,
    particle_size: f32,
    transparent: bool,
}

/// All that is drawn over the particles.
#[derive(PartialEq)]
struct Overlay {
    bodies: Vec<Body>,
    cursors: Vec<(Tool, Cursor)>,
    focus: Option<Vec2>,
    is_constellation: bool,
    marked: Option<BodyId>,
}

pub struct LastFrame {
    look: Appearance,
    /// If it was a still: the revision of its particles, and what lay over them.
    still: Option<(u32, Overlay)>,
}

impl Appearance {
    fn of(&Frame { world, palette, particle_size, transparent, .. }: &Frame) -> Self {
        Self { starts: world.starts(), size: world.size(), palette, particle_size, transparent }
    }
}

impl Overlay {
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
        let still = || (frame.world.revision(), Overlay::of(frame, pointers));
        Self { look: Appearance::of(frame), still: frame.frame_kind.is_still().then(still) }
    }

    /// Whether `frame` shows the same field in the same colours, however far it has moved.
    pub fn leads_to(&self, frame: &Frame) -> bool {
        self.look == Appearance::of(frame)
    }

    /// How to draw a stopped field, unless this picture shows it as it is.
    pub fn still_due(&self, frame: &Frame, pointers: &Pointers) -> Option<FrameKind> {
        match &self.still {
            Some((revision, overlay))
                if self.leads_to(frame) && *revision == frame.world.revision() =>
            {
                (*overlay != Overlay::of(frame, pointers)).then_some(FrameKind::SameStill)
            }
            _ => Some(FrameKind::Still),
        }
    }
}
