//! The colour of each particle of a shape, and how it blends into the next shape's.

use crate::sim::{OutOfMemory, try_filled};
use crate::theme::Rgb;

/// The radius of a full dot, in the distances between points. This much leaves no gaps.
pub const DOT_RADIUS: f32 = 0.9;
/// The radii that a dot can have, as shares of a full one's.
pub const DOT_SIZES: [f32; 3] = [0.58, 0.74, 1.0];
/// The steps that a blend takes, which is most of a particle's flight.
const BLEND_STEPS: u32 = 45;

/// A particle as paint: it covers what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub color: Rgb,
    /// An index into [`DOT_SIZES`].
    pub size: u8,
}

impl Default for Dot {
    fn default() -> Self {
        Self { color: Rgb::BLACK, size: 0 }
    }
}

/// How each point of a shape looks, both as light and as paint. The particles go through them by index.
pub struct PointColors {
    /// Places on the palette's ramp, in `0..1`.
    pub hues: Vec<f32>,
    pub dots: Vec<Dot>,
    /// What full dots would have to cover between them, in the stencil's square pixels.
    pub area: f32,
    /// The share of the particles that are drawn as paint.
    pub painted: f32,
}

/// The particles that a frame draws as paint: those from `first` on.
#[derive(Clone, Copy)]
pub struct Dots<'a> {
    pub first: usize,
    /// That of a full dot, in CSS pixels.
    pub radius: f32,
    /// Particles beyond the end go through them again.
    pub dots: &'a [Dot],
}

/// The colours that particles have from a shape. They outlast it for as long as they take to fade.
pub struct Coloring {
    shown: PointColors,
    /// What the colours are blending into, unless they stay as they are.
    next: Option<PointColors>,
    /// What `shown.painted` is on its way to.
    painted_goal: f32,
    steps_left: u32,
    /// CSS pixels for each of the stencil's.
    scale: f32,
}

impl Coloring {
    /// Has `colors` at once.
    pub fn new(colors: PointColors) -> Self {
        Self { painted_goal: colors.painted, shown: colors, next: None, steps_left: 0, scale: 1.0 }
    }

    /// Blends into `colors`. `painted` is the share that is paint now, and `present` gives a particle's
    /// hue and colour by its index.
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

    pub fn shown(&self) -> &PointColors {
        &self.shown
    }

    pub fn is_blending(&self) -> bool {
        self.steps_left > 0
    }

    pub fn set_scale(&mut self, scale: f32) {
        self.scale = scale;
    }

    /// Begins to turn the particles back into light, as the shape has gone.
    pub fn fade_out(&mut self) {
        (self.next, self.painted_goal, self.steps_left) = (None, 0.0, BLEND_STEPS);
    }

    /// Takes the blend one step further.
    pub fn step(&mut self) {
        if self.steps_left <= 1 {
            return self.finish();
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

    /// Ends the blend at once.
    pub fn finish(&mut self) {
        if let Some(next) = self.next.take() {
            self.shown = next;
        }
        (self.shown.painted, self.steps_left) = (self.painted_goal, 0);
    }

    /// Those of `count` particles that are drawn as paint, if any are.
    pub fn dots(&self, count: usize) -> Option<Dots<'_>> {
        let PointColors { dots, area, painted, .. } = &self.shown;
        let first = count - ((count as f32 * painted) as usize).min(count);
        let spacing = (area / count.clamp(1, dots.len()) as f32).sqrt() * self.scale;
        (first < count).then_some(Dots { first, radius: DOT_RADIUS * spacing, dots })
    }
}
