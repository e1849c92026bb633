//! The wasm behind `<particle-sandbox>`. Its exports are the library's `web` module.

use particle_sandbox as _;

fn main() {}
