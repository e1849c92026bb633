//! [`World`], the whole state of the simulation. Its methods for bodies are in `body_list.rs`, and
//! those for shapes and obstacles are in `terrain.rs`.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::chunk::{CHUNK, Chunk};
use super::currents::Currents;
use super::fluid::{Fluid, Stirrers, Surroundings};
use super::forces::burst;
use super::lanes::blocks;
use super::marble::Pourer;
use super::opening::Opening;
use super::step::{Consumed, Step, wrap};
use super::strokes::{self, ERASE_REMOVAL_RADIUS};
use super::tracked::Tracked;
use super::wind::Wind;
use super::{
    Body, BodyKind, Cursors, DETAILED_COUNT, MASS_RANGE, MAX_BODIES, Obstacle, OutOfMemory,
    Particles, Rect, STEP_SECONDS, Shape, Vec2,
};
use crate::tables::bounded::Bounded;
use crate::tables::platform::log10;
use crate::tables::tool::{ERASE_REACH, ToolKind, USUAL_FRICTION};

const USUAL_COUNT: usize = 1_500;
/// The most particles that a field holds unless the host asks for more.
pub const CLASSIC_LIMIT: usize = 3_000;
pub const MAX_PARTICLES: usize = 1_000_000;
/// The ratios of new size to old, on each axis, for which particles are not stretched.
const SMALL_RESIZE: RangeInclusive<f32> = 0.8..=1.25;
/// What a black hole gains from one particle, in a field of up to [`CLASSIC_LIMIT`].
const MASS_PER_PARTICLE: f32 = 0.0016;

/// Ink forgets a velocity of its own quickly, and so keeps to the flow.
const INK_FRICTION: f32 = 0.86;
/// A stir this fast is heard, in px/step.
const AUDIBLE_STIR: f32 = 7.0;
/// Tools and bodies spoil a marble too, as fast as this much turning in each step would.
const SPOILING: f32 = 0.012;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrokeReport {
    pub spawned: usize,
    pub erased: usize,
    /// Whether Spawn was pressed at the particle limit.
    pub full: bool,
    /// Whether a cursor stirred the fluid briskly.
    pub stirred: bool,
}

/// A field of particles and bodies. The same seed, size and calls always give the same field. A new
/// world is *dormant*: its particles cost no memory or time until [`World::wake`].
pub struct World {
    size: Vec2,
    /// The size that the particles were last spread for, so that many small resizes add up.
    spread_for: Vec2,
    limit: usize,
    pub(super) particles: Tracked<Particles>,
    /// While dormant, the number of particles that [`World::wake`] will create.
    dormant: Option<usize>,
    opening: Opening,
    pub(super) bodies: Vec<Body>,
    pub(super) last_body_id: u32,
    /// The parts that the HUD covers, which bodies are kept out of.
    pub(super) covered: Vec<Rect>,
    pub(super) shape: Tracked<Option<Shape>>,
    pub(super) obstacles: Vec<Obstacle>,
    /// The index and former position of each particle evicted from an obstacle since the last step.
    pub(super) displaced: Vec<(usize, Vec2)>,
    /// In px/step.
    wind: Vec2,
    is_fluid: bool,
    /// Allocated by the first step that needs it.
    fluid: Option<Fluid>,
    stirrers: Stirrers,
    pourer: Pourer,
    restart_count: u32,
    /// Since the last restart, as is `steps`.
    consumed: u64,
    steps: u64,
    pub(super) rng: Rng,
}

impl World {
    /// The particle limit starts at zero.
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
            is_fluid: false,
            fluid: None,
            stirrers: Stirrers::default(),
            pourer: Pourer::default(),
            restart_count: 0,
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

    /// While dormant, this is the number that it will wake with.
    pub fn count(&self) -> usize {
        self.dormant.unwrap_or(self.particles.count())
    }

    pub fn is_awake(&self) -> bool {
        self.dormant.is_none()
    }

    /// A dormant world has none, whatever [`World::count`] says.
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

    pub fn wind(&self) -> Vec2 {
        self.wind
    }

