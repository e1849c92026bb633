//! The *ink* of a dense fluid: bands of threads in the palette's colours, with dark water between.
//!
//! A particle's index decides its band, its thread, its hue and how far along the band it belongs.
//! Stirring would mix any pattern into fog, so the oldest ink is poured again, along the bands.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::step::wrap;
use super::{CHUNK, DETAILED_COUNT, Particles, Vec2};
use crate::tables::platform::sin;

const BAND_HUES: [f32; 4] = [0.08, 0.92, 0.36, 0.64];
const THREADS: usize = 5;
/// The share of the field that is ink.
const INK_SHARE: f32 = 0.56;
/// How far along a band a particle lands from its place, as a share of the field. Fresh ink then
/// fades in, and has no hard edge.
const FEATHER: f32 = 0.07;
/// How many radians the fluid turns through, on average, while all of the ink is poured once.
const TURNING_PER_POUR: f32 = 12.0;
/// In radians per step. A drift turns less than this, and mixes nothing.
const HARMLESS_TURNING: f32 = 0.0015;

/// In `0..1`.
pub fn ink_hue(index: usize) -> f32 {
    BAND_HUES[index % BAND_HUES.len()] + (thread_of(index) - 0.5) * 0.15
}

/// Where a particle is in a new field, whose bands are already swirled.
pub fn opening_place(index: usize, field: Vec2, seed: i64) -> Vec2 {
    // The R2 sequence is more even than chance, so ink that lies still is less grainy.
    let nth = (index / (BAND_HUES.len() * THREADS)) as f64;
    let [along, aside] = [0.754_877_666_2, 0.569_840_291].map(|step| (nth * step).fract() as f32);
    // A little chance keeps the sequence's lattice from showing.
    let mut own = Rng::with_seed(index as u64);
    let (along, aside) = (along + 0.003 * own.f32(), aside + 0.12 * (own.f32() - 0.5));
    let (mut at, mut shared) =
        (place_in_thread(index, along, 2.0 * aside - 1.0), Rng::with_seed(seed as u64));
    // Shears keep areas, as the fluid does. Whole waves keep the pattern seamless.
    for (across, down, depth) in [(2.0, 1.0, 0.1), (3.0, 2.0, 0.045)] {
        at.x += depth * 0.9 * sin(TAU * (down * at.y + shared.f32()));
        at.y += depth * 1.5 * sin(TAU * (across * at.x + shared.f32()));
    }
    wrap(at.times(field), field)
}

/// Pours ink as fast as it is being mixed.
#[derive(Default)]
pub struct Pourer {
    /// The next particle of each chunk to pour, with the fraction of it that is owed.
    next: f32,
}

impl Pourer {
    /// `turning` is in radians, for this step.
    pub fn pour(&mut self, particles: &mut Particles, turning: f32, field: Vec2, rng: &mut Rng) {
        let end = self.next
            + ((turning - HARMLESS_TURNING).max(0.0) / TURNING_PER_POUR).min(0.01) * CHUNK as f32;
        for slot in self.next as usize..end as usize {
            for index in (slot % CHUNK..particles.count()).step_by(CHUNK) {
                particles.teleport(index, wrap(poured_place(index, rng).times(field), field));
                (particles.vx[index], particles.vy[index]) = (0.0, 0.0);
            }
        }
        self.next = if end < CHUNK as f32 { end } else { end - CHUNK as f32 };
    }
}

/// In `0..1`, across the band. Hues repeat after [`DETAILED_COUNT`], so this does too.
fn thread_of(index: usize) -> f32 {
    ((index % DETAILED_COUNT / BAND_HUES.len() % THREADS) as f32 + 0.5) / THREADS as f32
}

fn poured_place(index: usize, rng: &mut Rng) -> Vec2 {
    // Each band is poured from a place of its own.
    let along = (index % CHUNK) as f32 / CHUNK as f32 + 0.618 * (index % BAND_HUES.len()) as f32;
    place_in_thread(index, along + FEATHER * (rng.f32() - rng.f32()), 2.0 * rng.f32() - 1.0)
}

/// As a fraction of the field, which may need wrapping. `aside` is in `-1..1`.
fn place_in_thread(index: usize, along: f32, aside: f32) -> Vec2 {
    let (band, bands) = ((index % BAND_HUES.len()) as f32, BAND_HUES.len() as f32);
    // The cube gives a thread a bright core and soft edges.
    let aside = aside * (0.3 + 0.32 * aside * aside);
    let across = thread_of(index) - 0.5 + aside / THREADS as f32;
    Vec2::new(along, (band + 0.5 + INK_SHARE * across) / bands + 0.04 * sin(TAU * along))
}
