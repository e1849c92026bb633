//! The sandbox's rules: what a visitor and a host page may do to a field. No browser API is used.
//!
//! The runtime passes events to a [`Toy`], along with the field to act on. It then reads the toy's
//! [`Status`] and performs its [`SideEffect`]s.
//!
//! An *arrangement* is everything that a visitor can edit: the bodies, the shape, the seed and the
//! particle count. Once they have edited it, it counts as their *work*, which is kept in the menu's
//! Recent list when another arrangement replaces it.

mod action;
mod arrangement;
mod cause;
mod editor;
mod effects;
mod history;
pub mod input;
mod resolve;
pub mod scene_store;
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
