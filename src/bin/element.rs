//! The wasm module behind the custom elements. The feature `element` builds it for
//! `<particle-sandbox>`, and `field` builds it for `<particle-field>`. All of its exports come from
//! the library's `bindings` module.

#![cfg_attr(target_family = "wasm", no_main)]

use particle_sandbox as _;

/// Replaces the standard allocator with talc, which is smaller to download.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(target_family = "wasm"))]
fn main() {}
