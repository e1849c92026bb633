//! The colour of each particle of a shape, and the blend from one shape's colours to the next's.
//!
//! A particle is drawn either in the ordinary way, from its hue, or "painted" as an opaque [`Dot`].

use crate::engine::sim::{OutOfMemory, try_filled};
use crate::tables::theme::Rgb;

/// The radius of a full-size dot (a particle drawn opaque, as in a picture), as a multiple of the
/// spacing between particles. At this radius the dots leave no gaps.
pub const DOT_RADIUS: f32 = 0.9;
/// The radii that a particle drawn as an opaque dot can have, as fractions of a full-size dot's
/// radius.
pub const DOT_SIZES: [f32; 3] = [0.58, 0.74, 1.0];
/// The number of simulation steps that particles take to change to the colours of a new word or
/// picture. That is most of a particle's flight to its new point.
const BLEND_STEPS: u32 = 45;

/// The colour and size of a particle that is drawn as an opaque dot, covering what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub color: Rgb,
    /// The dot's radius, as an index into [`DOT_SIZES`].
    pub size: u8,
}

impl Default for Dot {
    fn default() -> Self {
        Self { color: Rgb::BLACK, size: 0 }
    }
}

/// How each point of a word or picture looks, both as a glowing particle and as an opaque dot.
/// Particle `i` uses entry `i`, and wraps around if there are more particles than points.
pub struct PointColors {
    /// Each point's position on the palette's gradient, in `0..1`, for when its particle glows.
    pub hues: Vec<f32>,
    /// Each point's colour and size, for when its particle is an opaque dot.
    pub dots: Vec<Dot>,
    /// The total area that the dots would have to cover if all were full size, in square pixels of
    /// the shape's source image. The dots' radius is derived from it.
    pub area: f32,
    /// The share of the particles, from 0 to 1, that are drawn as opaque dots.
    pub painted: f32,
}

/// The particles that a frame draws as opaque dots, and how they look.
#[derive(Clone, Copy)]
pub struct Dots<'a> {
    /// The index of the first particle that is drawn as a dot. All later particles are dots too.
    pub first: usize,
    /// The radius of a full-size dot, in CSS pixels.
    pub radius: f32,
    /// The dot for each particle, by index. Indices beyond the end wrap around.
    pub dots: &'a [Dot],
}

/// The colours that a shape (a word or picture) gives to the particles, and any blend that is in
/// progress. It outlives the shape until the colours have faded.
pub struct Coloring {
    /// The colours to draw with at this point in the blend.
    shown: PointColors,
    /// The colours that `shown` is blending into. It is `None` when there is no blend, and during a
    /// fade-out.
    next: Option<PointColors>,
    /// The share of the particles, from 0 to 1, that will be opaque dots when the colour blend
    /// ends.
    painted_goal: f32,
    /// The number of simulation steps until the blend ends, or 0 if there is no blend.
    steps_left: u32,
    /// The width of one pixel of the shape's source image, in CSS pixels.
    scale: f32,
}

impl Coloring {
    /// Creates a colouring that shows `colors` immediately, with no blend.
    pub fn new(colors: PointColors) -> Self {
        Self { painted_goal: colors.painted, shown: colors, next: None, steps_left: 0, scale: 1.0 }
    }

    /// Starts a blend from the particles' current colours into `colors`.
    ///
    /// `painted` is the share of the particles that are currently opaque dots, and `present`
    /// returns a particle's current hue and colour from its index.
    pub fn blending(
        colors: PointColors,
        painted: f32,
        present: impl Fn(usize) -> (f32, Rgb),
    ) -> Result<Self, OutOfMemory> {
        let length = colors.dots.len();
        let (mut hues, mut dots) = (try_filled(length, 0.0)?, try_filled(length, Dot::default())?);
        for index in 0..length {
            let (hue, color) = present(index);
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

    /// Returns the colours to draw with at this point in the blend.
    pub fn shown(&self) -> &PointColors {
        &self.shown
    }

    /// Returns whether the particles' colours are still changing to a new shape's, or fading out.
    pub fn is_blending(&self) -> bool {
        self.steps_left > 0
    }

    /// Sets the width of one pixel of the shape's source image in CSS pixels, which determines the
    /// dots' radius.
    pub fn set_scale(&mut self, scale: f32) {
        self.scale = scale;
    }

    /// Starts turning the opaque dots back into ordinary particles. Call it when the shape is
    /// removed.
    pub fn fade_out(&mut self) {
        (self.next, self.painted_goal, self.steps_left) = (None, 0.0, BLEND_STEPS);
    }

    /// Advances the blend by one simulation step.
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
                dot.color = dot.color.mix(goal.color, share);
            }
        }
    }

    /// Skips to the end of the blend.
    pub fn finish(&mut self) {
        if let Some(next) = self.next.take() {
            self.shown = next;
        }
        (self.shown.painted, self.steps_left) = (self.painted_goal, 0);
    }

    /// Returns which of `count` particles are drawn as opaque dots, or `None` if none is.
    pub fn dots(&self, count: usize) -> Option<Dots<'_>> {
        let PointColors { dots, area, painted, .. } = &self.shown;
        let first = count - ((count as f32 * painted) as usize).min(count);
        let spacing = (area / count.clamp(1, dots.len()) as f32).sqrt() * self.scale;
        (first < count).then_some(Dots { first, radius: DOT_RADIUS * spacing, dots })
    }
}
