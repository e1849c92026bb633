//! Dims a dense field as its particles gather, so that a clump keeps its colour and shape.

use crate::engine::sim::World;
use crate::tables::platform::power;

/// With [`ROWS`], the grid in which crowding is measured.
const COLUMNS: usize = 48;
const ROWS: usize = 27;
const SAMPLES: usize = 2_000;
/// The [`crowding`] above which the picture dims. Ordinary filaments are about this crowded.
const EASY_CROWDING: f32 = 3.0;
/// The time constant of the easing.
const ADAPTING_SECONDS: f32 = 0.4;

/// A factor on all light, from 1 down toward 0.
pub struct Exposure {
    value: f32,
}

impl Default for Exposure {
    fn default() -> Self {
        Self { value: 1.0 }
    }
}

impl Exposure {
    /// Returns the factor after `elapsed` seconds of easing, or its target if that is `None`.
    pub fn adapt(&mut self, world: &World, elapsed: Option<f32>) -> f32 {
        let target = dimming((crowding(world) / EASY_CROWDING).max(1.0), world.denseness());
        self.value += (target - self.value)
            * elapsed.map_or(1.0, |elapsed| (elapsed / ADAPTING_SECONDS).min(1.0));
        self.value
    }
}

/// Returns `excess` to the power of `-0.6 * strength`. Offsetting all of it would look too dim.
pub fn dimming(excess: f32, strength: f32) -> f32 {
    power(excess, -0.6 * strength)
}

/// Estimates how many times as many neighbours a particle has as in an even field, at least 1.
fn crowding(world: &World) -> f32 {
    let (particles, size) = (world.particles(), world.size());
    let mut cells = [0_u16; COLUMNS * ROWS];
    let samples = particles.count().min(SAMPLES);
    let mut pairs = 0;
    for nth in 0..samples {
        let at = particles.position(nth * (particles.count() / samples)).over(size);
        let (column, row) = ((at.x * COLUMNS as f32) as usize, (at.y * ROWS as f32) as usize);
        let cell = &mut cells[row.min(ROWS - 1) * COLUMNS + column.min(COLUMNS - 1)];
        pairs += usize::from(*cell);
        *cell += 1;
    }
    (2.0 * pairs as f32 * cells.len() as f32 / (samples * samples).max(1) as f32).max(1.0)
}
