//! What the model gives the renderer to draw.

use crate::sim::{Body, BodyId, Cursor, Ghost, Rect, SIZE_RANGE, Vec2, World};
use crate::theme::Palette;
use crate::tool::Tool;

/// How a picture follows on from the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shutter {
    /// The last picture, from this many real seconds ago, fades under this one.
    Next(f32),
    /// The first of a run.
    First,
    /// It will stay, so it is worth more work.
    Still,
    /// A still in which no particle has changed since the last.
    SameStill,
}

impl Shutter {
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
    pub shutter: Shutter,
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
    pub ghost: Option<Ghost>,
    /// Links gather here.
    pub focus: Option<Vec2>,
    /// The body that is selected, or carried by the keys.
    pub marked: Option<BodyId>,
}

/// All that is drawn over a still's particles. While it stays the same, so does the picture.
#[derive(PartialEq)]
pub struct Overlay {
    bodies: Vec<Body>,
    cursors: Vec<(Tool, Cursor)>,
    focus: Option<Vec2>,
    marked: Option<BodyId>,
}

impl Overlay {
    pub fn of(frame: &Frame, &Pointers { tool, cursors, focus, marked, .. }: &Pointers) -> Self {
        let cursors = cursors.iter().map(|&cursor| (tool, cursor)).collect();
        Self { bodies: frame.world.bodies().to_vec(), cursors, focus, marked }
    }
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

/// The part of a field to paint when the screen shows `seen` of it, unless that is all of it. There
/// is a margin to scroll into, and the part moves by steps, each of which costs a fresh picture.
pub fn part_to_paint(field: Vec2, seen: Rect) -> Option<Rect> {
    let span = |field: f32, from: f32, to: f32| {
        let step = ((to - from) / 8.0).round().max(1.0);
        let length = field.min(12.0 * step);
        let start =
            (((from + to - length) / 2.0 / step).round() * step).min(field - length).max(0.0);
        (start, start + length)
    };
    let (across, down) =
        (span(field.x, seen.min.x, seen.max.x), span(field.y, seen.min.y, seen.max.y));
    let part = Rect { min: Vec2::new(across.0, down.0), max: Vec2::new(across.1, down.1) };
    (part.size() != field).then_some(part)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tall_field_is_painted_around_what_is_seen_and_any_other_whole() {
        let (screen, tall) = (Vec2::new(1280.0, 720.0), Vec2::new(1280.0, 10_000.0));
        for top in (-500..10_000).step_by(37) {
            let min = Vec2::new(0.0, top as f32);
            let seen = Rect { min, max: min + screen };
            let part = part_to_paint(tall, seen).unwrap();
            assert_eq!(part.size(), Vec2::new(1280.0, 1080.0));
            assert!((0.0..=(seen.min.y - 130.0).max(0.0)).contains(&part.min.y), "{top}");
            assert!(((seen.max.y + 130.0).min(tall.y)..=tall.y).contains(&part.max.y), "{top}");
            assert_eq!(part_to_paint(screen * 1.4, seen), None);
        }
    }
}
