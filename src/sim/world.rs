use std::ops::RangeInclusive;

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk};
use super::currents::Currents;
use super::forces::burst;
use super::lanes::blocks;
use super::opening::Opening;
use super::step::{Consumed, Step, wrap};
use super::strokes::{self, ERASE_MOUTH};
use super::tracked::Tracked;
use super::wind::Wind;
use super::{
    Body, BodyKind, Cursors, DETAILED, MASS_RANGE, MAX_BODIES, Obstacle, OutOfMemory, Particles,
    Rect, STEP_SECONDS, Shape, Vec2,
};
use crate::tool::{ERASE_REACH, ToolKind};

const USUAL_COUNT: usize = 1_500;
/// The most that a field holds unless its host says otherwise.
pub const CLASSIC_LIMIT: usize = 3_000;
pub const MAX_PARTICLES: usize = 1_000_000;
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
    pub(super) particles: Tracked<Particles>,
    /// Until [`World::wake`], the count that it will have: it takes no memory, and no time to fill.
    dormant: Option<usize>,
    opening: Opening,
    pub(super) bodies: Vec<Body>,
    pub(super) last_body_id: u32,
    /// The parts of the field that no body may be under.
    pub(super) covered: Vec<Rect>,
    pub(super) shape: Tracked<Option<Shape>>,
    pub(super) obstacles: Vec<Obstacle>,
    /// The index and former place of each particle that an obstacle has moved since the last step.
    pub(super) displaced: Vec<(usize, Vec2)>,
    /// In pixels a step.
    wind: Vec2,
    starts: u32,
    consumed: u64,
    steps: u64,
    pub(super) rng: Rng,
}

