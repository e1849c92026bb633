//! The Leptos components: the two public ones, and the HUD and wheel inside the sandbox.
//!
//! The larger ones end in `into_any()`. Without `erase_components`, which is the host's choice, one
//! type for the whole tree would overflow the compiler's limits, and a debug server's stack.
//!
//! No nested element has literal attributes alone: Leptos would build it through `innerHTML`, which
//! Trusted Types forbid.

mod body_bar;
mod brush;
mod button;
mod component;
mod context;
mod field;
mod field_handle;
mod handle;
mod hud;
mod icon;
mod live_text;
mod notices;
mod particle_field;
mod parts;
mod props;
mod sandbox;
mod server_styles;
mod session;
mod slider;
mod spring;
mod state;
mod styling;
mod tool_wheel;

pub use brush::Brush;
pub use component::ParticleSandbox;
pub use field_handle::FieldHandle;
pub use handle::SandboxHandle;
pub use particle_field::ParticleField;
pub use parts::{ForceSlider, MuteButton, PauseButton, Readouts, ThemeControl, ToolDock};
pub use props::{Binding, Prop, PropValue};
#[cfg(feature = "element")]
pub use sandbox::Sandbox;
