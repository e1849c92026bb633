//! The sandbox's stylesheet, which `build.rs` joins from the files in `style/`.

/// The CSS of both [`ParticleSandbox`](crate::ParticleSandbox) and
/// [`ParticleField`](crate::ParticleField).
///
/// The components add their own styles, so you need this only to serve the CSS as a file. In that
/// case, also set their `inline_styles` prop to `false`.
pub const STYLESHEET: &str = include_str!(concat!(env!("OUT_DIR"), "/sandbox.css"));
