/// The CSS of both components, for a server that would rather send it as a file.
///
/// See the `inline_styles` prop of [`ParticleSandbox`](crate::ParticleSandbox).
pub const STYLESHEET: &str = concat!(
    include_str!("../../style/sandbox/1-base.css"),
    include_str!("../../style/sandbox/2-controls.css"),
    include_str!("../../style/sandbox/3-hud.css"),
    include_str!("../../style/sandbox/4-panels.css"),
    include_str!("../../style/sandbox/5-wheel.css"),
    include_str!("../../style/sandbox/6-themes.css"),
    include_str!("../../style/sandbox/7-parts.css"),
    include_str!("../../style/field.css"),
);
