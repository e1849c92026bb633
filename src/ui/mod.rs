//! The Leptos components: the public ones and their handles, and the HUD and tool wheel inside the
//! sandbox.
//!
//! The larger components end in `into_any()`. Unless the host builds with `erase_components`, a
//! single type for the whole view tree would overflow the compiler's limits, and the stack of a
//! debug server.
//!
//! Every nested element has something that is not a literal. Leptos builds a wholly static element
//! through `innerHTML`, which Trusted Types forbid.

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
