/// A change to a body, for [`SandboxHandle::update_body`](crate::SandboxHandle::update_body). What
/// it leaves out stays as it is.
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
    /// One that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// In CSS pixels from the field's left edge.
    pub const fn x(self, x: f32) -> Self {
        Self { x: Some(x), ..self }
    }

    /// In CSS pixels from the field's top edge.
    pub const fn y(self, y: f32) -> Self {
        Self { y: Some(y), ..self }
    }

    /// From 0.1 to 3.2.
    pub const fn mass(self, mass: f32) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// Whether a singularity gains mass from what it consumes.
    pub const fn grows(self, grows: bool) -> Self {
        Self { grows: Some(grows), ..self }
    }
}
