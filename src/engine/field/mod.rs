//! The state of everything that is drawn: particles, bodies, colours, a shape, obstacles, time and
//! the autopilot.
//!
//! A [`Field`] is changed by [`Command`]s, which are plain data and so can be sent to a worker.
//! This module does not use the browser, and has no undo, storage or sound.

mod arguments;
mod brushes;
mod command;
mod config;
mod forming;
mod last_frame;
mod playback;
mod population;
mod room;
mod shape_source;
mod state;

#[cfg(test)]
mod tests;

pub use command::{Command, Player, TracedShape};
pub use config::{Config, Viewport, Visibility};
pub use forming::ShapeState;
pub use playback::{MotionPreference, RunState};
pub use population::{MOST_THINNING, Population, TrialBounds};
pub use shape_source::ShapeSource;
pub use state::{Field, FieldEvent, NOMINAL_SIZE, PlayerCursors};
