//! The builder methods and getters of [`Scene`]. The builders clamp every number to its valid
//! range, so any scene that they make can be loaded.

use std::ops::RangeInclusive;

use super::{MAX_SEED, Scene};
use crate::engine::sim::{
    BodyKind, FASTEST_WIND, FORCE_RANGE, MASS_RANGE, MAX_BODIES, MAX_PARTICLES, Placement, Vec2,
};
use crate::tables::shape_text::shape_text;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// A gravity body (a black hole or a repulsor) in a [`Scene`]. Its position is given in fractions
/// of the field's width and height, so it suits a field of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct SceneBody(Placement);

impl SceneBody {
    /// Creates a body of mass 1. `x` and `y` are clamped to 0 to 1, and measured from the field's
    /// top left corner.
    pub fn new(kind: BodyKind, x: f32, y: f32) -> Self {
        Self(Placement::new(kind, Vec2::new(clamped(x, 0.0..=1.0), clamped(y, 0.0..=1.0)), 1.0))
    }

    /// Sets the body's starting mass, clamped to 0.1 to 3.2.
    pub fn with_mass(self, mass: f32) -> Self {
        Self(Placement { mass: clamped(mass, MASS_RANGE), ..self.0 })
    }

    /// Sets whether a singularity gains mass from the particles that it consumes. By default it
    /// does.
    pub const fn with_growth(self, grows: bool) -> Self {
        Self(Placement { grows, ..self.0 })
    }

    /// Returns whether the body is a singularity or a repulsor.
    pub const fn kind(&self) -> BodyKind {
        self.0.kind
    }

    /// Returns the body's distance from the left edge, as a fraction of the field's width.
    pub const fn x(&self) -> f32 {
        self.0.fraction.x
    }

    /// Returns the body's distance from the top edge, as a fraction of the field's height.
    pub const fn y(&self) -> f32 {
        self.0.fraction.y
    }

    /// Returns the body's starting mass, from 0.1 to 3.2.
    pub const fn mass(&self) -> f32 {
        self.0.mass
    }

    /// Returns whether the body, if it is a singularity, gains mass from the particles that it
    /// consumes.
    pub const fn grows(&self) -> bool {
        self.0.grows
    }
}

/// Methods that build a scene.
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
    /// Creates a scene with no bodies and every setting unset.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a black hole or a repulsor. A scene holds at most 24, and any further ones are ignored.
    #[must_use]
    pub fn with_body(mut self, body: SceneBody) -> Self {
        self.bodies.push(body.0);
        self.bodies.truncate(MAX_BODIES);
        self
    }

    /// Sets the seed of the random numbers that place the particles, clamped to ±(2⁵³ − 1).
    #[must_use]
    pub fn with_seed(self, seed: i64) -> Self {
        Self { seed: Some(seed.clamp(-MAX_SEED, MAX_SEED)), ..self }
    }

    /// Sets the number of particles at the start, up to 1,000,000. The sandbox's `max_particles`
    /// still limits it when the scene is loaded.
    #[must_use]
    pub fn with_particles(self, count: usize) -> Self {
        Self { particles: Some(count.min(MAX_PARTICLES)), ..self }
    }

    /// Sets the colour theme. A custom theme is left out of the scene's JSON, because no other
    /// sandbox would recognise it.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme: Some(theme), ..self }
    }

    /// Sets the tool that is active when the scene is loaded.
    #[must_use]
    pub fn with_tool(self, tool: Tool) -> Self {
        Self { tool: Some(tool), ..self }
    }

    /// Sets the text for the particles to form. It is trimmed and cut to 80 characters, and blank
    /// text unsets it.
    #[must_use]
    pub fn with_shape_text(self, text: &str) -> Self {
        Self { shape_text: shape_text(text), ..self }
    }

    /// Sets the wind's velocity, rightward and downward, in CSS pixels per second. Each component
    /// is clamped to ±300. A `wind` prop overrides the scene's wind.
    #[must_use]
    pub fn with_wind(self, x: f32, y: f32) -> Self {
        let [x, y] = [x, y].map(|speed| clamped(speed, -FASTEST_WIND..=FASTEST_WIND));
        Self { wind: Some((x, y)), ..self }
    }

    /// Sets whether the particles ride a liquid that cursors stir.
    #[must_use]
    pub fn with_fluid(self, fluid: bool) -> Self {
        Self { fluid: Some(fluid), ..self }
    }

    /// Sets the Force slider, which scales the tools that pull, push and spin. It is clamped to 0.1
    /// to 3.
    #[must_use]
    pub fn with_force(self, force: f32) -> Self {
        Self { force: Some(clamped(force, FORCE_RANGE)), ..self }
    }
}

/// Methods that read a scene. Each returns `None` for a setting that the scene leaves unset.
impl Scene {
    /// Returns the scene's bodies, oldest first.
    pub fn bodies(&self) -> impl ExactSizeIterator<Item = SceneBody> {
        self.bodies.iter().copied().map(SceneBody)
    }

    /// Returns the seed of the random numbers that place the particles, if the scene sets one.
    pub const fn seed(&self) -> Option<i64> {
        self.seed
    }

    /// Returns the number of particles at the start, if the scene sets one.
    pub const fn particles(&self) -> Option<usize> {
        self.particles
    }

    /// Returns the colour theme, if the scene sets one.
    pub const fn theme(&self) -> Option<Theme> {
        self.theme
    }

    /// Returns the tool that is active at the start, if the scene sets one.
    pub const fn tool(&self) -> Option<Tool> {
        self.tool
    }

    /// Returns the text that the particles form, if the scene has any.
    pub fn shape_text(&self) -> Option<&str> {
        self.shape_text.as_deref()
    }

    /// Returns the wind's velocity, rightward and downward, in CSS pixels per second, if the scene
    /// sets one.
    pub const fn wind(&self) -> Option<(f32, f32)> {
        self.wind
    }

    /// Returns whether the particles ride a liquid that cursors stir, if the scene says.
    pub const fn fluid(&self) -> Option<bool> {
        self.fluid
    }

    /// Returns the setting of the Force slider, from 0.1 to 3, if the scene sets one.
    pub const fn force(&self) -> Option<f32> {
        self.force
    }
}

/// Unlike `f32::clamp`, this turns NaN into the start of the range.
fn clamped(number: f32, range: RangeInclusive<f32>) -> f32 {
    number.max(*range.start()).min(*range.end())
}
