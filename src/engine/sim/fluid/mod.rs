//! An incompressible flow that cursors stir, and that particles ride.
//!
//! The grid holds *spin*, or vorticity, which the flow carries along. A *stream function* is relaxed
//! toward the one that has that spin, and the velocity is its curl. So the flow has no divergence
//! however roughly the relaxation has converged, and particles never clump.

mod grid;
mod stirrers;

use self::grid::{Grid, Plane, new_plane};
pub use self::stirrers::Stirrers;
use super::chunk::Chunk;
use super::lanes::{Floats, Words};
use super::{Obstacle, OutOfMemory, Vec2};

/// The factor on spin in each step, and that under a shape, which must heal soon.
const DAMPING: (f32, f32) = (0.9965, 0.975);
/// Per step, in pairs.
const RELAXATIONS: usize = 7;
/// An eddy is felt this many cells away. The limit makes the relaxation converge.
const EDDY_REACH: f32 = 24.0;
/// The share of advection's blur that is measured and taken back. All of it would ring.
const SHARPENING: f32 = 0.42;
/// The speed of a fluid that nobody stirs, in px/step.
const DRIFT_SPEED: f32 = 0.09;
/// In px/step.
const FASTEST_STIR: f32 = 9.0;
/// A push is packed into 16 bits for each axis, in units of this many px/step².
const PUSH_UNIT: f32 = 1.0 / 1_024.0;

pub struct Fluid {
    grid: Grid,
    /// In the stream function's units: px²/step.
    spin: Plane,
    stream: Plane,
    spare: Plane,
    /// In px/step.
    velocity: [Plane; 2],
    /// How far a particle on the flow moves in this step, and how far one did in the last, in px.
    travel: [[Plane; 2]; 2],
    /// The force that keeps a particle on the flow.
    push: Plane<u32>,
}

/// What a [`Fluid`] is told of its field for one step.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub obstacles: &'a [Obstacle],
    pub has_shape: bool,
    /// The factor on a particle's velocity after the step's forces.
    pub friction: f32,
    pub steps: u64,
}

impl Fluid {
    pub fn new(field: Vec2) -> Result<Self, OutOfMemory> {
        let pair = || Ok([new_plane()?, new_plane()?]);
        let (spin, stream, spare, push) = (new_plane()?, new_plane()?, new_plane()?, new_plane()?);
        Ok(Self {
            grid: Grid::over(field),
            spin,
            stream,
            spare,
            velocity: pair()?,
            travel: [pair()?, pair()?],
            push,
        })
    }

    pub fn resize(&mut self, field: Vec2) {
        self.grid = self.grid.stretched_to(field);
    }

    /// Drags the fluid along with a cursor that has moved in this step.
    pub fn stir(&mut self, from: Vec2, to: Vec2) {
        let (Grid { columns, rows, cell }, length) = (self.grid, from.distance(to));
        let radius = (0.1 * cell.times(Vec2::new(columns as f32, rows as f32)).shorter_side())
            .max(4.5 * cell.x);
        let (wanted, dabs) = (
            (to - from) * (length.min(FASTEST_STIR) / length),
            (2.0 * length / radius).ceil().min(16.0),
        );
        let reach = (radius / cell.shorter_side()).min(12.0) as i32 + 1;
        for nth in 0..dabs as usize {
            let at = from.lerp(to, (nth + 1) as f32 / dabs);
            let present = self.velocity.each_ref().map(|plane| plane[self.grid.index_at(at)]);
            let change = (wanted - Vec2::new(present[0], present[1]))
                * (0.22 + 0.012 * (length / dabs).min(40.0));
            for row in -reach..=reach {
                for column in -reach..=reach {
                    let node = Vec2::new(
                        (at.x / cell.x).round() + column as f32,
                        (at.y / cell.y).round() + row as f32,
                    )
                    .times(cell);
                    let away = (node - at) * radius.recip();
                    // The curl of a smooth bump of force.
                    let curl = (change.x * away.y - change.y * away.x)
                        * (1.0 - away.dot(away)).max(0.0)
                        * 4.0
                        / radius;
                    self.spin[self.grid.index_at(node + cell * 0.5)] += curl * cell.area();
                }
            }
        }
        self.grid.copy_to_ghosts(&mut self.spin);
    }

    pub fn step(&mut self, surroundings: Surroundings) {
        self.carry_spin(surroundings);
        self.relax();
        for obstacle in surroundings.obstacles {
            self.hold_still_in(obstacle);
        }
        self.find_push(surroundings.friction);
    }

    /// The mean size of the vorticity, per step, and the highest speed, in px/step. Both are
    /// estimates.
    pub fn agitation(&self) -> (f32, f32) {
        let (mut spin, mut fastest, mut count) = (0.0, 0.0_f32, 0.0);
        for index in (0..self.grid.columns * self.grid.rows).step_by(13) {
            (spin, count) = (spin + self.spin[index].abs(), count + 1.0);
            fastest = fastest.max(self.velocity[0][index].abs() + self.velocity[1][index].abs());
        }
        (spin / (count * self.grid.cell.area()), fastest)
    }

    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    pub(super) fn carry(&self, chunk: &mut Chunk) {
        let (grid, per_px, push) =
            (self.grid, Vec2::new(1.0, 1.0).over(self.grid.cell), &*self.push);
        chunk.pass(
            #[inline(always)]
            |particles| {
                let corners = grid.corners(particles.x * per_px.x, particles.y * per_px.y);
                let [a, b, c, d] = corners.look_up(push);
                let across = corners.blend([
                    a.high_half().to_floats(),
                    b.high_half().to_floats(),
                    c.high_half().to_floats(),
                    d.high_half().to_floats(),
                ]);
                let down = corners.blend([
                    a.low_half().to_floats(),
                    b.low_half().to_floats(),
                    c.low_half().to_floats(),
                    d.low_half().to_floats(),
                ]);
                particles.push((across - 32_768.0) * PUSH_UNIT, (down - 32_768.0) * PUSH_UNIT);
            },
        );
    }

