//! The controller's inputs ([`Event`]) and outputs ([`Intent`]).

use super::Key;
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::tables::tool::Tool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    Mouse,
    Pen,
    Touch,
    /// The keyboard cursor, which the arrow keys move and Space or Enter presses.
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The browser's `pointerId`, or a reserved value for the keyboard cursor.
    pub id: i32,
    pub kind: PointerKind,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    /// The left mouse button, a finger or a pen. It uses the tool.
    Primary,
    /// The right mouse button, or its equivalent. It opens the tool wheel.
    Secondary,
}

/// An input to the controller, from the browser or from a control of the HUD.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Down(Pointer, PointerButton),
    Move(Pointer),
    Up(Pointer),
    /// The browser cancelled this pointer, for example to scroll the page.
    Cancel(i32),
    /// The browser counted the last press as a click. It does not for a touch that stops a scroll.
    Click,
    Leave,
    /// The timer for [`Controller::long_press`](super::Controller::long_press) has run out.
    LongPress,
    ContextMenu,
    KeyDown {
        key: Key,
        repeat: bool,
        /// Whether the field has the focus, rather than one of the HUD's controls.
        on_field: bool,
    },
    KeyUp(Key),
    Focus,
    /// A pointer or `autofocus` is focusing the sandbox, so Tab may open the tool wheel.
    ClaimTab,
    /// The focus moved to something else on the page.
    Blur,
    /// Every gesture must end, as a release may never arrive: the window lost the focus, say, or
    /// the field went out of sight.
    Interrupt,
    /// The visitor pressed Done, or pressed outside the sandbox.
    ResumeScrolling,
    OpenWheel,
    MoveSelected,
    /// A press anywhere in the sandbox, on the field or in the HUD.
    PressedWith(PointerKind),
    /// The mouse is over the HUD, where no tool acts but the tool wheel may open.
    OverHud(Vec2),
}

/// A request recognised in the visitor's pointer and key events, for the toy to carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    SelectTool(Tool),
    NextTheme,
    /// Also plays a field that is kept still for reduced motion.
    TogglePause,
    ToggleMute,
    ToggleFluid,
    ToggleHelp,
    Undo,
    Redo,
    DropBody(BodyKind, Vec2),
    /// Moves a dragged body, without committing it.
    CarryBody(BodyId, Vec2),
    /// Ends a drag, and commits the position.
    PutDownBody(BodyId),
    /// Cancels a drag.
    ReturnBody(BodyId),
    RemoveBody(BodyId),
    /// This and the next two only make announcements.
    BodyAwaitsPlace(BodyId),
    BodyPickedUp(BodyId),
    BodyReached(BodyId),
}
