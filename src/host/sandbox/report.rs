//! The messages that a running sandbox sends to its UI.

use crate::config::scene::Scene;
use crate::engine::sim::World;
use crate::interface::HostEvent;
use crate::toy::{Message, Status};

pub enum Report {
    Status(Box<Status>),
    Counters(Counters),
    Message(Message),
    ClearProblem,
    /// A new size may have switched the HUD between its two layouts.
    Resized,
    /// The new shape's text, or `None` if it is not a word.
    Word(Option<String>),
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
    pub bodies: usize,
    /// Since the last restart.
    pub consumed: u64,
    /// 0 while the field is stopped.
    pub fps: u32,
    /// In px.
    pub size: (f32, f32),
}

impl Counters {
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
