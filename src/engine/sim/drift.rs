//! Drift: a weak push on each particle along its own slowly turning heading. It keeps an idle field
//! moving, and makes a clump spread out.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::lanes::{Floats, LANES, Lanes, blocks, blocks_mut};
use super::{DETAILED_COUNT, OutOfMemory, Vec2, try_filled};

/// In px/step².
const DRIFT: f32 = 0.007;
/// The share of the drift that a fully dense field loses. All of it would blur the filaments.
const LOST_TO_CURRENTS: f32 = 0.5;
/// In radians per step.
const FASTEST_TURN: f32 = 0.004;
/// Its fractional part. As fractions of a turn, its multiples spread evenly round a circle.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// The unit vector and rate of turn of each of the first [`DETAILED_COUNT`] particles' drift.
#[derive(Default)]
pub struct Headings {
    x: Vec<f32>,
    y: Vec<f32>,
    turn: Vec<f32>,
}

/// The drift of one chunk in one step.
pub struct Drift<'a> {
    pub heading_x: &'a [Lanes],
    heading_y: &'a [Lanes],
    /// A complex number that rotates each heading, and scales it to the force.
    twist: Vec2,
}

impl Headings {
    pub fn new() -> Result<Self, OutOfMemory> {
        let column = || try_filled(DETAILED_COUNT, 0.0);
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

    /// Turns the headings by one step's worth.
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub fn turn(&mut self, count: usize) {
        let (xs, ys, turns) =
            (blocks_mut(&mut self.x), blocks_mut(&mut self.y), blocks(&self.turn));
        for block in 0..count.min(DETAILED_COUNT).div_ceil(LANES) {
            let (x, y) = (Floats::load(xs, block), Floats::load(ys, block));
            let turn = Floats::load(turns, block);
            let (x, y) = (x - y * turn, y + x * turn);
            // One step of Newton's method keeps the length at 1, without a square root.
            let correction = 1.5 - (x.squared() + y.squared()) * 0.5;
            (x * correction).store(xs, block);
            (y * correction).store(ys, block);
        }
    }

    /// Returns the drift of the chunk that starts at `first`. Headings repeat every
    /// [`DETAILED_COUNT`] particles, each time rotated, or those that share one would share a path.
    pub fn drift(&self, first: usize, denseness: f32) -> Drift<'_> {
        let (lap, start) = (first / DETAILED_COUNT, first % DETAILED_COUNT);
        let twist = Vec2::from_angle((lap as f64 * GOLDEN_RATIO).fract() as f32 * TAU);
        Drift {
            heading_x: blocks(&self.x[start..]),
            heading_y: blocks(&self.y[start..]),
            twist: twist * (DRIFT * (1.0 - LOST_TO_CURRENTS * denseness)),
        }
    }
}

impl Drift<'_> {
    #[inline(always)]
    pub fn of(&self, block: usize) -> (Floats, Floats) {
        let (x, y) = (Floats::load(self.heading_x, block), Floats::load(self.heading_y, block));
        (x * self.twist.x - y * self.twist.y, x * self.twist.y + y * self.twist.x)
    }
}
