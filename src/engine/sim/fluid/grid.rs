//! The wrapping grid that a [`Fluid`](super::Fluid) is solved on.

use crate::engine::sim::lanes::{Floats, LANES, WIDEST, Words, blocks_mut};
use crate::engine::sim::{OutOfMemory, Vec2, try_filled};

/// A power of two, so that a look-up needs no bounds check.
const MOST_NODES: usize = 1 << 14;
const MOST_COLUMNS: usize = 256;
/// A spare row lets all four [`Corners`] be looked up by one index, each from its own start.
const CAPACITY: usize = MOST_NODES + MOST_COLUMNS + 2 * GHOSTS + 1;
/// In px. A large field has larger cells.
const SMALLEST_CELL: f32 = 11.0;
/// Each edge has this many *ghost* nodes beyond it, which copy those of the opposite edge.
const GHOSTS: usize = 2;

/// A value for each node, row by row.
pub type Plane<T = f32> = Box<[T; CAPACITY]>;

pub fn new_plane<T: Copy + Default>() -> Result<Plane<T>, OutOfMemory> {
    try_filled(CAPACITY, T::default())?.try_into().map_err(|_| OutOfMemory)
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// In px.
    pub cell: Vec2,
}

/// A block of nodes that are side by side.
#[derive(Clone, Copy)]
pub struct Nodes {
    first: usize,
    stride: usize,
    /// In cells, as is `y`.
    pub x: Floats,
    pub y: f32,
}

/// The four nodes around each of a block of places.
pub struct Corners {
    top_left: Words,
    stride: usize,
    across: Floats,
    down: Floats,
}

impl Grid {
    pub fn over(field: Vec2) -> Self {
        let side = (field.area() / (0.7 * MOST_NODES as f32)).sqrt().max(SMALLEST_CELL);
        let columns = ((field.x / side) as usize).clamp(8, MOST_COLUMNS) / WIDEST * WIDEST;
        let rows =
            ((field.y / side) as usize).clamp(8, MOST_NODES / (columns + 2 * GHOSTS) - 2 * GHOSTS);
        Self { columns, rows, cell: Vec2::ZERO }.stretched_to(field)
    }

    pub fn stretched_to(self, field: Vec2) -> Self {
        Self { cell: field.over(Vec2::new(self.columns as f32, self.rows as f32)), ..self }
    }

    /// The node at or before a place, which wraps around.
    pub fn index_at(self, at: Vec2) -> usize {
        let wrapped =
            |at: f32, count: usize| (at.floor() as i32).rem_euclid(count as i32) as usize + GHOSTS;
        wrapped(at.y / self.cell.y, self.rows) * self.stride()
            + wrapped(at.x / self.cell.x, self.columns)
    }

    /// Sets each node of `plane` to its `value`, ghosts included.
    #[inline(always)]
    pub fn fill<T: Copy>(self, plane: &mut Plane<T>, mut value: impl FnMut(Nodes) -> [T; LANES]) {
        let (stride, mut row) = (self.stride(), 0);
        while row < self.rows {
            let start = (row + GHOSTS) * stride + GHOSTS;
            let (values, mut x, mut block) = (
                blocks_mut(&mut plane[start..start + self.columns]),
                Words::LANE_NUMBERS.to_floats(),
                0,
            );
            while block < values.len() {
                values[block] =
                    value(Nodes { first: start + block * LANES, stride, x, y: row as f32 });
                (x, block) = (x + LANES as f32, block + 1);
            }
            row += 1;
        }
        self.copy_to_ghosts(plane);
    }

    #[inline(never)]
    pub fn copy_to_ghosts<T: Copy>(self, plane: &mut Plane<T>) {
        let (stride, columns, mut start) = (self.stride(), self.columns, GHOSTS * self.stride());
        while start < (self.rows + GHOSTS) * stride {
            let row = &mut plane[start..start + stride];
            (row[0], row[1], row[columns + 2], row[columns + 3]) =
                (row[columns], row[columns + 1], row[2], row[3]);
            start += stride;
        }
        let (band, height) = (GHOSTS * stride, self.rows * stride);
        plane.copy_within(height..height + band, 0);
        plane.copy_within(band..2 * band, height + band);
    }