    pub fn set_wind(&mut self, pixels_per_second: Vec2) {
        self.wind = pixels_per_second * STEP_SECONDS as f32;
    }

    pub fn set_fluid(&mut self, is_fluid: bool) {
        self.is_fluid = is_fluid;
        self.fluid.take_if(|_| !is_fluid);
    }

    /// Whether the particles are the ink of a [marble](super::marble): a dense fluid that started
    /// with no black hole, and has no shape.
    pub fn is_marbled(&self) -> bool {
        self.is_fluid && self.opening.is_marbled && self.shape.is_none()
    }

    pub fn restart_count(&self) -> u32 {
        self.restart_count
    }

    /// Changes whenever a particle may have moved, been added or removed, or changed colour.
    pub fn revision(&self) -> u32 {
        self.particles.revision().wrapping_add(self.shape.revision())
    }

    /// From 0 for a *classic* field of up to [`DETAILED_COUNT`] particles, which are seen one by
    /// one, rising logarithmically to 1 for a fully *dense* one of ten times as many, like a
    /// nebula.
    pub fn denseness(&self) -> f32 {
        denseness_of(self.count())
    }

    /// Removes any particles beyond `limit`. A failure changes nothing.
    pub fn set_limit(&mut self, limit: usize) -> Result<(), OutOfMemory> {
        match &mut self.dormant {
            Some(count) => *count = limit.min(*count),
            None => self.fit_capacity(limit)?,
        }
        self.limit = limit;
        self.thin_to(limit);
        Ok(())
    }

    /// Allocates and places the particles, if it is dormant. A failure changes nothing.
    pub fn wake(&mut self) -> Result<(), OutOfMemory> {
        let Some(count) = self.dormant else { return Ok(()) };
        self.fit_capacity(self.limit)?;
        self.dormant = None;
        self.fill_to(count);
        Ok(())
    }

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

    /// Restarts the field with `count` new particles, up to the limit. The bodies stay.
    pub fn populate(&mut self, count: usize, seed: i64) {
        let holes = self.bodies.iter().filter(|body| body.kind == BodyKind::Singularity);
        let hole = holes.max_by(|a, b| a.mass.total_cmp(&b.mass)).map(|hole| hole.home);
        let denseness = denseness_of(count.min(self.limit));
        let is_marbled = self.is_fluid && denseness > 0.0 && hole.is_none();
        self.opening = Opening { seed, denseness, hole, is_marbled };
        (self.fluid, self.stirrers, self.pourer) = Default::default();
        self.rng = Rng::with_seed(seed as u64);
        (self.consumed, self.steps, self.spread_for) = (0, 0, self.size);
        self.restart_count = self.restart_count.wrapping_add(1);
        self.thin_to(0);
        self.fill_to(count);
    }

    /// Places the new particles where they would have been if the field had started with them.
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

    /// Like [`World::fill_to`], but copies existing particles, so that none appears out of nowhere.
    pub fn split_to(&mut self, count: usize) {
        match self.particles.count() {
            0 => self.fill_to(count),
            present => self.particles.split_to(count.min(self.limit).max(present), &mut self.rng),
        }
    }

    /// Removes the newest particles. Those are spread over the whole field, so it thins evenly.
    pub fn thin_to(&mut self, count: usize) {
        self.dormant = self.dormant.map(|dormant| dormant.min(count));
        if count < self.particles.count() {
            self.particles.truncate(count);
            self.displaced.retain(|&(index, _)| index < count);
        }
    }

    /// Bodies keep their relative positions. So do particles, unless the change is small, as when a
    /// phone's address bar appears: then they stay where they are.
    pub fn resize(&mut self, size: Vec2) {
        let change = size.over(self.spread_for);
        let is_small = SMALL_RESIZE.contains(&change.x) && SMALL_RESIZE.contains(&change.y);
        let filled = self.spread_for.inside(self.size, 0.0);
        let stretch = if is_small { Vec2::new(1.0, 1.0) } else { size.over(filled) };
        (self.size, self.spread_for) = (size, if is_small { self.spread_for } else { size });
        self.fluid.take_if(|_| !is_small);
        if let Some(fluid) = &mut self.fluid {
            fluid.resize(size);
        }
        self.restore_displaced();
        // An anchored shape stands in for a page element, which does not stretch with the field.
        if !self.shape().is_some_and(|shape| shape.place().is_anchored) {
            self.particles.move_each(|at| wrap(at.times(stretch), size));
        }
        self.refit_bodies();
        self.evict_from_obstacles();
    }

