//! The bulk of a dense field: one speck for each particle.

use super::Lighting;
use super::light_buffer::{LightBuffer, Projection};
use super::stamp::Stamp;
use super::texel::ink;
use crate::sim::lanes::{Floats, LANES, Lanes, blocks, blocks_mut};
use crate::sim::{DETAILED, Particles, Rect, Vec2, pace};

/// The light of evenly spread dust, whatever its count.
const DUST_LIGHT: f32 = 0.4;
/// A shape is still, and takes up little of the field, so it can burn brighter.
const SHAPE_LIGHT: f32 = 1.1;
/// The sides of the stamps. The largest that fits [`BUDGET`] is used, or else a single pixel.
const SIDES: [usize; 5] = [12, 8, 6, 4, 2];
/// How many texels all the dust may touch in a frame.
const BUDGET: usize = 400_000;
/// In a still, each speck is a streak along its way, which the eye would see of it in motion. This
/// many specks make all the streaks, up to so many each, and so many pixels apart.
const STILL_SPECKS: usize = 2_000_000;
const LONGEST_STREAK: usize = 10;
const STREAK_SPACING: f32 = 1.2;
/// So many specks are worked out, and then stamped. With nothing else to do meanwhile, the
/// processor waits for many texels at once.
const BATCH: usize = 512;

pub struct Dust {
    stamps: [Stamp; SIDES.len()],
}

impl Default for Dust {
    fn default() -> Self {
        Self { stamps: SIDES.map(Stamp::speck) }
    }
}

/// How one pass over the particles makes specks of them.
#[derive(Clone, Copy)]
struct Pass<'a> {
    /// Those of a shape's points.
    hues: Option<&'a [Lanes]>,
    /// In pixels a step, if there is any.
    wind: Option<Vec2>,
    projection: Projection,
    /// How far back along its way each is drawn: in steps, and then in pixels.
    steps_back: f32,
    pixels_back: f32,
    light: f32,
}

impl Dust {
    /// Draws the particles from `first` on, which is a whole number of blocks.
    pub fn draw(
        &self,
        buffer: &mut LightBuffer,
        &Lighting { frame, view, unit }: &Lighting,
        first: usize,
    ) {
        let particles = frame.world.particles();
        let (count, end) = (particles.count(), frame.light_count());
        // The specks of a shape stand still, and as streaks they would look like fur.
        let has_streaks = frame.frame_kind.is_still() && frame.world.shape().is_none();
        let passes = if has_streaks { (STILL_SPECKS / count).clamp(1, LONGEST_STREAK) } else { 1 };
        // Ink is finer than light, and streaks are finer than specks, but neither is under 2 by 2.
        let fine = frame.palette.is_light() || has_streaks;
        let room = (BUDGET as f32 * frame.particle_size.powi(2)) as usize;
        let budget = if fine { room / 3 } else { room };
        let smallest = self.stamps.last().filter(|_| has_streaks || 4 * count <= room);
        let stamp =
            self.stamps.iter().find(|stamp| stamp.side.pow(2) * count <= budget).or(smallest);
        let area = frame.world.size().area() * view.scale.powi(2) * frame.particle_size;
        let level = if frame.world.shape().is_some() { SHAPE_LIGHT } else { DUST_LIGHT };
        let light = unit * level * area
            / ((count * passes) as f32 * stamp.map_or(1.0, |stamp| stamp.energy));

        buffer.light_up(Rect::from_origin(view.canvas_size()));
        let hues = frame.shape_hues.map(blocks);
        let wind = (frame.world.wind() != Vec2::ZERO).then_some(frame.world.wind());
        let (mut spots, mut inks) = ([0; BATCH], [0; BATCH]);
        for start in (first..end).step_by(BATCH) {
            let length = BATCH.min(end - start);
            for nth in 0..passes {
                let pixels_back = nth as f32 * STREAK_SPACING;
                let pass = Pass {
                    hues,
                    wind,
                    projection: buffer.projection(view),
                    steps_back: 1.0 - frame.blend,
                    pixels_back,
                    light,
                };
                pass.make_specks(particles, start, &mut spots, &mut inks);
                match stamp {
                    Some(stamp) => buffer.stamp(stamp, &spots[..length], &inks),
                    None => buffer.dot(&spots[..length], &inks),
                }
            }
        }
    }
}

impl Pass<'_> {
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn make_specks(
        self,
        particles: &Particles,
        start: usize,
        spots: &mut [u32; BATCH],
        inks: &mut [u32; BATCH],
    ) {
        let length = (particles.count() - start).div_ceil(LANES).min(BATCH / LANES);
        let Particles { x, y, vx, vy, size, .. } = particles;
        let sizes = blocks(size);
        let (x, y) = (&blocks(&x[start..])[..length], &blocks(&y[start..])[..length]);
        let (vx, vy) = (&blocks(&vx[start..])[..length], &blocks(&vy[start..])[..length]);
        let (spots, inks, mut block) = (blocks_mut(spots), blocks_mut(inks), 0);
        while block < length {
            let (vx, vy) = (Floats::load(vx, block), Floats::load(vy, block));
            let speed = (vx.squared() + vy.squared()).sqrt();
            let slowness = 1.0 / (speed + 0.08);
            let back = slowness * self.pixels_back + self.steps_back;
            let spot = self
                .projection
                .spots(Floats::load(x, block) - vx * back, Floats::load(y, block) - vy * back);
            // Mixed colour seeds would average out, so dust takes its hue from where it is heading:
            // each stream has its own colour.
            let hue = match (self.hues, self.wind) {
                (Some(hues), _) => Floats::load(hues, (start / LANES + block) % hues.len()),
                (None, None) => hue_of_heading(vx, vy, slowness),
                // A wind gives all of it one heading, so this goes by how it moves through the air.
                (None, Some(wind)) => {
                    let pace =
                        pace(Floats::load(sizes, (start / LANES + block) % (DETAILED / LANES)));
                    let (vx, vy) = (vx - pace * wind.x, vy - pace * wind.y);
                    hue_of_heading(vx, vy, 1.0 / ((vx.squared() + vy.squared()).sqrt() + 0.08))
                }
            };
            let weight = (speed.at_most(4.0) + 3.2) * (0.25 * self.light);
            (spots[block], inks[block]) = (spot.to_array(), ink(weight, hue).to_array());
            block += 1;
        }
    }
}

/// A hue in `0..1` for a velocity. `slowness` is about one over its speed.
#[inline(always)]
fn hue_of_heading(vx: Floats, vy: Floats, slowness: Floats) -> Floats {
    (vx * 0.36 + vy * 0.27) * slowness + 0.5
}
