//! What a field gives the renderer to draw.

use crate::sim::{AutopilotCursor, BodyId, Cursor, Rect, SIZE_RANGE, Vec2, World};
use crate::stencil::Dots;
use crate::theme::Palette;
use crate::tool::Tool;

/// How a picture follows on from the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrameKind {
    /// The last picture, from this many real seconds ago, fades under this one.
    Next(f32),
    /// The first of a run.
    First,
    /// It will stay, so it is worth more work.
    Still,
    /// A still in which no particle has changed since the last.
    SameStill,
}

impl FrameKind {
    pub const fn elapsed(self) -> Option<f32> {
        if let Self::Next(seconds) = self { Some(seconds) } else { None }
    }

    pub const fn is_still(self) -> bool {
        matches!(self, Self::Still | Self::SameStill)
    }

    /// The share of the last picture to fade away, given the seconds in which it should halve.
    pub fn fade(self, half_life: f32) -> f32 {
        self.elapsed().map_or(1.0, |elapsed| 1.0 - 0.5_f32.powf(elapsed.max(1e-3) / half_life))
    }
}

/// All that a painter needs for one picture.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub world: &'a World,
    /// How far to draw between the last two steps.
    pub blend: f32,
    pub palette: Palette,
    /// A factor on the size of particles.
    pub particle_size: f32,
    pub transparent: bool,
    pub frame_kind: FrameKind,
    /// The hues that a shape gives the particles, in place of their own.
    pub shape_hues: Option<&'a [f32]>,
    /// The particles that are drawn as paint, if any are. The rest are drawn as light.
    pub dots: Option<Dots<'a>>,
}

impl<'a> Frame<'a> {
    /// A frame of `world` with no shape's colours, at the usual size and on its own ground.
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
        }
    }

    /// How many of the first particles are drawn as light.
    pub fn light_count(&self) -> usize {
        self.dots.map_or(self.world.particles().count(), |dots| dots.first)
    }

    /// A particle's place on the palette's ramp, in `0..1`.
    #[inline(always)]
    pub fn hue(&self, index: usize) -> f32 {
        match self.shape_hues {
            Some(hues) => hues[index % hues.len()],
            None => self.world.particles().hue(index),
        }
    }
}

/// The part of the field that the canvas shows, and how finely.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub part: Rect,
    /// Canvas pixels per CSS pixel.
    pub scale: f32,
    /// In canvas pixels.
    pub width: usize,
    pub height: usize,
}

impl View {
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

/// What the pointers add to a picture.
pub struct Pointers<'a> {
    pub tool: Tool,
    /// Each is drawn as the tool.
    pub cursors: &'a [Cursor],
    /// The autopilot, while it plays.
    pub autopilot_cursor: Option<AutopilotCursor>,
    /// Links gather here.
    pub focus: Option<Vec2>,
    /// Whether links join near particles all over the field.
    pub is_constellation: bool,
    /// The body that is selected, or carried by the keys.
    pub marked: Option<BodyId>,
}

/// Where a particle's size lies in its range, from 0 to 1.
#[inline(always)]
pub fn size_share(size: f32) -> f32 {
    (size - SIZE_RANGE.start()) / (SIZE_RANGE.end() - SIZE_RANGE.start())
}

/// How brightly a particle burns, from 0 up to 1: large and fast ones most.
#[inline(always)]
pub fn brilliance(size: f32, speed: f32) -> f32 {
    (0.8 * size_share(size).sqrt() + 0.1 * speed).min(0.999)
}