    /// Moves the spin back as well, to measure how much moving it blurs it (MacCormack's method).
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn carry_spin(&mut self, Surroundings { has_shape, steps, .. }: Surroundings) {
        let Self { grid, spin, spare: moved, velocity, travel: [_, [next, _]], .. } = self;
        let (grid, cell) = (*grid, grid.cell);
        grid.fill(
            moved,
            #[inline(always)]
            |nodes| grid.along(nodes, velocity, -1.0).sample(spin).to_array(),
        );

        // Slowly wandering eddies, a pair each way, keep a drift going.
        let damping = if has_shape { DAMPING.1 } else { DAMPING.0 };
        let waves = Vec2::new(1.0 / grid.columns as f32, 1.0 / grid.rows as f32);
        let drift = if has_shape {
            0.0
        } else {
            DRIFT_SPEED * 12.0 * waves.length() * cell.x * (1.0 - damping)
        };
        let phase = |period: u64| (steps % period) as f32 / period as f32;
        let (first, second) = (phase(5_300), phase(7_900));
        grid.fill(
            next,
            #[inline(always)]
            |nodes| {
                let blur = nodes.of(spin) - grid.along(nodes, velocity, 1.0).sample(moved);
                let eddies = (nodes.x * waves.x + first).wave()
                    * Floats::splat(nodes.y * waves.y - second).wave();
                ((nodes.of(moved) + blur * SHARPENING) * damping + eddies * drift).to_array()
            },
        );
        // That plane of `travel` is out of date, and about to be written again.
        std::mem::swap(spin, next);
    }

    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn relax(&mut self) {
        let (Self { grid, spin, stream, spare, .. }, share) =
            (self, 1.0 / (4.0 + EDDY_REACH.powi(-2)));
        for _ in 0..2 * RELAXATIONS {
            grid.fill(
                spare,
                #[inline(always)]
                |nodes| ((nodes.sum_of_neighbours(stream) + nodes.of(spin)) * share).to_array(),
            );
            std::mem::swap(stream, spare);
        }
    }

    /// The flow goes around a region where the stream function is level.
    fn hold_still_in(&mut self, obstacle: &Obstacle) {
        let (grid, bounds) = (self.grid, obstacle.bounds());
        let count = |extent: f32, side: f32, most: usize| ((extent / side) as usize + 1).min(most);
        let level = self.stream[grid.index_at(bounds.centre())];
        for row in 0..count(bounds.size().y, grid.cell.y, grid.rows) {
            for column in 0..count(bounds.size().x, grid.cell.x, grid.columns) {
                let at =
                    bounds.min + Vec2::new(column as f32 + 0.5, row as f32 + 0.5).times(grid.cell);
                if obstacle.contains(at) {
                    let index = grid.index_at(at);
                    (self.spin[index], self.stream[index]) = (0.0, level);
                }
            }
        }
        grid.copy_to_ghosts(&mut self.stream);
    }

    /// A particle on the flow moves along a chord of its streamline. A step along the tangent would
    /// spiral it out of every eddy.
    #[inline(never)]
    #[cfg_attr(simd, target_feature(enable = "simd128"))]
    fn find_push(&mut self, friction: f32) {
        let Self { grid, stream, velocity, travel, push, .. } = self;
        let cell = grid.cell;
        grid.fill(
            &mut velocity[0],
            #[inline(always)]
            |nodes| nodes.slope(stream, cell).1.to_array(),
        );
        grid.fill(
            &mut velocity[1],
            #[inline(always)]
            |nodes| (0.0 - nodes.slope(stream, cell).0).to_array(),
        );

        travel.swap(0, 1);
        let [next, last] = travel;
        for (axis, plane) in next.iter_mut().enumerate() {
            grid.fill(
                plane,
                #[inline(always)]
                |nodes| nodes.ahead(velocity, axis, 0.5, cell).to_array(),
            );
        }
        // The push replaces the velocity that a particle arrived with, and leaves it any of its own.
        grid.fill(
            push,
            #[inline(always)]
            |nodes| {
                let across =
                    nodes.of(&next[0]) * friction.recip() - nodes.ahead(last, 0, -1.0, cell);
                let down = nodes.of(&next[1]) * friction.recip() - nodes.ahead(last, 1, -1.0, cell);
                ((packed(across) << 16) | packed(down)).to_array()
            },
        );
    }
}

#[inline(always)]
fn packed(force: Floats) -> Words {
    (force * PUSH_UNIT.recip() + 32_768.0).at_least(0.0).at_most(65_535.0).rounded()
}
