//! The events that a host hears.

use super::{BodyStats, Error, RunState, ShapeState};
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// An event for the host, whoever caused it. A Leptos component turns it into a callback, and a
/// custom element into a DOM event.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum HostEvent {
    /// The component has started, and its methods work.
    Ready,
    Changed(Setting),
    /// An edit has changed the bodies. This lists all of them.
    Bodies(Vec<BodyStats>),
    /// Emitted once for each new shape.
    ShapeFormed,
    /// An effect has come to rest, or has been shown or hidden at once.
    Settled,
    /// A failure with no caller to return it to. The component keeps running.
    Error(Error),
    CannotStart(Error),
    Status(StatusChange),
}

/// A change that a host reads from an attribute or a signal, and has no listener for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum StatusChange {
    /// The canvas shows what was asked for, so a placeholder can go. This may be repeated.
    Showing,
    Run(RunState),
    Shape(Option<ShapeState>),
}

/// A value that both the host and the visitor can change.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "field", derive(serde::Serialize, serde::Deserialize))]
pub enum Setting {
    Tool(Tool),
    Theme(Theme),
    Force(f32),
    Paused(bool),
    Muted(bool),
}

#[cfg(any(feature = "web", test))]
crate::tables::text::named_enum! {
    /// The DOM events of the custom elements.
    pub enum EventName {
        Ready = "ready",
        Error = "error",
        ShapeFormed = "shapeformed",
        Settled = "settled",
        PauseChange = "pausechange",
        ToolChange = "toolchange",
        ThemeChange = "themechange",
        ForceChange = "forcechange",
        MuteChange = "mutechange",
        BodyChange = "bodychange",
    }
}
