//! Finds the particle that each part of a stencil belongs to.

use super::Stencil;
use super::bitmap::neighbours;
use crate::engine::sim::{OutOfMemory, Shape, Vec2, try_filled};

const NOBODY: u32 = u32::MAX;

/// A grid over a stencil, with about one cell for each particle. Each cell has the nearest one.
pub struct Owners {
    cells: Vec<u32>,
    columns: usize,
    /// Cells per stencil pixel.
    density: f32,
}

impl Owners {
    /// `shape` must have been sampled from `stencil`.
    pub fn new(stencil: &Stencil, shape: &Shape, count: usize) -> Result<Self, OutOfMemory> {
        let count = count.clamp(1, shape.length());
        let density = (count as f32 / stencil.visible_pixels as f32).sqrt().min(1.0);
        let size = stencil.size() * density;
        let (columns, rows) = (size.x as usize + 1, size.y as usize + 1);
        let mut owners = Self { cells: try_filled(columns * rows, NOBODY)?, columns, density };
        let (mut queue, mut queued) = (try_filled(columns * rows, 0_u32)?, 0);
        for index in 0..count {
            let cell = owners.cell_at(shape.own_point(index));
            if owners.cells[cell] == NOBODY {
                (owners.cells[cell], queue[queued], queued) =
                    (index as u32, cell as u32, queued + 1);
            }
        }
        let mut visited = 0;
        while visited < queued {
            let cell = queue[visited] as usize;
            for next in neighbours(cell, columns, rows) {
                if let Some(next) = next
                    && owners.cells[next] == NOBODY
                {
                    (owners.cells[next], queue[queued], queued) =
                        (owners.cells[cell], next as u32, queued + 1);
                }
            }
            visited += 1;
        }
        Ok(owners)
    }

    /// `point` is in stencil pixels, as are `x` and `y` below.
    pub fn at(&self, point: Vec2) -> usize {
        self.cells[self.cell_at(point)] as usize
    }

    pub fn column_at(&self, x: f32) -> usize {
        ((x * self.density) as usize).min(self.columns - 1)
    }

    pub fn row_at(&self, y: f32) -> &[u32] {
        &self.cells[self.cell_at(Vec2::new(0.0, y))..][..self.columns]
    }

    fn cell_at(&self, point: Vec2) -> usize {
        let last_row = self.cells.len() - self.columns;
        ((point.y * self.density) as usize * self.columns).min(last_row) + self.column_at(point.x)
    }
}
