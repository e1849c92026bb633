//! The description of one frame, which a field passes to the renderer to draw.

use crate::engine::sim::{AutopilotCursor, BodyId, Cursor, Rect, SIZE_RANGE, Vec2, World};
use crate::engine::stencil::Dots;
use crate::tables::theme::Palette;
use crate::tables::tool::Tool;

/// How a frame relates to the one before it, which decides motion blur and what can be reused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrameKind {
    /// A moving frame that comes this many real seconds after the last, which fades out under it.
    Next(f32),
    /// The first frame of an animation. Nothing of an earlier frame shows under it.
    First,
    /// A frame of a stopped field. It stays on screen, so it is worth more work.
    Still,
    /// A still in which no particle has changed since the last still. Only what is drawn over the
    /// particles may differ.
    SameStill,
}

impl FrameKind {
    /// Returns the real seconds since the last frame, or `None` if this one does not continue it.
    pub const fn elapsed(self) -> Option<f32> {
        if let Self::Next(seconds) = self { Some(seconds) } else { None }
    }

    /// Returns whether the frame shows a stopped field.
    pub const fn is_still(self) -> bool {
        matches!(self, Self::Still | Self::SameStill)
    }

    /// Returns the share of the last frame to fade away, from 0 to 1, if it fades to half in
    /// `half_life` seconds. It is 1 for a frame that does not continue the last.
    pub fn fade(self, half_life: f32) -> f32 {
        self.elapsed().map_or(1.0, |elapsed| 1.0 - 0.5_f32.powf(elapsed.max(1e-3) / half_life))
    }
}

/// Everything that the renderer needs to draw the particles of one frame.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// The simulation whose particles, black holes and repulsors are drawn.
    pub world: &'a World,
    /// How far between the last two steps to draw the particles, from 0 to 1.
    pub blend: f32,
    pub palette: Palette,
    /// The factor on the size of particles, where 1 is the default.
    pub particle_size: f32,
    /// Whether the background is left transparent, rather than filled with the palette's colour.
    pub transparent: bool,
    /// How this frame relates to the last, which decides motion blur and what can be reused.
    pub frame_kind: FrameKind,
    /// The hues, in `0..1`, that a word or picture gives the particles in place of their own, if it
    /// gives any. They repeat if there are more particles than hues.
    pub shape_hues: Option<&'a [f32]>,
    /// The particles that are drawn as opaque dots, as those of a picture are, if there are any.
    /// The rest are drawn as light.
    pub dots: Option<Dots<'a>>,
}

impl<'a> Frame<'a> {
    /// Creates a frame of `world` at its latest step, with the default particle size, an opaque
    /// background and no colours from a shape.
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

    /// Returns how many particles are drawn as light. They come first, and the rest are opaque
    /// dots, as in a picture.
    pub fn light_count(&self) -> usize {
        self.dots.map_or(self.world.particles().count(), |dots| dots.first)
    }

    /// Returns a particle's colour, as a position in `0..1` on the palette's gradient. The hue from
    /// a word or picture takes priority over the particle's own.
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
    /// The rectangle of the field that the canvas covers, in CSS pixels.
    pub part: Rect,
    /// Canvas pixels per CSS pixel.
    pub scale: f32,
    /// The width of the canvas, in canvas pixels.
    pub width: usize,
    /// The height of the canvas, in canvas pixels.
    pub height: usize,
}

impl View {
    /// Creates the view of `part` at `scale` canvas pixels per CSS pixel. The canvas is at least
    /// one pixel each way.
    pub fn of(part: Rect, scale: f32) -> Self {
        let pixels = |extent: f32| ((extent * scale).round() as usize).max(1);
        Self { part, scale, width: pixels(part.size().x), height: pixels(part.size().y) }
    }

    /// Returns the width and height of the canvas, in canvas pixels.
    pub fn canvas_size(self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// Converts a position in the field, in CSS pixels, to canvas pixels.
    pub fn on_canvas(self, at: Vec2) -> Vec2 {
        (at - self.part.min) * self.scale
    }
}

/// What is drawn over the particles of a frame because of input: cursors, lines between particles
/// and the selection.
pub struct Pointers<'a> {
    /// The active tool, which decides how `cursors` look.
    pub tool: Tool,
    /// The cursors to draw, each as the active tool.
    pub cursors: &'a [Cursor],
    /// The automatic cursor that plays while nobody else does, while it is using a tool.
    pub autopilot_cursor: Option<AutopilotCursor>,
    /// The point around which lines between nearby particles are drawn, if any, in CSS pixels.
    pub focus: Option<Vec2>,
    /// Whether lines join nearby particles all over the field, and not only around `focus`.
    pub is_constellation: bool,
    /// The black hole or repulsor to highlight, because it is selected or is being moved with the
    /// keyboard.
    pub marked: Option<BodyId>,
}

/// Returns where a particle's `size` lies in [`SIZE_RANGE`], from 0 (smallest) to 1 (largest).
#[inline(always)]
pub fn size_share(size: f32) -> f32 {
    (size - SIZE_RANGE.start()) / (SIZE_RANGE.end() - SIZE_RANGE.start())
}

/// Returns how bright a particle is, in `0..1`. Large and fast particles are brightest. `speed` is
/// in CSS pixels per step.
#[inline(always)]
pub fn brightness(size: f32, speed: f32) -> f32 {
    (0.8 * size_share(size).sqrt() + 0.1 * speed).min(0.999)
}
