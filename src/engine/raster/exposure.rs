//! Auto-exposure: dims a dense field as its particles gather, so that a clump keeps its colour and
//! shape.

use std::f32::consts::LN_10;

use crate::engine::sim::World;

/// The number of columns in the grid over the field in which crowding is measured.
const COLUMNS: usize = 48;
/// The number of rows in the grid over the field in which crowding is measured.
const ROWS: usize = 27;
/// The most particles that are sampled to measure crowding.
const SAMPLES: usize = 2_000;
/// How clumped the particles may be before the picture is dimmed, as a multiple of an even field's
/// [`crowding`]. Ordinary filaments are about this crowded.
const EASY_CROWDING: f32 = 3.0;
/// Sets how gradually the picture dims as particles clump, and brightens as they spread. It is the
/// time constant of that easing.
const ADAPTING_SECONDS: f32 = 0.4;

/// A factor on all light, which eases down as the particles of a dense field crowd together.
pub struct Exposure {
    /// The current factor, from 1 (not dimmed) down toward 0.
    value: f32,
}

impl Default for Exposure {
    fn default() -> Self {
        Self { value: 1.0 }
    }
}

impl Exposure {
    /// Eases the exposure toward what `world` needs for `elapsed` seconds, or jumps there if that
    /// is `None`. Returns the factor for all light.
    pub fn adapt(&mut self, world: &World, elapsed: Option<f32>) -> f32 {
        let target = dimming((crowding(world) / EASY_CROWDING).max(1.0), world.denseness());
        self.value += (target - self.value)
            * elapsed.map_or(1.0, |elapsed| (elapsed / ADAPTING_SECONDS).min(1.0));
        self.value
    }
}

/// Returns a factor that partly offsets something being `excess` times too great: `excess` to the
/// power of `-0.6 * strength`. Offsetting all of the excess would look too dim.
pub fn dimming(excess: f32, strength: f32) -> f32 {
    (-0.6 * strength * LN_10 * excess.log10()).exp()
}

/// Estimates how many times as many neighbours a particle has as it would in an even field. The
/// result is at least 1.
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
