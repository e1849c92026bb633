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
//! The component includes its own styles. It works unchanged when rendered in the browser, rendered
//! on a server and hydrated, or placed inside an island.
//!
//! - [`ParticleSandbox`] is the whole toy. Its page lists the props.
//! - [`ParticleField`] shows only the particles, for a backdrop or a heading. It is under half the
//!   download.
//! - [`SandboxHandle`] and [`FieldHandle`] control those components from your own code.
//! - [`Scene`] describes a starting arrangement, [`Palette`] holds your own colours, and [`Labels`]
//!   holds your own wording.
//! - The controls of the HUD, such as [`ForceSlider`], can be placed anywhere on your page.
//!
//! # Terms
//!
//! - The *field* is the area that the particles move in.
//! - A *body* is a singularity (a black hole) or a repulsor that has been placed in the field.
//! - A *shape* is a word, a picture or an element of the page that the particles form.
//! - The *HUD* is the controls and counters that are shown over the field.
//! - The *host* is your app, and the *visitor* is the person who uses it.
//!
//! # Features
//!
//! `simd` turns on WebAssembly SIMD, which dense fields need. It requires no compiler flags, but if
//! your build runs `wasm-opt`, add `--enable-simd` to that tool's usual flags.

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
