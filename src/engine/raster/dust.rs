//! Draws [`Dust`].

use super::Lighting;
use super::light_buffer::{LightBuffer, Projection};
use super::stamp::Stamp;
use super::texel::pack;
use crate::engine::sim::lanes::{Floats, LANES, Lanes, blocks, blocks_mut};
use crate::engine::sim::{DETAILED_COUNT, Particles, Rect, Vec2, wind_speed_share};

/// The mean light per pixel at any count, in [`HALF_TONE`](super::texel::HALF_TONE)s.
const DUST_LIGHT: f32 = 0.4;
/// The same for a shape, which is still and takes up little of the field, so it can be brighter.
const SHAPE_LIGHT: f32 = 1.1;
/// The same for the ink of a marble, which covers about half of the field.
const INK_LIGHT: f32 = 1.45;
/// Stamp widths, in canvas pixels. The largest that fits [`BUDGET`] is used, or else one pixel.
const SIDES: [usize; 5] = [12, 8, 6, 4, 2];
/// How many pixels all of a frame's specks may touch, at the default particle size.
const BUDGET: usize = 400_000;
/// The most specks in a still, which draws each particle as the streak that the eye would see.
const STILL_SPECKS: usize = 2_000_000;
const LONGEST_STREAK: usize = 10;
/// In px.
const STREAK_SPACING: f32 = 1.2;
/// How many specks are computed before they are drawn. Drawing in a loop that does nothing else
/// lets the processor wait for many pixels from memory at once.
const BATCH: usize = 512;

/// Draws the bulk of a dense field, as one small speck of light for each particle.
pub struct Dust {
    /// One for each of [`SIDES`].
    stamps: [Stamp; SIDES.len()],
}

impl Default for Dust {
    fn default() -> Self {
        Self { stamps: SIDES.map(Stamp::speck) }
    }
}

/// A moving frame takes one pass, and a still takes one for each speck of a streak.
#[derive(Clone, Copy)]
struct Pass<'a> {
    hues: Option<&'a [Lanes]>,
    /// In px/step.
    wind: Option<Vec2>,
    projection: Projection,
    /// How far back along its velocity each particle is drawn, to lie between the last two steps.
    steps_back: f32,
    /// How many px further back, to space out a streak.
    pixels_back: f32,
    /// What one speck adds to a pixel, before it is adjusted for speed.
    light: f32,
}

impl Dust {
    /// Draws the particles from `first` up to the dots. `first` must be a multiple of [`LANES`].
    pub fn draw(
        &self,
        buffer: &mut LightBuffer,
        &Lighting { frame, view, unit }: &Lighting,
        first: usize,
    ) {
        let (particles, is_marbled) = (frame.world.particles(), frame.world.is_marbled());
        let (count, end) = (particles.count(), frame.light_count());
        // The particles of a shape stand still, and as streaks they would look like fur.
        let has_streaks = frame.frame_kind.is_still() && frame.world.shape().is_none();
        let passes = if has_streaks { (STILL_SPECKS / count).clamp(1, LONGEST_STREAK) } else { 1 };
        // Ink on a light background and streaks use smaller stamps, by way of a smaller budget.
        // That alone never takes them below 2 by 2 pixels.
        let fine = frame.palette.is_light() || has_streaks;
        let room = (BUDGET as f32 * frame.particle_size.powi(2)) as usize;
        let budget = if fine { room / 3 } else { room };
        let smallest = if has_streaks || 4 * count <= room || (is_marbled && count <= room) {
            self.stamps.last()
        } else {
            None
        };
        let stamp =
            self.stamps.iter().find(|stamp| stamp.side.pow(2) * count <= budget).or(smallest);
        let area = frame.world.size().area() * view.scale.powi(2) * frame.particle_size;
        let level = match frame.world.shape() {
            Some(_) => SHAPE_LIGHT,
            None if is_marbled => INK_LIGHT,
            None => DUST_LIGHT,
        };
        let light = unit * level * area
            / ((count * passes) as f32 * stamp.map_or(1.0, |stamp| stamp.energy));

        buffer.mark_lit(Rect::from_origin(view.canvas_size()));
        let hues = frame.shape_hues.or(is_marbled.then(|| particles.hues())).map(blocks);
        let wind = (frame.world.wind() != Vec2::ZERO).then_some(frame.world.wind());
        let (mut spots, mut samples) = ([0; BATCH], [0; BATCH]);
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
                pass.make_specks(particles, start, &mut spots, &mut samples);
                match stamp {
                    Some(stamp) => buffer.stamp(stamp, &spots[..length], &samples),
                    None => buffer.dot(&spots[..length], &samples),
                }
            }
        }
    }
}

impl Pass<'_> {
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn make_specks(
        self,
        particles: &Particles,
        start: usize,
        spots: &mut [u32; BATCH],
        samples: &mut [u32; BATCH],
    ) {
        let length = (particles.count() - start).div_ceil(LANES).min(BATCH / LANES);
        let Particles { x, y, vx, vy, size, .. } = particles;
        let sizes = blocks(size);
        let (x, y) = (&blocks(&x[start..])[..length], &blocks(&y[start..])[..length]);
        let (vx, vy) = (&blocks(&vx[start..])[..length], &blocks(&vy[start..])[..length]);
        let (spots, samples, mut block) = (blocks_mut(spots), blocks_mut(samples), 0);
        while block < length {
            let (vx, vy) = (Floats::load(vx, block), Floats::load(vy, block));
            let speed = (vx.squared() + vy.squared()).sqrt();
            let inverse_speed = 1.0 / (speed + 0.08);
            let back = inverse_speed * self.pixels_back + self.steps_back;
            let spot = self
                .projection
                .spots(Floats::load(x, block) - vx * back, Floats::load(y, block) - vy * back);
            // The particles' own hues would average out to one colour, so dust takes its hue from
            // its direction of travel. That gives each stream its own colour.
            let hue = match (self.hues, self.wind) {
                (Some(hues), _) => Floats::load(hues, (start / LANES + block) % hues.len()),
                (None, None) => hue_of_heading(vx, vy, inverse_speed),
                // In a wind all dust travels one way, so the hue comes from its motion relative to
                // the air.
                (None, Some(wind)) => {
                    let share = wind_speed_share(Floats::load(
                        sizes,
                        (start / LANES + block) % (DETAILED_COUNT / LANES),
                    ));
                    let (vx, vy) = (vx - share * wind.x, vy - share * wind.y);
                    hue_of_heading(vx, vy, 1.0 / ((vx.squared() + vy.squared()).sqrt() + 0.08))
                }
            };
            let weight = (speed.at_most(4.0) + 3.2) * (0.25 * self.light);
            (spots[block], samples[block]) = (spot.to_array(), pack(weight, hue).to_array());
            block += 1;
        }
    }
}

/// In `0..1`. `inverse_speed` need only be approximate.
#[inline(always)]
fn hue_of_heading(vx: Floats, vy: Floats, inverse_speed: Floats) -> Floats {
    (vx * 0.36 + vy * 0.27) * inverse_speed + 0.5
}
