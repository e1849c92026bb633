//! Real-time particles on a 2D canvas, as Leptos components.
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
//! - [`ParticleEffect`] turns any part of your page to dust and back.
//! - [`SandboxHandle`], [`FieldHandle`] and [`EffectHandle`] control those components from your own code.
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
//! `simd` turns on WebAssembly SIMD, which dense fields need. It requires no compiler flags.

// `<particle-field>` must not name Leptos, even in a doc link: its dependencies export classes
// that the linker then keeps. Without `ui`, much else is unused.
#![cfg_attr(
    all(feature = "field", not(feature = "element")),
    allow(dead_code, unused_imports, unused_macros)
)]

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "web")]
mod bindings;
mod browser;
mod config;
mod engine;
mod host;
mod interface;
mod tables;
#[cfg(test)]
mod testing;
mod toy;
#[cfg(any(not(feature = "field"), feature = "element"))]
mod ui;

#[cfg(feature = "page")]
#[doc(hidden)]
pub use bindings::Page;
pub use config::scene::{Preset, Scene, SceneBody};
pub use engine::sim::{BodyId, BodyKind};
pub use host::field::FIELD_STYLESHEET;
#[cfg(any(not(feature = "field"), feature = "element"))]
pub use host::sandbox::STYLESHEET;
pub use interface::{BodyStats, BodyUpdate, Brush, Error, RunState, SceneError, Stats};
pub use tables::labels::{Label, Labels};
pub use tables::modes::{Enter, Hud, Input, Renderer, Touch};
pub use tables::theme::{Palette, Theme};
pub use tables::tool::Tool;
#[cfg(any(not(feature = "field"), feature = "element"))]
pub use ui::{
    Binding, EffectHandle, FieldHandle, ForceSlider, MuteButton, ParticleEffect, ParticleField,
    ParticleSandbox, PauseButton, Prop, PropValue, Readouts, SandboxHandle, ThemeControl, ToolDock,
};
