//! A run of particles that stays in the processor's nearest cache while each force passes over it.

use super::Vec2;
use super::lanes::{Floats, LANES, Lanes, Mask, blocks_mut};

/// It divides [`DETAILED`](super::DETAILED), so that no chunk straddles two laps of the headings.
pub const CHUNK: usize = 1_000;

/// One value for each particle of a chunk. Storage is a whole number of these.
pub type Column = [Lanes; CHUNK / LANES];

pub struct Chunk<'a> {
    /// The index of its first particle, and how many it has.
    pub first: usize,
    pub count: usize,
    columns: [&'a mut Column; 4],
}

/// The blocks in which a pass met something rare, to be dealt with after it, one particle at a time.
pub struct FlaggedBlocks {
    blocks: [u16; CHUNK / LANES],
    count: usize,
}

/// A block of a chunk's particles, part-way through a step.
pub struct ParticleBlock {
    pub x: Floats,
    pub y: Floats,
    pub vx: Floats,
    pub vy: Floats,
    /// Which of the chunk's blocks this is, and the index of its first particle.
    pub block: usize,
    pub first: usize,
}

/// The distance and unit vector from particles to a point.
pub struct Bearing {
    pub distance: Floats,
    /// One over that.
    pub nearness: Floats,
    pub x: Floats,
    pub y: Floats,
}

impl<'a> Chunk<'a> {
    /// Each chunk of `count` particles, given their columns x, y, vx and vy.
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

    /// One pass, in which `change` gets each block in turn.
    #[inline(always)]
    pub fn pass(&mut self, change: impl FnMut(&mut ParticleBlock)) {
        self.visit(
            self.count.div_ceil(LANES),
            #[inline(always)]
            |nth| nth,
            change,
        );
    }

    /// A pass over only the blocks that have a particle within `radius` of a point. To find those
    /// first costs less than a branch for each, which the processor could only guess.
    #[inline(always)]
    pub fn pass_near(&mut self, at: Vec2, radius: f32, change: impl FnMut(&mut ParticleBlock)) {
        let mut near = FlaggedBlocks::NONE;
        self.pass(
            #[inline(always)]
            |motion| near.note_if(motion.within(radius, at), motion.block),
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
            let mut motion = ParticleBlock {
                x: Floats::load(x, block),
                y: Floats::load(y, block),
                vx: Floats::load(vx, block),
                vy: Floats::load(vy, block),
                block,
                first: first + block * LANES,
            };
            change(&mut motion);
            motion.x.store(x, block);
            motion.y.store(y, block);
            motion.vx.store(vx, block);
            motion.vy.store(vy, block);
            nth += 1;
        }
    }

    /// Gives `change` the index, place and velocity of each particle of the blocks that were noted.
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

    #[inline(always)]
    pub fn note_if(&mut self, rare: Mask, block: usize) {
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
        let nearness = 1.0 / (distance + 1e-6);
        Bearing { distance, nearness, x: dx * nearness, y: dy * nearness }
    }

    /// The speed toward the point, and clockwise around it.
    #[inline(always)]
    pub fn speeds(&self, to: &Bearing) -> (Floats, Floats) {
        (self.vx * to.x + self.vy * to.y, self.vx * to.y - self.vy * to.x)
    }

    #[inline(always)]
    pub fn push(&mut self, across: Floats, down: Floats) {
        (self.vx, self.vy) = (self.vx + across, self.vy + down);
    }

    #[inline(always)]
    pub fn pull(&mut self, to: &Bearing, amount: Floats) {
        self.push(to.x * amount, to.y * amount);
    }

    /// Pushes clockwise around the point.
    #[inline(always)]
    pub fn swirl(&mut self, to: &Bearing, amount: Floats) {
        (self.vx, self.vy) = (self.vx + to.y * amount, self.vy - to.x * amount);
    }

    #[inline(always)]
    pub fn jitter(&mut self, which: Mask, amount: f32, salt: u32) {
        if which.any() {
            let (x, y) = Floats::noise(self.first, salt);
            self.push(which.keep(x * amount), which.keep(y * amount));
        }
    }

    /// Adds to the `friction` that applies once every force is in.
    #[inline(always)]
    pub fn drag(&self, which: Mask, factor: f32, friction: &mut Column) {
        let so_far = Floats::load(friction, self.block);
        which.select(so_far * factor, so_far).store(friction, self.block);
    }
}