impl World {
    /// An empty field, which is dormant.
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            spread_for: size,
            limit: 0,
            particles: Tracked::default(),
            dormant: Some(0),
            opening: Opening::default(),
            bodies: Vec::with_capacity(MAX_BODIES),
            last_body_id: 0,
            covered: Vec::new(),
            shape: Tracked::default(),
            obstacles: Vec::new(),
            displaced: Vec::new(),
            wind: Vec2::ZERO,
            starts: 0,
            consumed: 0,
            steps: 0,
            rng: Rng::with_seed(0),
        }
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn count(&self) -> usize {
        self.dormant.unwrap_or(self.particles.count())
    }

    pub fn is_awake(&self) -> bool {
        self.dormant.is_none()
    }

    /// A dormant field has none yet.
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
        self.opening.seed
    }

    /// The wind, in pixels a step.
    pub fn wind(&self) -> Vec2 {
        self.wind
    }

    pub fn set_wind(&mut self, pixels_per_second: Vec2) {
        self.wind = pixels_per_second * STEP_SECONDS as f32;
    }

    /// How many times it has started over.
    pub fn starts(&self) -> u32 {
        self.starts
    }

    /// A number that changes whenever any particle may have moved, come, gone or changed colour.
    pub fn revision(&self) -> u32 {
        self.particles.revision().wrapping_add(self.shape.revision())
    }

    /// How far this is from a classic field of single particles (0) to a nebula (1).
    pub fn denseness(&self) -> f32 {
        denseness_of(self.count())
    }

    /// Keeps the particles that fit. On failure nothing changes.
    pub fn set_limit(&mut self, limit: usize) -> Result<(), OutOfMemory> {
        match &mut self.dormant {
            Some(count) => *count = limit.min(*count),
            None => self.make_room(limit)?,
        }
        self.limit = limit;
        self.thin_to(limit);
        Ok(())
    }

    /// Gives a dormant field its memory and its particles. On failure nothing changes.
    pub fn wake(&mut self) -> Result<(), OutOfMemory> {
        let Some(count) = self.dormant else { return Ok(()) };
        self.make_room(self.limit)?;
        self.dormant = None;
        self.fill_to(count);
        Ok(())
    }

    fn make_room(&mut self, limit: usize) -> Result<(), OutOfMemory> {
        let (capacity, present) = (limit.max(DETAILED), self.particles.capacity());
        if capacity > present {
            self.particles.set_capacity(capacity)?;
        } else if capacity < present / 2 {
            // Shrinking is only a courtesy.
            _ = self.particles.set_capacity(capacity);
        }
        Ok(())
    }

    /// Starts over with `count` particles. The bodies stay.
    pub fn populate(&mut self, count: usize, seed: i64) {
        let holes = self.bodies.iter().filter(|body| body.kind == BodyKind::Singularity);
        let hole = holes.max_by(|a, b| a.mass.total_cmp(&b.mass)).map(|hole| hole.home);
        self.opening = Opening { seed, denseness: denseness_of(count.min(self.limit)), hole };
        self.rng = Rng::with_seed(seed as u64);
        (self.consumed, self.steps, self.spread_for) = (0, 0, self.size);
        self.starts = self.starts.wrapping_add(1);
        self.thin_to(0);
        self.fill_to(count);
    }

    /// Adds particles where they would have been, had the field started with `count`.
    pub fn fill_to(&mut self, count: usize) {
        let before = self.particles.count();
        let count = count.min(self.limit).max(before);
        match &mut self.dormant {
            Some(dormant) => *dormant = count,
            None => self.opening.fill(&mut self.particles, count, self.size, &mut self.rng),
        }
        self.clear_obstacles();
        if let Some(wind) = Wind::new(self.wind, self.steps, &self.obstacles) {
            let count = self.particles.count();
            let Particles { x, y, vx, vy, size, .. } = &mut *self.particles;
            for mut chunk in Chunk::each([x, y, vx, vy], count).skip(before / CHUNK) {
                let sizes = blocks(&size[chunk.first % DETAILED..]);
                wind.launch(&mut chunk, sizes);
            }
        }
    }

    /// Adds particles where the present ones are, so that none appears out of nowhere.
    pub fn split_to(&mut self, count: usize) {
        match self.particles.count() {
            0 => self.fill_to(count),
            present => self.particles.split_to(count.min(self.limit).max(present), &mut self.rng),
        }
    }

    /// Drops the newest particles, which are spread over the whole field.
    pub fn thin_to(&mut self, count: usize) {
        self.dormant = self.dormant.map(|dormant| dormant.min(count));
        if count < self.particles.count() {
            self.particles.truncate(count);
            self.displaced.retain(|&(index, _)| index < count);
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
        self.return_displaced();
        // An element of the page does not stretch with the field.
        if !self.shape().is_some_and(|shape| shape.place().is_anchored) {
            self.particles.move_each(|at| wrap(at.times(stretch), size));
        }
        self.refit_bodies();
        self.clear_obstacles();
    }

    pub fn step(&mut self, cursors: Cursors) -> StrokeReport {
        if self.dormant.is_some() {
            return StrokeReport::default();
        }
        self.displaced.clear();
        let denseness = self.denseness();
        let currents = Currents::new(self.size, denseness, self.steps, self.seed());
        // A shape is placed clear of obstacles where it can be, and is never cut by one.
        let obstacles = if self.shape.is_some() { &[][..] } else { &self.obstacles };
        let step = Step {
            field: self.size,
            cursors,
            bodies: &self.bodies,
            shape: self.shape.as_ref(),
            obstacles,
            currents,
            wind: Wind::new(self.wind, self.steps, obstacles),
            denseness,
            steps: self.steps,
        };
        let consumed = step.run(&mut self.particles, &mut self.rng);
        self.feed(&consumed);
        self.steps += 1;
        self.stroke(cursors, ERASE_MOUTH)
    }

    /// One outward kick.
    pub fn burst(&mut self, at: Vec2, strength: f32) {
        self.particles.chunks().for_each(|mut chunk| burst(&mut chunk, at, strength));
    }

    /// Spawns or erases in a stopped field. Nothing can be drawn in, so Erase takes all in its ring.
    pub fn apply_tool_while_stopped(&mut self, cursors: Cursors) -> StrokeReport {
        if self.dormant.is_some() {
            return StrokeReport::default();
        }
        self.stroke(cursors, ERASE_REACH)
    }

    fn stroke(&mut self, cursors: Cursors, erase_radius: f32) -> StrokeReport {
        let mut report = StrokeReport::default();
        for cursor in cursors.pressed() {
            match cursors.tool.row().kind {
                ToolKind::Emitter => {
                    let Self { particles, limit, size, rng, .. } = self;
                    report.spawned += strokes::spawn(particles, cursor, *limit, *size, rng);
                    report.full = particles.count() >= *limit;
                }
                ToolKind::Sink => {
                    report.erased += strokes::erase(&mut self.particles, cursor, erase_radius);
                    // A removal gives some particles new indices.
                    self.displaced.clear();
                }
                ToolKind::Force | ToolKind::Brake | ToolKind::Drops(_) => {}
            }
        }
        report
    }

    fn feed(&mut self, consumed: &Consumed) {
        // A dense field's particles weigh less, so a hole takes as long to grow as in a classic one.
        let lightness = CLASSIC_LIMIT as f32 / self.particles.count().max(CLASSIC_LIMIT) as f32;
        for (body, &eaten) in self.bodies.iter_mut().zip(consumed) {
            let gain = if body.grows { eaten as f32 * MASS_PER_PARTICLE * lightness } else { 0.0 };
            body.mass = (body.mass + gain).min(*MASS_RANGE.end());
            self.consumed += u64::from(eaten);
        }
    }
}

/// The count for a field of `size` when none is asked for: 1,500, or fewer in a small field.
pub fn natural_count(size: Vec2) -> usize {
    ((size.area() / 400.0) as usize).clamp(200, USUAL_COUNT)
}

fn denseness_of(count: usize) -> f32 {
    (count as f32 / DETAILED as f32).log10().clamp(0.0, 1.0)
}
