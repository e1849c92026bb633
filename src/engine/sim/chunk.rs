//! [`Chunk`]s and blocks of particles, and the passes that forces make over them.

use super::Vec2;
use super::lanes::{Floats, LANES, Lanes, Mask, blocks_mut};

/// It divides [`super::DETAILED_COUNT`], so reused sizes and headings never wrap inside a chunk.
pub const CHUNK: usize = 1_000;

/// One value for each particle of a chunk. Positions and velocities fill whole columns.
pub type Column = [Lanes; CHUNK / LANES];

/// Up to [`CHUNK`] consecutive particles, which stay in the processor's fastest cache while each
/// force passes over them. Only a field's last chunk can be short.
pub struct Chunk<'a> {
    /// The index in the field of the first particle.
    pub first: usize,
    pub count: usize,
    /// `x`, `y`, `vx` and `vy`.
    columns: [&'a mut Column; 4],
}

/// The blocks in which a pass found something rare, such as a particle that left the field. They
/// are handled after the pass, which keeps branches out of its loop.
pub struct FlaggedBlocks {
    /// Only the first `count` are valid.
    blocks: [u16; CHUNK / LANES],
    count: usize,
}

/// A *block*: one SIMD vector of [`LANES`] particles, in px and px/step.
pub struct ParticleBlock {
    pub x: Floats,
    pub y: Floats,
    pub vx: Floats,
    pub vy: Floats,
    /// The index within the chunk, whereas `first` is a particle's index in the field.
    pub block: usize,
    pub first: usize,
}

/// The distance and direction from each particle of a block to one point.
pub struct Bearing {
    pub distance: Floats,
    /// Finite even when the distance is zero.
    pub inverse_distance: Floats,
    /// With `y`, the unit vector toward the point.
    pub x: Floats,
    pub y: Floats,
}

impl<'a> Chunk<'a> {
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

    /// Calls `change` on each block, and stores the result.
    #[inline(always)]
    pub fn pass(&mut self, change: impl FnMut(&mut ParticleBlock)) {
        self.visit(
            self.count.div_ceil(LANES),
            #[inline(always)]
            |nth| nth,
            change,
        );
    }

    /// Visits only the blocks with a particle within `radius` of `at`. Finding those first costs
    /// less than an unpredictable branch for each block.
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

    /// Calls `change` with each flagged particle's index, position and velocity. Empties `flagged`.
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

    pub fn velocities(&self) -> [Column; 2] {
        [*self.columns[2], *self.columns[3]]
    }
}

impl FlaggedBlocks {
    pub const NONE: Self = Self { blocks: [0; CHUNK / LANES], count: 0 };

    /// Does not branch.
    #[inline(always)]
    pub fn flag_if(&mut self, rare: Mask, block: usize) {
        self.blocks[self.count] = block as u16;
        self.count += usize::from(rare.any());
    }
}

impl ParticleBlock {
    #[inline(always)]
    pub fn within(&self, radius: f32, of: Vec2) -> Mask {
        ((of.x - self.x).squared() + (of.y - self.y).squared()).below(radius * radius)
    }

    #[inline(always)]
    pub fn bearing(&self, at: Vec2) -> Bearing {
        let (dx, dy) = (at.x - self.x, at.y - self.y);
        let distance = (dx.squared() + dy.squared()).sqrt();
        let inverse_distance = 1.0 / (distance + 1e-6);
        Bearing { distance, inverse_distance, x: dx * inverse_distance, y: dy * inverse_distance }
    }

    /// Returns the speed toward the point, and the speed clockwise around it.
    #[inline(always)]
    pub fn speeds(&self, to: &Bearing) -> (Floats, Floats) {
        (self.vx * to.x + self.vy * to.y, self.vx * to.y - self.vy * to.x)
    }

    #[inline(always)]
    pub fn push(&mut self, across: Floats, down: Floats) {
        (self.vx, self.vy) = (self.vx + across, self.vy + down);
    }

    /// A negative `amount` pushes away.
    #[inline(always)]
    pub fn pull(&mut self, to: &Bearing, amount: Floats) {
        self.push(to.x * amount, to.y * amount);
    }

    /// A positive `amount` is clockwise.
    #[inline(always)]
    pub fn swirl(&mut self, to: &Bearing, amount: Floats) {
        (self.vx, self.vy) = (self.vx + to.y * amount, self.vy - to.x * amount);
    }

    /// Adds a random velocity of up to `amount` on each axis, seeded by `salt`.
    #[inline(always)]
    pub fn jitter(&mut self, which: Mask, amount: f32, salt: u32) {
        if which.any() {
            let (x, y) = Floats::noise(self.first, salt);
            self.push(which.keep(x * amount), which.keep(y * amount));
        }
    }

    /// Scales `friction`, the factor on velocity that is applied after all of a step's forces.
    #[inline(always)]
    pub fn drag(&self, which: Mask, factor: f32, friction: &mut Column) {
        let so_far = Floats::load(friction, self.block);
        which.select(so_far * factor, so_far).store(friction, self.block);
    }
}
