//! The sandbox's stylesheet, joined from the files in `style/` at compile time.

/// The CSS of both [`ParticleSandbox`](crate::ParticleSandbox) and
/// [`ParticleField`](crate::ParticleField).
///
/// The components add their own styles, so you need this only to serve the CSS as a file. In that
/// case, also set their `inline_styles` prop to `false`.
pub const STYLESHEET: &str = concat!(
    include_str!("../../../style/sandbox/1-base.css"),
    include_str!("../../../style/sandbox/2-controls.css"),
    include_str!("../../../style/sandbox/3-hud.css"),
    include_str!("../../../style/sandbox/4-panels.css"),
    include_str!("../../../style/sandbox/5-wheel.css"),
    include_str!("../../../style/sandbox/6-themes.css"),
    include_str!("../../../style/sandbox/7-parts.css"),
    include_str!("../../../style/field.css"),
);
