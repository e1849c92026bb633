//! Each particle drifts along a slowly turning heading: an idle field lives, and a clump spreads.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::lanes::{Floats, LANES, Lanes, blocks, blocks_mut};
use super::{DETAILED, OutOfMemory, Vec2, try_filled};

const DRIFT: f32 = 0.007;
/// The share of drift that gives way to currents in a dense field, where it would blur them.
const LOST_TO_CURRENTS: f32 = 0.5;
/// The fastest that a heading turns, in radians a step.
const FASTEST_TURN: f32 = 0.004;
/// Its multiples spread evenly round a circle.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// The unit vectors of the first [`DETAILED`] particles, and how fast each turns.
#[derive(Default)]
pub struct Headings {
    x: Vec<f32>,
    y: Vec<f32>,
    turn: Vec<f32>,
}

/// The drift of a run of particles.
pub struct Drift<'a> {
    pub heading_x: &'a [Lanes],
    heading_y: &'a [Lanes],
    /// Turns each heading, and scales it.
    twist: Vec2,
}

impl Headings {
    pub fn new() -> Result<Self, OutOfMemory> {
        let column = || try_filled(DETAILED, 0.0);
        Ok(Self { x: column()?, y: column()?, turn: column()? })
    }

    pub fn choose(&mut self, index: usize, rng: &mut Rng) {
        Vec2 { x: self.x[index], y: self.y[index] } = Vec2::from_angle(rng.f32() * TAU);
        self.turn[index] = (rng.f32() * 2.0 - 1.0) * FASTEST_TURN;
    }

    pub fn copy(&mut self, from: usize, to: usize) {
        for column in [&mut self.x, &mut self.y, &mut self.turn] {
            column[to] = column[from];
        }
    }

    /// Turns those of `count` particles by one step.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn turn(&mut self, count: usize) {
        let (xs, ys, turns) =
            (blocks_mut(&mut self.x), blocks_mut(&mut self.y), blocks(&self.turn));
        for block in 0..count.min(DETAILED).div_ceil(LANES) {
            let (x, y) = (Floats::load(xs, block), Floats::load(ys, block));
            let turn = Floats::load(turns, block);
            let (x, y) = (x - y * turn, y + x * turn);
            // One Newton step keeps the length at 1.
            let correction = 1.5 - (x.squared() + y.squared()) * 0.5;
            (x * correction).store(xs, block);
            (y * correction).store(ys, block);
        }
    }

    /// The drift from particle `first` on. Each further lap of the headings has them all turned by
    /// an angle of its own, or the particles that share one would come to share a path.
    pub fn drift(&self, first: usize, denseness: f32) -> Drift<'_> {
        let (lap, start) = (first / DETAILED, first % DETAILED);
        let twist = Vec2::from_angle((lap as f64 * GOLDEN_RATIO).fract() as f32 * TAU);
        Drift {
            heading_x: blocks(&self.x[start..]),
            heading_y: blocks(&self.y[start..]),
            twist: twist * (DRIFT * (1.0 - LOST_TO_CURRENTS * denseness)),
        }
    }
}

impl Drift<'_> {
    /// The change of velocity of a block of the run.
    #[inline(always)]
    pub fn of(&self, block: usize) -> (Floats, Floats) {
        let (x, y) = (Floats::load(self.heading_x, block), Floats::load(self.heading_y, block));
        (x * self.twist.x - y * self.twist.y, x * self.twist.y + y * self.twist.x)
    }
}
