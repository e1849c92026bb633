//! [`World`], which holds the whole state of the simulation and advances it. Its methods for bodies
//! are in `arrangement.rs`, and those for shapes and obstacles are in `terrain.rs`.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk};
use super::currents::Currents;
use super::forces::burst;
use super::lanes::blocks;
use super::opening::Opening;
use super::step::{Consumed, Step, wrap};
use super::strokes::{self, ERASE_REMOVAL_RADIUS};
use super::tracked::Tracked;
use super::wind::Wind;
use super::{
    Body, BodyKind, Cursors, DETAILED_COUNT, MASS_RANGE, MAX_BODIES, Obstacle, OutOfMemory,
    Particles, Rect, STEP_SECONDS, Shape, Vec2,
};
use crate::tables::tool::{ERASE_REACH, ToolKind};

/// The default number of particles in a field that is not small.
const USUAL_COUNT: usize = 1_500;
/// The most particles that a field holds unless the embedding page asks for more.
pub const CLASSIC_LIMIT: usize = 3_000;
/// The most particles that the embedding page can ask for.
pub const MAX_PARTICLES: usize = 1_000_000;
/// The ratios of new size to old, on each axis, for which a resize leaves particles in place. A
/// larger change stretches their positions with the field.
const SMALL_RESIZE: RangeInclusive<f32> = 0.8..=1.25;
/// Sets how fast a black hole grows. It is the mass gained by consuming one particle, in a field of
/// up to 3,000. In a larger field each particle counts for less.
const MASS_PER_PARTICLE: f32 = 0.0016;

/// How the Spawn and Erase tools changed the number of particles, in one step or in one use on a
/// stopped field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrokeReport {
    pub spawned: usize,
    pub erased: usize,
    /// Whether Spawn was pressed and the field is at its particle limit.
    pub full: bool,
}

/// A field of particles and bodies (black holes and repulsors). The same seed, size and calls
/// always give the same field.
///
/// A new world is *dormant*: it allocates no particles until [`World::wake`] is called.
pub struct World {
    /// The width and height of the field, in CSS pixels.
    size: Vec2,
    /// The field size for which the particles were last placed or stretched. A resize is measured
    /// against this size, so that many small resizes add up to a large one.
    spread_for: Vec2,
    /// The most particles that the field may hold.
    limit: usize,
    pub(super) particles: Tracked<Particles>,
    /// While the world is dormant, the number of particles that [`World::wake`] will create. Until
    /// then they cost no memory and no time. It is `None` once the world is awake.
    dormant: Option<usize>,
    /// The seed and layout from which new particles get their starting positions.
    opening: Opening,
    /// The black holes and repulsors in the field.
    pub(super) bodies: Vec<Body>,
    /// The number after which the ids of new bodies continue.
    pub(super) last_body_id: u32,
    /// The parts of the field that the on-screen controls cover. Black holes and repulsors are kept
    /// out from under them.
    pub(super) covered: Vec<Rect>,
    /// The word or picture that the particles are forming, if any.
    pub(super) shape: Tracked<Option<Shape>>,
    /// The boxes, such as page elements, that particles flow around.
    pub(super) obstacles: Vec<Obstacle>,
    /// The index and former position of each particle that was moved out of an obstacle (a box that
    /// particles flow around) since the last step, so that it can be put back if the obstacle
    /// moves.
    pub(super) displaced: Vec<(usize, Vec2)>,
    /// The velocity of the wind, in CSS pixels per step.
    wind: Vec2,
    /// How many times [`World::populate`] has restarted the particles.
    restart_count: u32,
    /// How many particles the black holes have consumed since the last restart.
    consumed: u64,
    /// How many steps have been taken since the last restart.
    steps: u64,
    pub(super) rng: Rng,
}

