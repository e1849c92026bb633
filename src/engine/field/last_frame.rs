//! Records what the last frame showed, so that a field can tell whether its canvas is out of date.

use crate::engine::frame::{Frame, FrameKind, Pointers};
use crate::engine::sim::{Body, BodyId, Cursor, Vec2};
use crate::tables::theme::Palette;
use crate::tables::tool::Tool;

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

/// Everything that is drawn over the particles: black holes, repulsors, cursors, lines between
/// particles and the selection. It is compared to tell whether a stopped field needs a redraw.
#[derive(PartialEq)]
struct Overlay {
    /// The black holes and repulsors as they were drawn.
    bodies: Vec<Body>,
    /// Each cursor that was drawn, with the tool whose ring and icon it had.
    cursors: Vec<(Tool, Cursor)>,
    /// The point around which lines between nearby particles are drawn, if any.
    focus: Option<Vec2>,
    /// Whether lines between nearby particles are drawn all over the field.
    is_constellation: bool,
    /// The black hole or repulsor that is drawn as selected, if any.
    marked: Option<BodyId>,
}

/// A summary of the last frame drawn, which is compared with the field to decide whether to redraw.
pub struct LastFrame {
    /// The size, colours and other properties of the frame that need a full redraw if they change.
    appearance: Appearance,
    /// The simulation's change counter and what was drawn over the particles, if the frame was a
    /// still and not part of an animation.
    still: Option<(u32, Overlay)>,
}

impl Appearance {
    /// Copies from a frame the properties that need a full redraw if they change.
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
    /// Copies what a frame draws over its particles, so that a later frame can be compared with it.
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

    /// Returns whether `frame` has the same [`Appearance`] (size, colours and so on) as the last
    /// frame, however far the particles have moved.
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
