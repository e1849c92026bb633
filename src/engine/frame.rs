//! The description of one frame, which a field passes to the renderer to draw.

use crate::engine::sim::{
    AutopilotCursor, BodyId, Cursor, Puff, Rect, SIZE_RANGE, Sweep, Vec2, World,
};
use crate::engine::stencil::{Dots, Stencil};
use crate::tables::platform::power;
use crate::tables::theme::Palette;
use crate::tables::tool::Tool;

/// How a frame relates to the one before it, which decides motion blur and what can be reused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrameKind {
    /// A moving frame, this many real seconds after the last, which fades out under it.
    Next(f32),
    /// The start of an animation. Nothing earlier shows under it.
    First,
    /// A frame of a stopped field. It stays on screen, so it is worth more work.
    Still,
    /// A still with the same particles as the last. Only what is drawn over them may differ.
    SameStill,
}

impl FrameKind {
    pub const fn elapsed(self) -> Option<f32> {
        if let Self::Next(seconds) = self { Some(seconds) } else { None }
    }

    pub const fn is_still(self) -> bool {
        matches!(self, Self::Still | Self::SameStill)
    }

    /// The share of the last frame to fade away, given a `half_life` in seconds.
    pub fn fade(self, half_life: f32) -> f32 {
        self.elapsed().map_or(1.0, |elapsed| 1.0 - power(0.5, elapsed.max(1e-3) / half_life))
    }
}

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub world: &'a World,
    /// How far between the last two steps to draw the particles, in `0..=1`.
    pub blend: f32,
    pub palette: Palette,
    /// A factor, where 1 is the default.
    pub particle_size: f32,
    pub transparent: bool,
    pub frame_kind: FrameKind,
    /// The shape's hues, which replace the particles' own, and repeat if there are too few.
    pub shape_hues: Option<&'a [f32]>,
    pub dots: Option<Dots<'a>>,
    /// Without this, every one of the `dots` is drawn round.
    pub settled: Option<Settled<'a>>,
    /// Dots fade out toward its edges.
    pub room: Rect,
    pub sweep: Option<Sweep>,
    pub puffs: &'a [Puff],
    /// Whether no particle is to be drawn, as the shape that they will start in is on its way.
    pub is_empty: bool,
}

/// What is drawn in place of the dots that are on their points.
#[derive(Clone, Copy)]
pub struct Settled<'a> {
    pub stencil: &'a Stencil,
    /// Changes whenever the stencil or its points do.
    pub revision: u32,
    pub is_stippled: bool,
    /// How far its colours have blended from those of the last revision, in `0..=1`.
    pub progress: f32,
}

impl<'a> Frame<'a> {
    pub fn plain(world: &'a World, palette: Palette, frame_kind: FrameKind) -> Self {
        Self {
            world,
            blend: 1.0,
            palette,
            particle_size: 1.0,
            transparent: false,
            frame_kind,
            shape_hues: None,
            dots: None,
            settled: None,
            room: Rect::from_origin(world.size()),
            sweep: None,
            puffs: &[],
            is_empty: false,
        }
    }

    /// How many particles are drawn as light. They come first, and the rest are [`Dots`].
    pub fn light_count(&self) -> usize {
        if self.is_empty {
            0
        } else {
            self.dots.map_or(self.world.particles().count(), |dots| dots.first)
        }
    }

    /// A position on the palette's ramp, in `0..1`.
    #[inline(always)]
    pub fn hue(&self, index: usize) -> f32 {
        match self.shape_hues {
            Some(hues) => hues[index % hues.len()],
            None => self.world.particles().hue(index),
        }
    }
}

/// The part of the field that the canvas shows, and the canvas's resolution.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub part: Rect,
    /// Canvas pixels per px.
    pub scale: f32,
    /// In canvas pixels, as is `height`.
    pub width: usize,
    pub height: usize,
}

impl View {
    /// The canvas is at least one pixel each way.
    pub fn of(part: Rect, scale: f32) -> Self {
        let pixels = |extent: f32| ((extent * scale).round() as usize).max(1);
        Self { part, scale, width: pixels(part.size().x), height: pixels(part.size().y) }
    }

    pub fn canvas_size(self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    pub fn on_canvas(self, at: Vec2) -> Vec2 {
        (at - self.part.min) * self.scale
    }
}

/// What is drawn over the particles because of input: cursors, links and the selection.
pub struct Pointers<'a> {
    pub tool: Tool,
    pub cursors: &'a [Cursor],
    pub autopilot_cursor: Option<AutopilotCursor>,
    /// The point around which links are drawn.
    pub focus: Option<Vec2>,
    /// Whether links are drawn all over the field, and not only around `focus`.
    pub is_constellation: bool,
    /// The body to highlight, because it is selected or the keyboard is carrying it.
    pub marked: Option<BodyId>,
}

#[inline(always)]
pub fn size_share(size: f32) -> f32 {
    (size - SIZE_RANGE.start()) / (SIZE_RANGE.end() - SIZE_RANGE.start())
}

/// In `0..1`, for a `speed` in px/step.
#[inline(always)]
pub fn brightness(size: f32, speed: f32) -> f32 {
    (0.8 * size_share(size).sqrt() + 0.1 * speed).min(0.999)
}
