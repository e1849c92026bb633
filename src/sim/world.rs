use std::ops::RangeInclusive;

use fastrand::Rng;

use super::currents::Currents;
use super::forces::ERASE_REACH;
use super::opening;
use super::step::{Consumed, Step, wrap};
use super::strokes::{self, ERASE_MOUTH};
use super::{Body, BodyKind, Cursors, MASS_RANGE, MAX_BODIES, OutOfMemory, Particles, Rect, Vec2};
use crate::tool::Tool;

/// The most that a field holds unless its host says otherwise.
pub const CLASSIC_LIMIT: usize = 3_000;
pub const MAX_PARTICLES: usize = 1_000_000;
const SMALLEST_CAPACITY: usize = 4_000;
const SMALL_RESIZE: RangeInclusive<f32> = 0.8..=1.25;
/// What a singularity gains from one particle of a classic field.
const MASS_PER_PARTICLE: f32 = 0.0016;

/// What a step or a dab did to the count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrokeReport {
    pub spawned: usize,
    pub erased: usize,
    /// Spawn was pressed, and the field is at its limit.
    pub full: bool,
}

/// A field of particles and bodies. The same seed, size and calls give the same field.
pub struct World {
    size: Vec2,
    /// The size over which the particles were last spread or stretched.
    spread_for: Vec2,
    limit: usize,
    particles: Particles,
    pub(super) bodies: Vec<Body>,
    pub(super) bodies_made: u32,
    /// The parts of the field that no body may be under.
    pub(super) covered: Vec<Rect>,
    consumed: u64,
    steps: u64,
    seed: i64,
    rng: Rng,
}

impl World {
    /// An empty field with no storage: [`World::set_limit`] gives it some.
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            spread_for: size,
            limit: 0,
            particles: Particles::default(),
            bodies: Vec::with_capacity(MAX_BODIES),
            bodies_made: 0,
            covered: Vec::new(),
            consumed: 0,
            steps: 0,
            seed: 0,
            rng: Rng::with_seed(0),
        }
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn particles(&self) -> &Particles {
        &self.particles
    }

    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    pub fn consumed(&self) -> u64 {
        self.consumed
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// The starting count when none is asked for: 1,500, or fewer in a small field.
    pub fn natural_count(&self) -> usize {
        ((self.size.area() / 400.0) as usize).clamp(200, 1_500)
    }

    /// How far this is from a classic field of single particles (0) to a nebula (1).
    pub fn density(&self) -> f32 {
        (self.particles.count() as f32 / SMALLEST_CAPACITY as f32).log10().clamp(0.0, 1.0)
    }

    /// Sizes the storage, keeping the particles that fit. On failure nothing changes.
    pub fn set_limit(&mut self, limit: usize) -> Result<(), OutOfMemory> {
        let capacity = limit.max(SMALLEST_CAPACITY);
        let present = self.particles.capacity();
        if capacity > present || capacity < present / 2 {
            match Particles::with_capacity(capacity) {
                Ok(mut resized) => {
                    resized.copy_from(&mut self.particles);
                    self.particles = resized;
                }
                Err(error) if capacity > present => return Err(error),
                // Shrinking is only a courtesy.
                Err(_) => {}
            }
        }
        self.limit = limit;
        self.particles.truncate(limit);
        Ok(())
    }

    /// Starts over with `count` evenly spread particles. The bodies stay.
    pub fn populate(&mut self, count: usize, seed: i64) {
        (self.seed, self.rng) = (seed, Rng::with_seed(seed as u64));
        (self.consumed, self.steps, self.spread_for) = (0, 0, self.size);
        self.particles.truncate(0);
        for _ in 0..count.min(self.limit) {
            let fraction = Vec2::new(self.rng.f32(), self.rng.f32());
            // The field opens with a slow turn, and with its colours in loose bands.
            let from_middle = fraction - Vec2::new(0.5, 0.5);
            let turn = Vec2::new(-from_middle.y, from_middle.x) * 1.6;
            let hue = 0.5 * fraction.x + 0.15 * fraction.y + 0.35 * self.rng.f32();
            self.particles.push(
                fraction.times(self.size),
                turn,
                (hue - 0.5) * 1.3 + 0.5,
                &mut self.rng,
            );
        }
        let currents = self.currents();
        if currents.flowing() {
            opening::fold(&mut self.particles, &currents, self.size);
        }
    }

    /// Winds a fresh dense field into arms around its heaviest black hole.
    pub fn wind_up(&mut self) {
        let holes = self.bodies.iter().filter(|body| body.kind == BodyKind::Singularity);
        if let Some(hole) =
            holes.max_by(|a, b| a.mass.total_cmp(&b.mass)).filter(|_| self.density() > 0.0)
        {
            opening::wind(&mut self.particles, hole, self.size);
        }
    }

    /// Bodies keep their relative places. So do particles, unless the change is small, as when a
    /// phone's address bar comes or goes: then they stay where they are.
    pub fn resize(&mut self, size: Vec2) {
        let change = size.over(self.spread_for);
        let is_small = SMALL_RESIZE.contains(&change.x) && SMALL_RESIZE.contains(&change.y);
        let filled = self.spread_for.inside(self.size, 0.0);
        let stretch = if is_small { Vec2::new(1.0, 1.0) } else { size.over(filled) };
        (self.size, self.spread_for) = (size, if is_small { self.spread_for } else { size });
        for index in 0..self.particles.count() {
            let (from, to) = (
                self.particles.position(index),
                wrap(self.particles.position(index).times(stretch), size),
            );
            if to != from {
                self.particles.teleport(index, to);
            }
        }
        self.refit_bodies();
    }

    pub fn step(&mut self, cursors: Cursors) -> StrokeReport {
        let (currents, density) = (self.currents(), self.density());
        let step = Step {
            field: self.size,
            cursors,
            bodies: &self.bodies,
            currents,
            density,
            steps: self.steps,
        };
        let consumed = step.run(&mut self.particles, &mut self.rng);
        self.feed(&consumed);
        self.steps += 1;
        self.stroke(cursors, ERASE_MOUTH)
    }

    /// Spawns or erases in a stopped field. Nothing can be drawn in, so Erase takes all in its ring.
    pub fn dab(&mut self, cursors: Cursors) -> StrokeReport {
        self.stroke(cursors, ERASE_REACH)
    }

    fn stroke(&mut self, cursors: Cursors, erase_radius: f32) -> StrokeReport {
        let mut report = StrokeReport::default();
        let Self { particles, rng, .. } = self;
        for cursor in cursors.pressed() {
            match cursors.tool {
                Tool::Spawn => {
                    report.spawned += strokes::spawn(particles, cursor, self.limit, self.size, rng);
                    report.full = particles.count() >= self.limit;
                }
                Tool::Erase => report.erased += strokes::erase(particles, cursor, erase_radius),
                _ => {}
            }
        }
        report
    }

    fn feed(&mut self, consumed: &Consumed) {
        // A dense field's particles weigh less, so a hole takes as long to grow as in a classic one.
        let lightness = CLASSIC_LIMIT as f32 / self.particles.count().max(CLASSIC_LIMIT) as f32;
        for (body, &eaten) in self.bodies.iter_mut().zip(consumed) {
            body.mass =
                (body.mass + eaten as f32 * MASS_PER_PARTICLE * lightness).min(*MASS_RANGE.end());
            self.consumed += u64::from(eaten);
        }
    }

    fn currents(&self) -> Currents {
        Currents::new(self.size, self.density(), self.steps, self.seed)
    }
}
