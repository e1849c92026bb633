//! Draws dust: the bulk of a dense field, with one small speck of light for each particle.

use super::Lighting;
use super::light_buffer::{LightBuffer, Projection};
use super::stamp::Stamp;
use super::texel::pack;
use crate::engine::sim::lanes::{Floats, LANES, Lanes, blocks, blocks_mut};
use crate::engine::sim::{DETAILED_COUNT, Particles, Rect, Vec2, wind_speed_share};

/// Sets the brightness of dust (the bulk of a dense field, drawn as tiny specks). It is the mean
/// light per pixel when evenly spread, whatever the particle count. A light of 1 takes a pixel
/// halfway from the background to full colour.
const DUST_LIGHT: f32 = 0.4;
/// The brightness of a dense field's specks while they form a word or picture, in place of
/// [`DUST_LIGHT`]. A shape is still and takes up little of the field, so it can be brighter.
const SHAPE_LIGHT: f32 = 1.1;
/// The widths, in canvas pixels, of the square images that can draw a particle of dust (the bulk of
/// a dense field). The largest that fits [`BUDGET`] is used, or else a single pixel.
const SIDES: [usize; 5] = [12, 8, 6, 4, 2];
/// Limits the cost of drawing a dense field's specks, which shrink to fit. It is how many pixels
/// they may touch in a frame in all, at the default particle size.
const BUDGET: usize = 400_000;
/// Limits the cost of a still frame of a dense field, as a total number of specks. There each
/// particle is drawn as a streak of specks along its path, which is what the eye would see of it in
/// motion.
const STILL_SPECKS: usize = 2_000_000;
/// The most specks in one particle's streak in a still frame.
const LONGEST_STREAK: usize = 10;
/// The distance between the specks of a streak in a still frame, in CSS pixels.
const STREAK_SPACING: f32 = 1.2;
/// How many specks are computed before they are drawn. Drawing in a loop that does nothing else
/// lets the processor wait for many pixels from memory at once.
const BATCH: usize = 512;

/// Draws the bulk of a dense field, as one small speck of light for each particle. Only the first
/// few particles are drawn in full instead, as stars with a glow and a trail.
pub struct Dust {
    /// The pattern of pixels that draws a speck, for each of [`SIDES`], largest first.
    stamps: [Stamp; SIDES.len()],
}

impl Default for Dust {
    fn default() -> Self {
        Self { stamps: SIDES.map(Stamp::speck) }
    }
}

/// The settings for one pass that turns particles into specks. A moving frame takes one pass, and a
/// still takes one for each speck of a streak.
#[derive(Clone, Copy)]
struct Pass<'a> {
    /// The hues that a word or picture gives the particles, in SIMD blocks, if it gives any.
    hues: Option<&'a [Lanes]>,
    /// The velocity of the wind in CSS pixels per step, if there is a wind.
    wind: Option<Vec2>,
    /// Maps particles' positions to pixels of the buffer in which their light is added up.
    projection: Projection,
    /// How far back along its velocity each particle is drawn, in steps. It places the particle
    /// between the last two steps.
    steps_back: f32,
    /// How much further back each particle is drawn, in CSS pixels. It spaces out a streak.
    pixels_back: f32,
    /// The amount of light that one speck adds to a pixel, before it is adjusted for the particle's
    /// speed.
    light: f32,
}

impl Dust {
    /// Adds the light of the particles from index `first` on, as one speck each, except those drawn
    /// as opaque dots. `first` must be a multiple of [`LANES`].
    pub fn draw(
        &self,
        buffer: &mut LightBuffer,
        &Lighting { frame, view, unit }: &Lighting,
        first: usize,
    ) {
        let particles = frame.world.particles();
        let (count, end) = (particles.count(), frame.light_count());
        // The particles of a shape stand still, and as streaks they would look like fur.
        let has_streaks = frame.frame_kind.is_still() && frame.world.shape().is_none();
        let passes = if has_streaks { (STILL_SPECKS / count).clamp(1, LONGEST_STREAK) } else { 1 };
        // Ink on a light background and streaks use smaller stamps, by way of a smaller budget.
        // That alone never takes them below 2 by 2 pixels.
        let fine = frame.palette.is_light() || has_streaks;
        let room = (BUDGET as f32 * frame.particle_size.powi(2)) as usize;
        let budget = if fine { room / 3 } else { room };
        let smallest = if has_streaks || 4 * count <= room { self.stamps.last() } else { None };
        let stamp =
            self.stamps.iter().find(|stamp| stamp.side.pow(2) * count <= budget).or(smallest);
        let area = frame.world.size().area() * view.scale.powi(2) * frame.particle_size;
        let level = if frame.world.shape().is_some() { SHAPE_LIGHT } else { DUST_LIGHT };
        let light = unit * level * area
            / ((count * passes) as f32 * stamp.map_or(1.0, |stamp| stamp.energy));

        buffer.mark_lit(Rect::from_origin(view.canvas_size()));
        let hues = frame.shape_hues.map(blocks);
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
    /// Writes where to draw (`spots`) and the packed brightness and hue (`samples`) of up to
    /// [`BATCH`] particles, from index `start` on.
    #[inline(never)]
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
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

/// Returns a hue in `0..1` for the direction of a velocity. `inverse_speed` is about one divided by
/// its length.
#[inline(always)]
fn hue_of_heading(vx: Floats, vy: Floats, inverse_speed: Floats) -> Floats {
    (vx * 0.36 + vy * 0.27) * inverse_speed + 0.5
}
