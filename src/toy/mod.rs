//! The rules of the sandbox, with no browser in them: what a visitor and a host may do to a field.
//!
//! The runtime gives a [`Toy`] events, and the field to act on. It then reads the toy's [`Status`]
//! and performs its [`SideEffect`]s.

mod action;
mod arrangement;
mod cause;
mod editor;
mod effects;
mod history;
mod resolve;
mod settings;
mod setup;
mod state;
mod status;
mod visitor_input;
mod workspace;

#[cfg(test)]
mod tests;

pub use action::Action;
pub use editor::HostEdit;
pub use effects::{Message, SideEffect, Urgency};
pub use settings::{Setting, Settings};
pub use state::{StartContext, SuspendedToy, Toy};
pub use status::{BodyBar, Panel, Status};