impl World {
    /// Creates a dormant field of `size` CSS pixels, with no bodies and a particle limit of zero.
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
            restart_count: 0,
            consumed: 0,
            steps: 0,
            rng: Rng::with_seed(0),
        }
    }

    /// Returns the width and height of the field, in CSS pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Returns the most particles that the field may hold.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Returns the number of particles, or for a dormant field (one that has not allocated them
    /// yet) the number that it will wake with.
    pub fn count(&self) -> usize {
        self.dormant.unwrap_or(self.particles.count())
    }

    /// Returns whether [`World::wake`] has allocated the particles.
    pub fn is_awake(&self) -> bool {
        self.dormant.is_none()
    }

    /// Returns the particles. A field that has not been woken has none, whatever [`World::count`]
    /// says.
    pub fn particles(&self) -> &Particles {
        &self.particles
    }

    /// Returns the black holes and repulsors in the field.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// Returns how many particles the black holes have consumed since the last restart.
    pub fn consumed(&self) -> u64 {
        self.consumed
    }

    /// Returns how many steps have been taken since the last restart.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Returns the random seed that was last given to [`World::populate`].
    pub fn seed(&self) -> i64 {
        self.opening.seed
    }

    /// Returns the velocity of the wind, in CSS pixels per step.
    pub fn wind(&self) -> Vec2 {
        self.wind
    }

    /// Sets the velocity of the steady flow that carries the particles. Zero turns it off.
    pub fn set_wind(&mut self, pixels_per_second: Vec2) {
        self.wind = pixels_per_second * STEP_SECONDS as f32;
    }

    /// Returns how many times [`World::populate`] has restarted the particles.
    pub fn restart_count(&self) -> u32 {
        self.restart_count
    }

    /// Returns a number that changes whenever any particle may have moved, been added, been removed
    /// or changed colour.
    pub fn revision(&self) -> u32 {
        self.particles.revision().wrapping_add(self.shape.revision())
    }

    /// Returns how dense the field is, from 0 at up to 4,000 particles, which are seen one by one,
    /// to 1 at 40,000 or more, which look like a nebula.
    pub fn denseness(&self) -> f32 {
        denseness_of(self.count())
    }

    /// Sets the most particles that the field may hold, and removes any beyond that. If memory runs
    /// out, nothing changes.
    pub fn set_limit(&mut self, limit: usize) -> Result<(), OutOfMemory> {
        match &mut self.dormant {
            Some(count) => *count = limit.min(*count),
            None => self.fit_capacity(limit)?,
        }
        self.limit = limit;
        self.thin_to(limit);
        Ok(())
    }

    /// Allocates and places the particles of a field that has put off doing so, and does nothing if
    /// they exist already. If memory runs out, nothing changes.
    pub fn wake(&mut self) -> Result<(), OutOfMemory> {
        let Some(count) = self.dormant else { return Ok(()) };
        self.fit_capacity(self.limit)?;
        self.dormant = None;
        self.fill_to(count);
        Ok(())
    }

    /// Grows the particle buffers to hold `limit` particles, or shrinks them if they are more than
    /// twice as large as they need to be.
    fn fit_capacity(&mut self, limit: usize) -> Result<(), OutOfMemory> {
        let (capacity, present) = (limit.max(DETAILED_COUNT), self.particles.capacity());
        if capacity > present {
            self.particles.set_capacity(capacity)?;
        } else if capacity < present / 2 {
            // Shrinking only saves memory, so a failure does no harm.
            _ = self.particles.set_capacity(capacity);
        }
        Ok(())
    }

    /// Restarts the field with `count` new particles, up to the limit, placed from `seed`. The
    /// bodies stay, and the counts of steps and consumed particles return to zero.
    pub fn populate(&mut self, count: usize, seed: i64) {
        let holes = self.bodies.iter().filter(|body| body.kind == BodyKind::Singularity);
        let hole = holes.max_by(|a, b| a.mass.total_cmp(&b.mass)).map(|hole| hole.home);
        self.opening = Opening { seed, denseness: denseness_of(count.min(self.limit)), hole };
        self.rng = Rng::with_seed(seed as u64);
        (self.consumed, self.steps, self.spread_for) = (0, 0, self.size);
        self.restart_count = self.restart_count.wrapping_add(1);
        self.thin_to(0);
        self.fill_to(count);
    }

    /// Raises the number of particles to `count`, up to the limit. The new ones are placed where
    /// they would have been if the field had started with them.
    pub fn fill_to(&mut self, count: usize) {
        let before = self.particles.count();
        let count = count.min(self.limit).max(before);
        match &mut self.dormant {
            Some(dormant) => *dormant = count.max(*dormant),
            None => self.opening.fill(&mut self.particles, count, self.size, &mut self.rng),
        }
        self.evict_from_obstacles();
        if let Some(wind) =
            Wind::new(self.wind, self.steps, self.size, &self.obstacles, &self.bodies)
        {
            let count = self.particles.count();
            let Particles { x, y, vx, vy, size, .. } = &mut *self.particles;
            for mut chunk in Chunk::each([x, y, vx, vy], count).skip(before / CHUNK) {
                let sizes = blocks(&size[chunk.first % DETAILED_COUNT..]);
                wind.launch(&mut chunk, sizes);
            }
        }
    }

    /// Raises the number of particles to `count`, up to the limit, by copying existing ones, so
    /// that none appears out of nowhere. An empty field is filled as by [`World::fill_to`].
    pub fn split_to(&mut self, count: usize) {
        match self.particles.count() {
            0 => self.fill_to(count),
            present => self.particles.split_to(count.min(self.limit).max(present), &mut self.rng),
        }
    }

    /// Lowers the number of particles to `count` by removing the newest. Those are spread over the
    /// whole field, so it thins evenly.
    pub fn thin_to(&mut self, count: usize) {
        self.dormant = self.dormant.map(|dormant| dormant.min(count));
        if count < self.particles.count() {
            self.particles.truncate(count);
            self.displaced.retain(|&(index, _)| index < count);
        }
    }

    /// Changes the size of the field. Bodies keep their relative positions. So do particles, unless
    /// the change is small, as when a phone's address bar appears: then they stay where they are.
    pub fn resize(&mut self, size: Vec2) {
        let change = size.over(self.spread_for);
        let is_small = SMALL_RESIZE.contains(&change.x) && SMALL_RESIZE.contains(&change.y);
        let filled = self.spread_for.inside(self.size, 0.0);
        let stretch = if is_small { Vec2::new(1.0, 1.0) } else { size.over(filled) };
        (self.size, self.spread_for) = (size, if is_small { self.spread_for } else { size });
        self.restore_displaced();
        // An anchored shape stands in for an element of the page, which does not stretch with the
        // field.
        if !self.shape().is_some_and(|shape| shape.place().is_anchored) {
            self.particles.move_each(|at| wrap(at.times(stretch), size));
        }
        self.refit_bodies();
        self.evict_from_obstacles();
    }

    /// Advances the simulation by one step of 1/60 s, and then lets the Spawn or Erase tool add or
    /// remove particles. A field that has not been woken does not change.
    pub fn step(&mut self, cursors: Cursors) -> StrokeReport {
        if self.dormant.is_some() {
            return StrokeReport::default();
        }
        self.displaced.clear();
        let denseness = self.denseness();
        let currents = Currents::new(self.size, denseness, self.steps, self.seed());
        // Obstacles are ignored while there is a shape, so that they never cut it. The shape is
        // placed clear of them where possible.
        let obstacles = if self.shape.is_some() { &[][..] } else { &self.obstacles };
        let step = Step {
            field: self.size,
            cursors,
            bodies: &self.bodies,
            shape: self.shape.as_ref(),
            obstacles,
            currents,
            wind: Wind::new(self.wind, self.steps, self.size, obstacles, &self.bodies),
            denseness,
            steps: self.steps,
        };
        let consumed = step.run(&mut self.particles, &mut self.rng);
        self.record_consumed(&consumed);
        self.steps += 1;
        self.stroke(cursors, ERASE_REMOVAL_RADIUS)
    }

    /// Pushes every particle away from `at`, once. The nearest are pushed hardest.
    pub fn burst(&mut self, at: Vec2, strength: f32) {
        for mut chunk in self.particles.chunks() {
            burst(&mut chunk, at, strength);
        }
    }

    /// Lets the Spawn or Erase tool add or remove particles without taking a step. A stopped field
    /// cannot pull particles toward the cursor, so Erase removes everything inside its ring.
    pub fn apply_tool_while_stopped(&mut self, cursors: Cursors) -> StrokeReport {
        if self.dormant.is_some() {
            return StrokeReport::default();
        }
        self.stroke(cursors, ERASE_REACH)
    }

    /// Adds or removes particles along the path of each pressed cursor, if the tool is Spawn or
    /// Erase. Erase removes those within `erase_radius` CSS pixels of the path.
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
                    // Removing particles changes the indices of others, so the list is stale.
                    self.displaced.clear();
                }
                ToolKind::Force | ToolKind::Brake | ToolKind::Drops(_) => {}
            }
        }
        report
    }

    /// Adds the particles that black holes consumed in a step to the total, and to the mass of each
    /// body that grows.
    fn record_consumed(&mut self, consumed: &Consumed) {
        // The particles of a dense field weigh less, so that a black hole takes as long to grow as
        // it does in a classic field.
        let particle_weight =
            CLASSIC_LIMIT as f32 / self.particles.count().max(CLASSIC_LIMIT) as f32;
        for (body, &eaten) in self.bodies.iter_mut().zip(consumed) {
            let gain =
                if body.grows { eaten as f32 * MASS_PER_PARTICLE * particle_weight } else { 0.0 };
            body.mass = (body.mass + gain).min(*MASS_RANGE.end());
            self.consumed += u64::from(eaten);
        }
    }
}

/// Returns the default number of particles for a field of `size`: 1,500, or as few as 200 in a
/// small field.
pub fn natural_count(size: Vec2) -> usize {
    ((size.area() / 400.0) as usize).clamp(200, USUAL_COUNT)
}

/// Returns how far a field of `count` particles looks and moves like a nebula rather than separate
/// stars: 0 up to [`DETAILED_COUNT`], rising on a logarithmic scale to 1 at ten times as many.
fn denseness_of(count: usize) -> f32 {
    (count as f32 / DETAILED_COUNT as f32).log10().clamp(0.0, 1.0)
}
