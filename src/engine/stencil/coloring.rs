//! The colour of each particle of a shape, and the blend from one shape's colours to the next's.

use crate::engine::sim::{OutOfMemory, try_filled};
use crate::tables::theme::Rgb;

/// A full-size dot's radius, in spacings between particles. At this radius dots leave no gaps.
pub const DOT_RADIUS: f32 = 0.9;
/// Fractions of the full-size radius.
pub const DOT_SIZES: [f32; 3] = [0.58, 0.74, 1.0];
/// Most of a particle's flight to its new point.
const BLEND_STEPS: u32 = 45;

/// A particle that is *painted*: drawn in its own colour, rather than as light from its hue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub color: Rgb,
    pub alpha: u8,
    /// An index into [`DOT_SIZES`].
    pub size: u8,
}

impl Default for Dot {
    fn default() -> Self {
        Self { color: Rgb::BLACK, alpha: 0, size: 0 }
    }
}

/// How each point of a shape looks, both as light and as a dot. Particle indices wrap around.
pub struct PointColors {
    /// In `0..1`.
    pub hues: Vec<f32>,
    pub dots: Vec<Dot>,
    /// What the dots would cover if all were full size, in stencil pixels². It sets their radius.
    pub area: f32,
    /// The share of the particles that are dots.
    pub painted: f32,
}

#[derive(Clone, Copy)]
pub struct Dots<'a> {
    /// This particle and all later ones are dots.
    pub first: usize,
    /// The full-size radius, in px.
    pub radius: f32,
    /// By particle index, which wraps around.
    pub dots: &'a [Dot],
}

/// A shape's colours, and any blend in progress. It outlives the shape until they have faded.
pub struct Coloring {
    shown: PointColors,
    /// What `shown` is blending into. It is `None` during a fade-out too.
    next: Option<PointColors>,
    painted_goal: f32,
    steps_left: u32,
    /// The width of a stencil pixel, in px.
    scale: f32,
}

impl Coloring {
    pub fn new(colors: PointColors) -> Self {
        Self { painted_goal: colors.painted, shown: colors, next: None, steps_left: 0, scale: 1.0 }
    }

    /// Starts from the share that is `painted` now, and each particle's `present` hue and colour, if
    /// it has any.
    pub fn blending(
        colors: PointColors,
        painted: f32,
        present: impl Fn(usize) -> Option<(f32, Rgb)>,
    ) -> Result<Self, OutOfMemory> {
        let length = colors.dots.len();
        let (mut hues, mut dots) = (try_filled(length, 0.0)?, try_filled(length, Dot::default())?);
        for index in 0..length {
            let (hue, color) =
                present(index).unwrap_or((colors.hues[index], colors.dots[index].color));
            (hues[index], dots[index]) = (hue, Dot { color, ..colors.dots[index] });
        }
        Ok(Self {
            shown: PointColors { hues, dots, painted, area: colors.area },
            painted_goal: colors.painted,
            next: Some(colors),
            steps_left: BLEND_STEPS,
            scale: 1.0,
        })
    }

    pub fn shown(&self) -> &PointColors {
        &self.shown
    }

    pub fn is_blending(&self) -> bool {
        self.steps_left > 0
    }

    /// From 0 at the start of a blend to 1 at its end.
    pub fn progress(&self) -> f32 {
        1.0 - self.steps_left as f32 / BLEND_STEPS as f32
    }

    pub fn set_scale(&mut self, scale: f32) {
        self.scale = scale;
    }

    /// Starts turning the dots back into light, for when the shape is removed.
    pub fn fade_out(&mut self) {
        (self.next, self.painted_goal, self.steps_left) = (None, 0.0, BLEND_STEPS);
    }

    pub fn step(&mut self) {
        if self.steps_left <= 1 {
            self.finish();
            return;
        }
        let (share, shown) = (1.0 / self.steps_left as f32, &mut self.shown);
        self.steps_left -= 1;
        shown.painted += (self.painted_goal - shown.painted) * share;
        let Some(next) = &self.next else { return };
        if shown.painted < 1.0 {
            for (hue, goal) in shown.hues.iter_mut().zip(&next.hues) {
                *hue += (goal - *hue) * share;
            }
        }
        if shown.painted > 0.0 {
            for (dot, goal) in shown.dots.iter_mut().zip(&next.dots) {
                if dot.color != goal.color {
                    dot.color = dot.color.mix(goal.color, share);
                }
            }
        }
    }

    pub fn finish(&mut self) {
        if let Some(next) = self.next.take() {
            self.shown = next;
        }
        (self.shown.painted, self.steps_left) = (self.painted_goal, 0);
    }

    pub fn dots(&self, count: usize) -> Option<Dots<'_>> {
        let PointColors { dots, area, painted, .. } = &self.shown;
        let first = count - ((count as f32 * painted) as usize).min(count);
        let spacing = (area / count.clamp(1, dots.len()) as f32).sqrt() * self.scale;
        (first < count).then_some(Dots { first, radius: DOT_RADIUS * spacing, dots })
    }
}
