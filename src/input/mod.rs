//! Pointer and key events in, commands and brushes out: a pure state machine.

mod controller;
mod event;
mod key;
mod keyboard;
mod pointers;
mod wheel;

#[cfg(test)]
mod tests;

pub use controller::{Context, Controller, Grip};
pub use event::{Button, Command, Event, Pointer, PointerKind};
pub use key::{Key, Modifiers};
pub use pointers::LONG_PRESS_MILLISECONDS;
pub use wheel::WheelView;