    /// A dormant world does not change.
    pub fn step(&mut self, cursors: Cursors) -> StrokeReport {
        if self.dormant.is_some() {
            return StrokeReport::default();
        }
        self.displaced.clear();
        let denseness = self.denseness();
        let currents = Currents::new(self.size, denseness, self.steps, self.seed());
        let friction = match cursors.list {
            _ if self.is_marbled() => INK_FRICTION,
            [] => USUAL_FRICTION,
            _ => cursors.tool.row().friction,
        };
        let fastest_flow = self.step_fluid(cursors, friction);
        let is_marbled = self.is_marbled();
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
            friction,
            fluid: self.fluid.as_ref().map(|fluid| (fluid, &self.stirrers)),
            // A shape lets go while the fluid is fast, so that it swirls before it heals.
            firmness: 1.0 / (1.0 + (fastest_flow / 1.5).powi(2)),
            is_marbled,
            wind: Wind::new(self.wind, self.steps, self.size, obstacles, &self.bodies),
            denseness,
            steps: self.steps,
        };
        let consumed = step.run(&mut self.particles, &mut self.rng);
        self.record_consumed(&consumed);
        self.steps += 1;
        let stirred = self.fluid.is_some()
            && self.stirrers.moves().any(|(from, to)| from.distance(to) > AUDIBLE_STIR);
        StrokeReport { stirred, ..self.stroke(cursors, ERASE_REMOVAL_RADIUS) }
    }

    /// Returns the flow's highest speed. Without the memory for a fluid, the field is a plain one.
    fn step_fluid(&mut self, cursors: Cursors, friction: f32) -> f32 {
        if self.is_fluid && self.fluid.is_none() {
            self.fluid = Fluid::new(self.size).ok();
        }
        let (is_marbled, has_shape) = (self.is_marbled(), self.shape.is_some());
        let Some(fluid) = &mut self.fluid else { return 0.0 };
        self.stirrers.follow(cursors.list);
        for (from, to) in self.stirrers.moves() {
            fluid.stir(from, to);
        }
        let obstacles = if has_shape { &[][..] } else { &self.obstacles };
        fluid.step(Surroundings { obstacles, has_shape, friction, steps: self.steps });
        let (turning, fastest) = fluid.agitation();
        if is_marbled {
            let is_spoiling = cursors.pressed().next().is_some() || !self.bodies.is_empty();
            self.pourer.pour(
                &mut self.particles,
                turning.max(if is_spoiling { SPOILING } else { 0.0 }),
                self.size,
                &mut self.rng,
            );
        }
        fastest
    }

    /// Pushes every particle away from `at`, once. The nearest are pushed hardest.
    pub fn burst(&mut self, at: Vec2, strength: f32) {
        for mut chunk in self.particles.chunks() {
            burst(&mut chunk, at, strength);
        }
    }

    /// A stopped field cannot pull particles in, so Erase removes everything inside its ring.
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
                    let scale = strokes::spawn_scale(self.count(), self.is_fluid);
                    let Self { particles, limit, size, rng, .. } = self;
                    report.spawned += strokes::spawn(particles, cursor, scale, *limit, *size, rng);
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

pub fn natural_count(size: Vec2) -> usize {
    ((size.area() / 400.0) as usize).clamp(200, USUAL_COUNT)
}

/// What a marble needs for its threads to look continuous.
pub fn marble_count(size: Vec2) -> usize {
    ((size.area() / 6.0) as usize).clamp(30_000, 160_000)
}

fn denseness_of(count: usize) -> f32 {
    log10(count as f32 / DETAILED_COUNT as f32).bounded(0.0, 1.0)
}
