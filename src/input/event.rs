use super::Key;
use crate::sim::{BodyId, BodyKind, Vec2};
use crate::tool::Tool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerKind {
    Mouse,
    Pen,
    Touch,
    /// The cursor that the arrow keys move.
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub kind: PointerKind,
    /// In the field's own pixels.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    Primary,
    Secondary,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Down(Pointer, PointerButton),
    Move(Pointer),
    Up(Pointer),
    /// The browser took this pointer away.
    Cancel(i32),
    /// The browser has taken the last press for a click or a tap. A touch that stops a fling is not one.
    Click,
    /// The hovering pointer left the field.
    Leave,
    /// The timer that [`Controller::long_press`](super::Controller::long_press) asks for ran out.
    LongPress,
    ContextMenu,
    /// `on_field` is false while one of the HUD's controls has the focus.
    KeyDown {
        key: Key,
        repeat: bool,
        on_field: bool,
    },
    KeyUp(Key),
    /// Focus came into the sandbox.
    Focus,
    /// Focus is coming by pointer or `autofocus`, so Tab is ours.
    ClaimTab,
    /// Focus moved to something else on the page.
    Blur,
    /// The window lost focus or the field went out of sight, so no release may ever come.
    Interrupt,
    /// Done was pressed, or something outside the sandbox.
    ResumeScrolling,
    OpenWheel,
    /// The Move button of the selected body's bar.
    MoveSelected,
    /// Something of the sandbox's has been pressed, on the field or in the HUD.
    PressedWith(PointerKind),
    /// The mouse is over the HUD, where it is no cursor, but where a wheel should open.
    OverHud(Vec2),
}

/// What the visitor has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    SelectTool(Tool),
    NextTheme,
    TogglePause,
    ToggleMute,
    ToggleHelp,
    Undo,
    Redo,
    DropBody(BodyKind, Vec2),
    /// The body is on its way, and is here for now.
    CarryBody(BodyId, Vec2),
    /// The drag is over, and the body stays where it is.
    PutDownBody(BodyId),
    /// The drag is cancelled, and the body goes back to where it was.
    ReturnBody(BodyId),
    RemoveBody(BodyId),
    /// The body waits for a tap that says where to go.
    BodyAwaitsPlace(BodyId),
    /// The keyboard has hold of the body.
    BodyPickedUp(BodyId),
    /// The keyboard's cursor has jumped to the body.
    BodyReached(BodyId),
}
