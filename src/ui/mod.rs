//! The Leptos components: the public ones and their handles, and the HUD inside the sandbox.
//
// The larger ones end in `into_any()`: without `erase_components`, one type for the whole view
// would overflow the compiler's limits, and a debug server's stack. Every nested element has a
// non-literal, as Leptos builds a static one through `innerHTML`, which Trusted Types forbid.

mod component;
mod effect_handle;
mod field_handle;
mod handle;
mod particle_effect;
mod particle_field;
mod particle_sandbox;
mod parts;
mod props;
mod sandbox_handle;
mod server_styles;
mod view;

pub use effect_handle::EffectHandle;
pub use field_handle::FieldHandle;
pub use particle_effect::ParticleEffect;
pub use particle_field::ParticleField;
pub use particle_sandbox::ParticleSandbox;
pub use parts::{ForceSlider, MuteButton, PauseButton, Readouts, ThemeControl, ToolDock};
pub use props::{Binding, Prop, PropValue};
pub use sandbox_handle::SandboxHandle;
#[cfg(feature = "element")]
pub use view::Sandbox;
