//! The messages that a running sandbox sends to its UI.

use crate::config::scene::Scene;
use crate::engine::sim::World;
use crate::interface::HostEvent;
use crate::toy::{Message, Status};

/// A message from a running sandbox to its UI.
pub enum Report {
    /// The state that the UI shows has changed.
    Status(Box<Status>),
    /// The numbers that the HUD shows have changed.
    Counters(Counters),
    /// A message should be shown to the visitor, or announced by a screen reader.
    Message(Message),
    /// The problem that the visitor was last shown is over, so its notice should close.
    ClearProblem,
    /// The field has a new size, which may have switched the HUD between its two layouts.
    Resized,
    /// What the particles form has changed. This holds its text, or `None` if it is not a word.
    Word(Option<String>),
    /// The scenes that the visitor edited earlier, which the menu should list under Recent.
    Recent(Vec<Scene>),
    Host(HostEvent),
}

impl From<HostEvent> for Report {
    fn from(event: HostEvent) -> Self {
        Self::Host(event)
    }
}

/// The numbers that the HUD shows and that a handle exposes as signals.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counters {
    pub particles: usize,
    /// The number of black holes and repulsors in the field.
    pub bodies: usize,
    /// The number of particles that black holes have consumed since the last reset or scene.
    pub consumed: u64,
    /// Frames per second, or 0 while the field is stopped.
    pub fps: u32,
    /// The field's width and height in CSS pixels.
    pub size: (f32, f32),
}

impl Counters {
    /// Reads the current numbers from `world`.
    pub fn of(world: &World, fps: u32) -> Self {
        Self {
            particles: world.count(),
            bodies: world.bodies().len(),
            consumed: world.consumed(),
            size: (world.size().x, world.size().y),
            fps,
        }
    }
}
