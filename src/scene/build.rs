//! Making a [`Scene`] in Rust, and reading one. Numbers are clamped, so every scene can be loaded.

use std::ops::RangeInclusive;

use super::{MAX_SEED, Scene, shape_text};
use crate::sim::{
    BodyKind, FASTEST_WIND, FORCE_RANGE, MASS_RANGE, MAX_BODIES, MAX_PARTICLES, Placement, Vec2,
};
use crate::theme::Theme;
use crate::tool::Tool;

/// A body in a [`Scene`]. Its place is in fractions of the field, and so suits any size.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct SceneBody(Placement);

impl SceneBody {
    /// A body of mass 1. `x` and `y` run from 0 to 1, from the top left corner.
    pub fn new(kind: BodyKind, x: f32, y: f32) -> Self {
        Self(Placement::new(kind, Vec2::new(clamped(x, 0.0..=1.0), clamped(y, 0.0..=1.0)), 1.0))
    }

    /// From 0.1 to 3.2.
    pub fn with_mass(self, mass: f32) -> Self {
        Self(Placement { mass: clamped(mass, MASS_RANGE), ..self.0 })
    }

    /// Whether a singularity gains mass from what it consumes, as it does by default.
    pub const fn with_growth(self, grows: bool) -> Self {
        Self(Placement { grows, ..self.0 })
    }

    /// What it is.
    pub const fn kind(&self) -> BodyKind {
        self.0.kind
    }

    /// The fraction of the field that is to its left.
    pub const fn x(&self) -> f32 {
        self.0.fraction.x
    }

    /// The fraction of the field that is above it.
    pub const fn y(&self) -> f32 {
        self.0.fraction.y
    }

    /// The mass that it starts with.
    pub const fn mass(&self) -> f32 {
        self.0.mass
    }

    /// Whether it gains mass.
    pub const fn grows(&self) -> bool {
        self.0.grows
    }
}

/// Building.
///
/// ```
/// use particle_sandbox::{BodyKind, Scene, SceneBody, Tool};
///
/// let hole = SceneBody::new(BodyKind::Singularity, 0.5, 7.0).with_mass(2.0).with_growth(false);
/// let scene = Scene::new().with_particles(2_000).with_tool(Tool::Vortex).with_body(hole);
/// assert_eq!(scene.particles(), Some(2_000));
/// assert_eq!(scene.bodies().map(|body| body.y()).collect::<Vec<_>>(), [1.0]);
/// assert_eq!(scene.to_string().parse(), Ok(scene));
/// ```
impl Scene {
    /// A scene with no bodies, which leaves all else open.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a body. A scene holds 24, and further ones are left out.
    #[must_use]
    pub fn with_body(mut self, body: SceneBody) -> Self {
        self.bodies.push(body.0);
        self.bodies.truncate(MAX_BODIES);
        self
    }

    /// Within ±(2⁵³ − 1).
    #[must_use]
    pub fn with_seed(self, seed: i64) -> Self {
        Self { seed: Some(seed.clamp(-MAX_SEED, MAX_SEED)), ..self }
    }

    /// The sandbox's `max_particles` still holds.
    #[must_use]
    pub fn with_particles(self, count: usize) -> Self {
        Self { particles: Some(count.min(MAX_PARTICLES)), ..self }
    }

    /// A custom theme is left out of the JSON, as no other sandbox would know it.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme: Some(theme), ..self }
    }

    /// The tool that it starts with.
    #[must_use]
    pub fn with_tool(self, tool: Tool) -> Self {
        Self { tool: Some(tool), ..self }
    }

    /// A word for the particles to form, of up to 80 characters.
    #[must_use]
    pub fn with_shape_text(self, text: &str) -> Self {
        Self { shape_text: shape_text(text), ..self }
    }

    /// Sets the wind, across and down, in pixels a second up to 300. A `wind` prop wins over it.
    #[must_use]
    pub fn with_wind(self, x: f32, y: f32) -> Self {
        let [x, y] = [x, y].map(|speed| clamped(speed, -FASTEST_WIND..=FASTEST_WIND));
        Self { wind: Some((x, y)), ..self }
    }

    /// From 0.1 to 3.
    #[must_use]
    pub fn with_force(self, force: f32) -> Self {
        Self { force: Some(clamped(force, FORCE_RANGE)), ..self }
    }
}

/// Reading. `None` is something that the scene leaves open.
impl Scene {
    /// The bodies, oldest first.
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = SceneBody> {
        self.bodies.iter().copied().map(SceneBody)
    }

    /// What the particles' places follow from.
    pub const fn seed(&self) -> Option<i64> {
        self.seed
    }

    /// The count at the start.
    pub const fn particles(&self) -> Option<usize> {
        self.particles
    }

    /// The colours.
    pub const fn theme(&self) -> Option<Theme> {
        self.theme
    }

    /// The tool that it starts with.
    pub const fn tool(&self) -> Option<Tool> {
        self.tool
    }

    /// The word that the particles form.
    pub fn shape_text(&self) -> Option<&str> {
        self.shape_text.as_deref()
    }

    /// The wind, across and down, in pixels a second.
    pub const fn wind(&self) -> Option<(f32, f32)> {
        self.wind
    }

    /// The Force slider.
    pub const fn force(&self) -> Option<f32> {
        self.force
    }
}

/// NaN becomes the least.
fn clamped(number: f32, range: RangeInclusive<f32>) -> f32 {
    number.max(*range.start()).min(*range.end())
}
