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
//! reword it. The parts of its HUD, such as [`ForceSlider`], can stand anywhere on your page.
//!
//! For a backdrop or a heading, use [`ParticleField`]: the field alone, at under half the download.
//!
//! # Features
//!
//! `simd` uses WebAssembly SIMD, which dense fields need. It takes no compiler flags, but a
//! `wasm-opt` in your build must be given `--enable-simd`, beside its usual flags.

mod backdrop;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod body_kind;
mod browser;
mod error;
mod field;
mod frame;
mod icons;
mod input;
mod labels;
mod options;
mod pace;
mod raster;
mod render;
mod runtime;
mod scene;
mod scene_store;
mod sim;
mod sound;
mod stage;
mod stats;
mod stencil;
#[cfg(test)]
mod testing;
mod text;
mod theme;
mod tool;
mod toy;
mod ui;
mod watch;
#[cfg(feature = "web")]
mod web;

pub use backdrop::FIELD_STYLESHEET;
pub use error::Error;
pub use field::{BodyUpdate, RunState};
pub use labels::{Label, Labels};
pub use options::{Hud, Input, Renderer, Touch};
pub use runtime::STYLESHEET;
pub use scene::{Preset, Scene, SceneBody, SceneError};
pub use sim::{BodyId, BodyKind};
pub use stats::{BodyStats, Stats};
pub use theme::{Palette, Theme};
pub use tool::Tool;
pub use ui::{
    Binding, Brush, FieldHandle, ForceSlider, MuteButton, ParticleField, ParticleSandbox,
    PauseButton, Prop, PropValue, Readouts, SandboxHandle, ThemeControl, ToolDock,
};
#[cfg(feature = "page")]
#[doc(hidden)]
pub use web::Page;