    /// `x` and `y` are in cells. A place beyond the ghosts counts as the nearest that is not.
    #[inline(always)]
    pub fn corners(self, x: Floats, y: Floats) -> Corners {
        let x = (x + GHOSTS as f32).at_least(0.0).at_most((self.columns + GHOSTS) as f32 + 0.999);
        let y = (y + GHOSTS as f32).at_least(0.0).at_most((self.rows + GHOSTS) as f32 + 0.999);
        let (left, top, stride) = (x.floor(), y.floor(), self.stride());
        Corners {
            top_left: (top * stride as f32 + left).rounded(),
            stride,
            across: x - left,
            down: y - top,
        }
    }

    /// Where `flow`, in px/step, takes the nodes in `time` steps.
    #[inline(always)]
    pub fn along(self, nodes: Nodes, flow: &[Plane; 2], time: f32) -> Corners {
        self.corners(
            nodes.x + nodes.of(&flow[0]) * (time / self.cell.x),
            nodes.y + nodes.of(&flow[1]) * (time / self.cell.y),
        )
    }

    #[inline(always)]
    const fn stride(self) -> usize {
        self.columns + 2 * GHOSTS
    }
}

impl Nodes {
    #[inline(always)]
    pub fn of(self, plane: &Plane) -> Floats {
        load(plane, self.first)
    }

    #[inline(always)]
    pub fn sum_of_neighbours(self, plane: &Plane) -> Floats {
        let Self { first, stride, .. } = self;
        (load(plane, first - 1) + load(plane, first + 1))
            + (load(plane, first - stride) + load(plane, first + stride))
    }

    /// Estimates one axis of `flow` at the places `time` steps along it.
    #[inline(always)]
    pub fn ahead(self, flow: &[Plane; 2], axis: usize, time: f32, cell: Vec2) -> Floats {
        let (across, down) = self.slope(&flow[axis], cell);
        self.of(&flow[axis]) + (self.of(&flow[0]) * across + self.of(&flow[1]) * down) * time
    }

    /// Across and down, per px.
    #[inline(always)]
    pub fn slope(self, plane: &Plane, cell: Vec2) -> (Floats, Floats) {
        let Self { first, stride, .. } = self;
        (
            (load(plane, first + 1) - load(plane, first - 1)) * (0.5 / cell.x),
            (load(plane, first + stride) - load(plane, first - stride)) * (0.5 / cell.y),
        )
    }
}

impl Corners {
    /// From the top left, row by row.
    #[inline(always)]
    pub fn look_up(&self, table: &[u32; CAPACITY]) -> [Words; 4] {
        [
            self.look_up_from(table, 0),
            self.look_up_from(table, 1),
            self.look_up_from(table, self.stride),
            self.look_up_from(table, self.stride + 1),
        ]
    }

    #[inline(always)]
    fn look_up_from(&self, table: &[u32], start: usize) -> Words {
        match table.get(start..).and_then(<[u32]>::first_chunk::<MOST_NODES>) {
            Some(table) => self.top_left.look_up(table),
            None => Words::splat(0),
        }
    }

    #[inline(always)]
    pub fn blend(&self, [a, b, c, d]: [Floats; 4]) -> Floats {
        let (top, bottom) = (a + (b - a) * self.across, c + (d - c) * self.across);
        top + (bottom - top) * self.down
    }

    #[inline(always)]
    pub fn sample(&self, plane: &Plane) -> Floats {
        let [a, b, c, d] = self.look_up(bytemuck::must_cast_ref(&**plane));
        self.blend([a.as_floats(), b.as_floats(), c.as_floats(), d.as_floats()])
    }
}

/// In a build for size, slicing or `split_at` would be a call for each load.
#[inline(always)]
fn load(plane: &Plane, first: usize) -> Floats {
    match plane.get(first..).and_then(<[f32]>::first_chunk) {
        Some(&values) => Floats::from_array(values),
        None => Floats::splat(0.0),
    }
}
