//! Chunks: runs of particles small enough to stay in the processor's fastest cache while each force
//! passes over them. A pass handles one block, or SIMD vector, of particles at a time.

use super::Vec2;
use super::lanes::{Floats, LANES, Lanes, Mask, blocks_mut};

/// The number of particles in a full chunk, a batch that stays in the processor's fastest cache
/// while each force passes over it. It divides [`super::DETAILED_COUNT`], so the sizes and headings
/// that particles reuse never wrap around in the middle of a chunk.
pub const CHUNK: usize = 1_000;

/// One value for each particle of a chunk (a batch of 1,000), in SIMD blocks. The arrays of
/// positions and velocities are a whole number of columns long.
pub type Column = [Lanes; CHUNK / LANES];

/// A mutable view of the positions and velocities of up to [`CHUNK`] consecutive particles. The
/// simulation works on one such batch at a time, so that it stays in the processor's fastest cache.
pub struct Chunk<'a> {
    /// The index in the field of the chunk's first particle.
    pub first: usize,
    /// How many particles the chunk has. Only the last chunk can have fewer than [`CHUNK`].
    pub count: usize,
    /// The particles' `x`, `y`, `vx` and `vy`, in that order.
    columns: [&'a mut Column; 4],
}

/// A list of the blocks (SIMD vectors of particles) in which a pass over a chunk found something
/// rare, such as a particle that left the field. They are handled after the pass, which keeps
/// branches out of its loop.
pub struct FlaggedBlocks {
    /// The numbers of the flagged blocks within their chunk. Only the first `count` are valid.
    blocks: [u16; CHUNK / LANES],
    count: usize,
}

/// The positions and velocities of one block of [`LANES`] particles, loaded for a pass to change.
/// Positions are in CSS pixels, and velocities in CSS pixels per step.
pub struct ParticleBlock {
    pub x: Floats,
    pub y: Floats,
    pub vx: Floats,
    pub vy: Floats,
    /// The number of this block within its chunk (batch of particles), for indexing per-particle
    /// values such as friction.
    pub block: usize,
    /// The index in the field of the block's first particle.
    pub first: usize,
}

/// The distance and direction from each particle of a block (one SIMD vector of them) to one point.
pub struct Bearing {
    /// The distance to the point, in CSS pixels.
    pub distance: Floats,
    /// One divided by the distance, kept finite when the distance is zero.
    pub inverse_distance: Floats,
    /// The x component of the unit vector toward the point.
    pub x: Floats,
    /// The y component of the unit vector toward the point.
    pub y: Floats,
}

impl<'a> Chunk<'a> {
    /// Splits the first `count` particles into chunks. `columns` is their `x`, `y`, `vx` and `vy`.
    pub fn each(columns: [&'a mut [f32]; 4], count: usize) -> impl Iterator<Item = Self> {
        let [x, y, vx, vy] = columns.map(|column| blocks_mut(column).as_chunks_mut().0.iter_mut());
        (0..count).step_by(CHUNK).zip(x.zip(y).zip(vx.zip(vy))).map(
            move |(first, ((x, y), (vx, vy)))| Self {
                first,
                count: CHUNK.min(count - first),
                columns: [x, y, vx, vy],
            },
        )
    }

    /// Calls `change` on each block (SIMD vector of particles) of the chunk in turn, and stores the
    /// result.
    #[inline(always)]
    pub fn pass(&mut self, change: impl FnMut(&mut ParticleBlock)) {
        self.visit(
            self.count.div_ceil(LANES),
            #[inline(always)]
            |nth| nth,
            change,
        );
    }

    /// Calls `change` on only the blocks (SIMD vectors of particles) that have a particle within
    /// `radius` of `at`. Finding those first costs less than a branch for each block, which the
    /// processor could not predict.
    #[inline(always)]
    pub fn pass_near(&mut self, at: Vec2, radius: f32, change: impl FnMut(&mut ParticleBlock)) {
        let mut near = FlaggedBlocks::NONE;
        self.pass(
            #[inline(always)]
            |particles| near.flag_if(particles.within(radius, at), particles.block),
        );
        self.visit(
            near.count,
            #[inline(always)]
            |nth| near.blocks[nth].into(),
            change,
        );
    }

    /// Loads `count` blocks (SIMD vectors of particles) in turn, calls `change` on each, and stores
    /// it. `block_of` returns the number of the nth block to visit.
    #[inline(always)]
    fn visit(
        &mut self,
        count: usize,
        block_of: impl Fn(usize) -> usize,
        mut change: impl FnMut(&mut ParticleBlock),
    ) {
        let (mut nth, first, [x, y, vx, vy]) = (0, self.first, &mut self.columns);
        let (x, y, vx, vy) = (&mut **x, &mut **y, &mut **vx, &mut **vy);
        while nth < count {
            let block = block_of(nth);
            let mut particles = ParticleBlock {
                x: Floats::load(x, block),
                y: Floats::load(y, block),
                vx: Floats::load(vx, block),
                vy: Floats::load(vy, block),
                block,
                first: first + block * LANES,
            };
            change(&mut particles);
            particles.x.store(x, block);
            particles.y.store(y, block);
            particles.vx.store(vx, block);
            particles.vy.store(vy, block);
            nth += 1;
        }
    }

    /// Calls `change` with the index, position and velocity of each particle in the `flagged`
    /// blocks, and empties `flagged`. It handles the rare cases that a SIMD pass only noted.
    pub fn revisit(
        &mut self,
        flagged: &mut FlaggedBlocks,
        mut change: impl FnMut(usize, &mut Vec2, &mut Vec2),
    ) {
        let [x, y, vx, vy] = self.columns.each_mut().map(|column| column.as_flattened_mut());
        for &block in &flagged.blocks[..std::mem::take(&mut flagged.count)] {
            let start = usize::from(block) * LANES;
            for nth in start..self.count.min(start + LANES) {
                let (mut at, mut velocity) =
                    (Vec2::new(x[nth], y[nth]), Vec2::new(vx[nth], vy[nth]));
                change(self.first + nth, &mut at, &mut velocity);
                (x[nth], y[nth], vx[nth], vy[nth]) = (at.x, at.y, velocity.x, velocity.y);
            }
        }
    }

    /// Returns a copy of the chunk's `vx` and `vy` columns.
    pub fn velocities(&self) -> [Column; 2] {
        [*self.columns[2], *self.columns[3]]
    }
}

impl FlaggedBlocks {
    /// An empty list.
    pub const NONE: Self = Self { blocks: [0; CHUNK / LANES], count: 0 };

