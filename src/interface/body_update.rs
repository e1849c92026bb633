//! A builder for a partial change to a body.

/// A change to a body (a black hole or repulsor), for
/// [`SandboxHandle::update_body`](crate::SandboxHandle::update_body). Properties that are not set
/// keep their current values.
///
/// ```
/// let heavy_and_steady = particle_sandbox::BodyUpdate::new().mass(3.0).grows(false);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct BodyUpdate {
    pub(crate) x: Option<f32>,
    pub(crate) y: Option<f32>,
    pub(crate) mass: Option<f32>,
    pub(crate) grows: Option<bool>,
}

impl BodyUpdate {
    /// Creates an update that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the body's distance from the field's left edge, in CSS pixels.
    pub const fn x(self, x: f32) -> Self {
        Self { x: Some(x), ..self }
    }

    /// Sets the body's distance from the field's top edge, in CSS pixels.
    pub const fn y(self, y: f32) -> Self {
        Self { y: Some(y), ..self }
    }

    /// Sets the body's mass, which must be from 0.1 to 3.2.
    pub const fn mass(self, mass: f32) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// Sets whether a black hole gains mass from the particles that it consumes.
    pub const fn grows(self, grows: bool) -> Self {
        Self { grows: Some(grows), ..self }
    }
}
