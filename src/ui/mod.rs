//! The Leptos components: the public one, and the HUD and wheel inside it.

mod binding;
mod button;
mod component;
mod context;
mod field;
mod handle;
mod hud;
mod icons;
mod notices;
mod sandbox;
mod session;
mod spring;
mod state;
mod styling;
mod tool_wheel;

pub use binding::Binding;
pub use component::ParticleSandbox;
pub use handle::{Brush, SandboxHandle};
#[cfg(feature = "element")]
pub use sandbox::Sandbox;
