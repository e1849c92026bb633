//! The Leptos components: the public one, and the HUD and wheel inside it.
//!
//! The larger ones end in `into_any()`. Without `erase_components`, which is the host's choice, one
//! type for the whole tree would overflow the compiler's limits, and a debug server's stack.
//!
//! No nested element has literal attributes alone: Leptos would build it through `innerHTML`, which
//! Trusted Types forbid.

mod body_bar;
mod button;
mod component;
mod context;
mod field;
mod handle;
mod hud;
mod icons;
mod live_text;
mod notices;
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

pub use component::ParticleSandbox;
pub use handle::{Brush, SandboxHandle};
pub use parts::{ForceSlider, MuteButton, PauseButton, Readouts, ThemeControl, ToolDock};
pub use props::{Binding, Prop, PropValue};
#[cfg(feature = "element")]
pub use sandbox::Sandbox;
