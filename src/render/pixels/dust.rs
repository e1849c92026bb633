//! The bulk of a dense field: one soft speck for each particle.
//!
//! Stamped in storage order, specks land all over a buffer far larger than the cache, and the misses
//! cost twice what the arithmetic does. So they are dealt into bands of rows first.

use super::ONE;
use super::light_buffer::LightBuffer;
use super::rasteriser::{HUES, Lighting};
use super::stamp::{PHASES, Stamp};
use super::stamper::{Spot, Stamper};
use super::texels::Ink;
use crate::sim::lanes::{Floats, LANES, blocks};
use crate::sim::try_filled;

/// The light of evenly spread dust, whatever its count.
const DUST_LIGHT: f32 = 0.4;
/// The sides of the stamps. The largest that fits [`BUDGET`] is used.
const SIDES: [usize; 5] = [12, 8, 6, 4, 2];
/// How many texels all the dust may touch in a frame.
const BUDGET: usize = 1_500_000;
/// In a still, each speck is a streak along its way, which the eye would see of it in motion. This
/// many specks make all the streaks, up to so many each, and so many pixels apart.
const STILL_SPECKS: usize = 2_000_000;
const LONGEST_STREAK: usize = 10;
const STREAK_SPACING: f32 = 1.2;
const BANDS: usize = 64;

/// Each word has two numbers, in its low and high halves.
#[derive(Clone, Copy, Default)]
struct Speck {
    x_and_y: u32,
    amount_and_shade: u32,
}

#[derive(Clone, Copy)]
struct Pass {
    nth: usize,
    of: usize,
}

pub struct Dust {
    stamps: [Stamp; SIDES.len()],
    /// An equal bin for each band. One that fills is stamped early.
    bins: Vec<Speck>,
}

impl Default for Dust {
    fn default() -> Self {
        Self { stamps: SIDES.map(Stamp::speck), bins: Vec::new() }
    }
}

impl Dust {
    /// Draws the particles from `first` on, which is a whole number of blocks.
    pub fn draw(&mut self, buffer: &mut LightBuffer, lighting: &Lighting, first: usize) {
        let count = lighting.frame.world.particles().count();
        let passes = if lighting.frame.shutter.is_still() {
            (STILL_SPECKS / count).clamp(1, LONGEST_STREAK)
        } else {
            1
        };
        for nth in 0..passes {
            self.draw_pass(buffer, lighting, first, Pass { nth, of: passes });
        }
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn draw_pass(
        &mut self,
        buffer: &mut LightBuffer,
        lighting: &Lighting,
        first: usize,
        pass: Pass,
    ) {
        let frame = lighting.frame;
        let (particles, size) = (frame.world.particles(), frame.world.size());
        let count = particles.count();
        let [larger @ .., smallest] = &self.stamps;
        // Ink is finer than light, and streaks are finer than specks.
        let budget = BUDGET / if frame.palette.is_light() || pass.of > 1 { 4 } else { 1 };
        let stamp =
            larger.iter().find(|stamp| stamp.side.pow(2) * count <= budget).unwrap_or(smallest);
        let specks = (count * pass.of) as f32;
        let light = lighting.unit * DUST_LIGHT * buffer.area() as f32 / (specks * stamp.energy);
        let behind = pass.nth as f32 * STREAK_SPACING;
        let to_spot = lighting.scale * Spot::SCALE;
        let mut stamper = buffer.stamper();
        let to_band = BANDS as f32 / (stamper.light.len() / stamper.stride * PHASES) as f32;
        // Without memory for the bins, each has room for one speck.
        let mut spare = [Speck::default(); BANDS];
        let bins = if self.bins.is_empty() { &mut spare[..] } else { &mut self.bins[..] };
        let (room, mut filled) = (bins.len() / BANDS, [0; BANDS]);

        let [x, y, vx, vy, hue] =
            [&particles.x[..], &particles.y, &particles.vx, &particles.vy, &particles.hue]
                .map(blocks);
        for block in first / LANES..count.div_ceil(LANES) {
            let (vx, vy) = (Floats::load(vx, block), Floats::load(vy, block));
            let speed = (vx.squared() + vy.squared()).sqrt();
            let steps_back = behind / speed.at_least(0.5) + (1.0 - frame.blend);
            let at_x = (Floats::load(x, block) - vx * steps_back).at_least(0.0).at_most(size.x);
            let at_y = (Floats::load(y, block) - vy * steps_back).at_least(0.0).at_most(size.y);
            let (spot_x, spot_y) = (at_x * to_spot + Spot::OFFSET, at_y * to_spot + Spot::OFFSET);

            // Mixed colour seeds would average to grey, so dust takes most of its hue from where
            // it is heading: each stream has its own colour.
            let heading = (vx * 0.8 + vy * 0.6) / (speed + 0.08);
            let shade = (heading * 0.42 + Floats::load(hue, block) * 0.3 + 0.35)
                .at_least(0.0)
                .at_most(0.999);
            let amount = ((0.8 + speed.at_most(4.0) * 0.25) * light).at_most(ONE);

            let (places, inks) =
                (spot_x.paired_with(spot_y), amount.paired_with(shade * HUES as f32));
            let bands = (spot_y * to_band).to_indices();
            let (mut lane, lanes) = (0, LANES.min(count - block * LANES));
            while lane < lanes {
                let band = bands[lane] as usize % BANDS;
                let (start, place) = (band * room, filled[band]);
                bins[start + place] = Speck { x_and_y: places[lane], amount_and_shade: inks[lane] };
                filled[band] = place + 1;
                if place + 1 == room {
                    stamp_all(&mut stamper, &bins[start..][..room], stamp, lighting);
                    filled[band] = 0;
                }
                lane += 1;
            }
        }
        for (band, (bin, filled)) in bins.chunks(room).zip(filled).enumerate() {
            if filled > room / 8 {
                stamper.warm(band, BANDS);
            }
            stamp_all(&mut stamper, &bin[..filled], stamp, lighting);
        }
    }

    /// Sizes the bins for a field that may come to have `most` specks.
    pub fn prepare(&mut self, most: usize) {
        // An odd size, or the bins' ends would compete for the same lines of the cache.
        let length = ((most * 3 / 2 / BANDS).min(12_000) | 9) * BANDS;
        if length != self.bins.len() {
            self.bins = try_filled(length, Speck::default()).unwrap_or_default();
        }
    }
}

#[inline(never)]
#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
fn stamp_all(stamper: &mut Stamper, mut specks: &[Speck], stamp: &Stamp, lighting: &Lighting) {
    let mut stamper = Stamper { light: &mut *stamper.light, stride: stamper.stride };
    let (weights, side) = (&stamp.weights[..], stamp.side);
    while let [speck, rest @ ..] = specks {
        let ink = Ink::new(
            lighting.colors[(speck.amount_and_shade >> 16) as usize % HUES],
            speck.amount_and_shade as i16,
        );
        stamper.stamp(
            weights,
            side,
            Spot { x: speck.x_and_y as u16 as usize, y: (speck.x_and_y >> 16) as usize },
            ink,
        );
        specks = rest;
    }
}
