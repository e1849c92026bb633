//! Records what the last frame showed, so that a field can tell whether its canvas is out of date.

use crate::frame::{Frame, FrameKind, Pointers};
use crate::sim::{Body, BodyId, Cursor, Vec2};
use crate::theme::Palette;
use crate::tool::Tool;

/// The properties that two frames must share for one to fade into the next. A change in any of them
/// needs a full redraw.
#[derive(PartialEq)]
struct Appearance {
    /// The number of times that the particles have restarted.
    restart_count: u32,
    size: Vec2,
    palette: Palette,
    particle_size: f32,
    transparent: bool,
}

/// Everything that is drawn over the particles: bodies, cursors, links and the selection.
#[derive(PartialEq)]
struct Overlay {
    bodies: Vec<Body>,
    cursors: Vec<(Tool, Cursor)>,
    /// The point around which links are drawn, if any.
    focus: Option<Vec2>,
    /// Whether links are drawn all over the field.
    is_constellation: bool,
    /// The body that is drawn as selected, if any.
    marked: Option<BodyId>,
}

/// A summary of the last frame drawn, which is compared with the field to decide whether to redraw.
pub struct LastFrame {
    appearance: Appearance,
    /// The world's revision and the overlay, if the frame was a still and not part of an animation.
    still: Option<(u32, Overlay)>,
}

impl Appearance {
    fn of(&Frame { world, palette, particle_size, transparent, .. }: &Frame) -> Self {
        Self {
            restart_count: world.restart_count(),
            size: world.size(),
            palette,
            particle_size,
            transparent,
        }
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
    /// Summarises a frame that is being drawn.
    pub fn of(frame: &Frame, pointers: &Pointers) -> Self {
        let still = || (frame.world.revision(), Overlay::of(frame, pointers));
        Self { appearance: Appearance::of(frame), still: frame.frame_kind.is_still().then(still) }
    }

    /// Returns whether `frame` has the same [`Appearance`] as the last frame, however far the
    /// particles have moved.
    pub fn has_same_appearance(&self, frame: &Frame) -> bool {
        self.appearance == Appearance::of(frame)
    }

    /// Returns the kind of still frame that a stopped field needs, or `None` if the last frame
    /// already matches `frame` and `pointers`.
    pub fn still_due(&self, frame: &Frame, pointers: &Pointers) -> Option<FrameKind> {
        match &self.still {
            Some((revision, overlay))
                if self.has_same_appearance(frame) && *revision == frame.world.revision() =>
            {
                (*overlay != Overlay::of(frame, pointers)).then_some(FrameKind::SameStill)
            }
            _ => Some(FrameKind::Still),
        }
    }
}
