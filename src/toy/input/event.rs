//! The controller's inputs ([`Event`]) and outputs ([`Intent`]).

use super::Key;
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::tables::tool::Tool;

/// The kind of device behind a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    Mouse,
    Pen,
    Touch,
    /// The keyboard cursor, which the arrow keys move and Space or Enter presses.
    Keys,
}

/// A mouse, pen, finger or keyboard cursor at the moment of an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The browser's `pointerId`, or a reserved value for the keyboard cursor.
    pub id: i32,
    pub kind: PointerKind,
    /// The position, in the field's own CSS pixels.
    pub at: Vec2,
}

/// Which button of a pointer was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    /// The left mouse button, or a finger or pen touching the screen. It uses the tool.
    Primary,
    /// The right mouse button, or its equivalent. It opens the tool wheel.
    Secondary,
}

/// An input to the controller, from the browser or from a control of the HUD.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A pointer was pressed on the field.
    Down(Pointer, PointerButton),
    /// A pointer moved, whether it is pressed or hovering.
    Move(Pointer),
    /// A pointer was released.
    Up(Pointer),
    /// The browser cancelled the pointer with this id, for example to scroll the page.
    Cancel(i32),
    /// The browser counted the last press as a click or a tap. It does not do so for a touch that
    /// stops a scrolling page.
    Click,
    /// The hovering pointer left the field.
    Leave,
    /// A finger or a pen has stayed still for long enough to open the tool wheel. The timer for the
    /// press that [`Controller::long_press`](super::Controller::long_press) returns sends this.
    LongPress,
    /// The browser fired `contextmenu` on the field, which may open the tool wheel.
    ContextMenu,
    /// A key was pressed while the focus was in the sandbox.
    KeyDown {
        key: Key,
        /// Whether this is an automatic repeat of a held key.
        repeat: bool,
        /// Whether the field has the focus, rather than one of the HUD's controls.
        on_field: bool,
    },
    /// A key was released, which may end a press of the tool or pick from the tool wheel.
    KeyUp(Key),
    /// The focus moved into the sandbox.
    Focus,
    /// The sandbox is being focused by a pointer or `autofocus`, so Tab may open the tool wheel.
    ClaimTab,
    /// The focus moved to something else on the page.
    Blur,
    /// Every gesture must end, for example because the window lost the focus or the field went out
    /// of sight, so that a release may never arrive.
    Interrupt,
    /// The visitor pressed Done, or pressed outside the sandbox, so fingers scroll the page again.
    ResumeScrolling,
    /// A control of the HUD asked to open the tool wheel.
    OpenWheel,
    /// The Move button was pressed, in the bar of controls beside the selected body.
    MoveSelected,
    /// A pointer of this kind was pressed anywhere in the sandbox, on the field or in the HUD.
    PressedWith(PointerKind),
    /// The mouse is over the HUD, at this position in the field's CSS pixels. No tool acts there,
    /// but the tool wheel may open there.
    OverHud(Vec2),
}

/// A request that has been recognised in the visitor's pointer and key events, for the sandbox to
/// carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Makes this the active tool.
    SelectTool(Tool),
    /// Switches to the next colour theme that the host allows.
    NextTheme,
    /// Pauses the simulation, or plays it if it is paused or kept still for reduced motion.
    TogglePause,
    /// Mutes or unmutes the sound effects.
    ToggleMute,
    /// Opens or closes the panel that lists the gestures and keys.
    ToggleHelp,
    /// Reverts the latest change of the bodies, the shape or the scene.
    Undo,
    /// Makes the most recently undone change again.
    Redo,
    /// Adds a body of this kind at this position, in the field's CSS pixels.
    DropBody(BodyKind, Vec2),
    /// Moves a body that is being dragged to this position. The move is not committed yet.
    CarryBody(BodyId, Vec2),
    /// Ends a drag, and commits the body's current position.
    PutDownBody(BodyId),
    /// Cancels a drag, and returns the body to where it was before.
    ReturnBody(BodyId),
    /// Removes the black hole or repulsor with this id.
    RemoveBody(BodyId),
    /// Announces that the next click or tap will place this body.
    BodyAwaitsPlace(BodyId),
    /// Announces that this body has been picked up with the keyboard.
    BodyPickedUp(BodyId),
    /// Announces that the keyboard cursor has jumped to this body.
    BodyReached(BodyId),
}
