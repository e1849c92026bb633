//! A state machine that turns pointer and key events into intents and cursors. Positions are in the
//! field's own px: from its top left corner, before any CSS transform.

mod controller;
mod event;
mod key;
mod keyboard;
mod pointers;
mod quad;
mod visible_part;
mod wheel;

#[cfg(test)]
mod tests;

pub use controller::{Context, Controller, CursorStyle, Selection};
pub use event::{Event, Intent, Pointer, PointerButton, PointerKind};
pub use key::{Key, Modifiers};
pub use pointers::LONG_PRESS_MILLISECONDS;
pub use quad::Quad;
pub use visible_part::VisiblePart;
pub use wheel::WheelView;
