//! The Leptos components: the public ones and their handles, and the HUD and tool wheel inside the
//! sandbox.
//!
//! The larger components end in `into_any()`. Unless the host builds with `erase_components`, a
//! single type for the whole view tree would overflow the compiler's limits, and the stack of a
//! debug server.
//!
//! Every nested element has something that is not a literal. Leptos builds a wholly static element
//! through `innerHTML`, which Trusted Types forbid.

mod component;
mod field_handle;
mod handle;
mod particle_field;
mod particle_sandbox;
mod parts;
mod props;
mod sandbox_handle;
mod server_styles;
mod view;

pub use field_handle::FieldHandle;
pub use particle_field::ParticleField;
pub use particle_sandbox::ParticleSandbox;
pub use parts::{ForceSlider, MuteButton, PauseButton, Readouts, ThemeControl, ToolDock};
pub use props::{Binding, Prop, PropValue};
pub use sandbox_handle::SandboxHandle;
#[cfg(feature = "element")]
pub use view::Sandbox;
