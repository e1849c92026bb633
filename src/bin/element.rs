//! The wasm behind `<particle-sandbox>` with the feature `element`, and behind `<particle-field>`
//! with `field`. Its exports are the library's `web` module.

use particle_sandbox as _;

/// Smaller to download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}
