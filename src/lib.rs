//! A real-time particle toy on a 2D canvas, as a [Leptos](leptos) component.
//!
//! ```
//! use leptos::prelude::*;
//! use particle_sandbox::ParticleSandbox;
//!
//! #[component]
//! fn App() -> impl IntoView {
//!     view! { <ParticleSandbox /> }
//! }
//! ```
//!
//! It brings its own styles, and works unchanged when rendered in the browser, rendered on a server
//! and hydrated, or inside an island. [`ParticleSandbox`] lists the props. A [`SandboxHandle`]
//! operates it from your own code, a [`Scene`] arranges it, a [`Palette`] colours it and [`Labels`]
//! reword it.
//!
//! # Features
//!
//! `simd` uses WebAssembly SIMD, which dense fields need. It takes no compiler flags, but a
//! `wasm-opt` in your build must be given `--enable-simd`.

mod audio;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod error;
mod input;
mod labels;
mod options;
mod play;
mod render;
mod runtime;
mod scene;
mod sim;
mod stats;
#[cfg(test)]
mod testing;
mod text;
mod ui;
#[cfg(feature = "element")]
mod web;

pub use error::Error;
pub use labels::{Label, Labels};
pub use options::{Hud, Input, Touch};
pub use play::RunState;
pub use render::{Palette, Renderer, Theme};
pub use runtime::STYLESHEET;
pub use scene::{Preset, Scene, SceneError};
pub use sim::{BodyKind, Tool};
pub use stats::{BodyStats, Stats};
pub use ui::{Binding, Brush, ParticleSandbox, SandboxHandle};
#[cfg(feature = "page")]
#[doc(hidden)]
pub use web::Page;