    /// Notes SIMD block number `block` for a later visit, if `rare` is set for any of its
    /// particles. It does not branch.
    #[inline(always)]
    pub fn flag_if(&mut self, rare: Mask, block: usize) {
        self.blocks[self.count] = block as u16;
        self.count += usize::from(rare.any());
    }
}

impl ParticleBlock {
    /// Returns which particles are less than `radius` from the point `of`.
    #[inline(always)]
    pub fn within(&self, radius: f32, of: Vec2) -> Mask {
        ((of.x - self.x).squared() + (of.y - self.y).squared()).below(radius * radius)
    }

    /// Returns the distance and direction from each particle to `at`.
    #[inline(always)]
    pub fn bearing(&self, at: Vec2) -> Bearing {
        let (dx, dy) = (at.x - self.x, at.y - self.y);
        let distance = (dx.squared() + dy.squared()).sqrt();
        let inverse_distance = 1.0 / (distance + 1e-6);
        Bearing { distance, inverse_distance, x: dx * inverse_distance, y: dy * inverse_distance }
    }

    /// Returns each particle's speed toward the point of `to`, and its speed clockwise around it.
    #[inline(always)]
    pub fn speeds(&self, to: &Bearing) -> (Floats, Floats) {
        (self.vx * to.x + self.vy * to.y, self.vx * to.y - self.vy * to.x)
    }

    /// Adds `across` to each particle's `vx`, and `down` to its `vy`.
    #[inline(always)]
    pub fn push(&mut self, across: Floats, down: Floats) {
        (self.vx, self.vy) = (self.vx + across, self.vy + down);
    }

    /// Adds `amount` of velocity toward the point of `to`. A negative amount pushes away.
    #[inline(always)]
    pub fn pull(&mut self, to: &Bearing, amount: Floats) {
        self.push(to.x * amount, to.y * amount);
    }

    /// Adds `amount` of velocity clockwise around the point of `to`.
    #[inline(always)]
    pub fn swirl(&mut self, to: &Bearing, amount: Floats) {
        (self.vx, self.vy) = (self.vx + to.y * amount, self.vy - to.x * amount);
    }

    /// Adds a random velocity of up to `amount` on each axis to the particles in `which`. `salt`
    /// seeds the randomness.
    #[inline(always)]
    pub fn jitter(&mut self, which: Mask, amount: f32, salt: u32) {
        if which.any() {
            let (x, y) = Floats::noise(self.first, salt);
            self.push(which.keep(x * amount), which.keep(y * amount));
        }
    }

    /// Multiplies the `friction` of the particles in `which` by `factor`. Friction is the factor on
    /// velocity that is applied after all the forces of a step.
    #[inline(always)]
    pub fn drag(&self, which: Mask, factor: f32, friction: &mut Column) {
        let so_far = Floats::load(friction, self.block);
        which.select(so_far * factor, so_far).store(friction, self.block);
    }
}
