use crate::error::Error;
use crate::field::ShapeState;
use crate::scene::Scene;
use crate::sim::World;
use crate::stats::BodyStats;
use crate::toy::{Message, Setting, Status};

/// What the loop tells the UI.
pub enum Report {
    Status(Box<Status>),
    Counters(Counters),
    Message(Message),
    ClearProblem,
    /// The field has a new size, which may have brought the other layout of the HUD.
    Resized,
    Word(Option<String>),
    Recent(Vec<Scene>),
    Change(Change),
}

/// What a host may want to hear of, whoever caused it.
pub enum Change {
    Ready,
    FirstFrame,
    Setting(Setting),
    #[cfg_attr(not(feature = "element"), expect(dead_code, reason = "a component binds to it"))]
    Shape(Option<ShapeState>),
    ShapeFormed,
    Bodies(Vec<BodyStats>),
    Error(Error),
    CannotStart(Error),
}

impl From<Change> for Report {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

/// The HUD's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counters {
    pub particles: usize,
    pub bodies: usize,
    pub consumed: u64,
    pub fps: u32,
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
