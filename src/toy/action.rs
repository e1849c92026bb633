//! All that a visitor can ask for, on the field or in the HUD.

use std::rc::Rc;

use super::Panel;
use crate::error::Error;
use crate::input::Command;
use crate::scene::{Scene, SceneError};
use crate::stencil::Stencil;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Does what a key or a pointer does.
    Command(Command),
    SetForce(f32),
    /// Blank text is no shape.
    TypeWord(String),
    /// The word box has been left.
    FinishWord,
    /// Sets the mass of the selected body, while its slider moves.
    SetMass(f32),
    /// The Mass slider has been let go.
    FinishMass,
    MoveSelected,
    OpenWheel,
    ResumeScrolling,
    Reset,
    ClearBodies,
    ClearHoles,
    Toggle(Panel),
    /// Loads a preset.
    Load(Scene),
    /// Loads the visitor's own earlier work.
    LoadRecent(Scene),
    /// `None` is a classic field.
    SetCount(Option<usize>),
    /// Loads a scene's file, or says why not.
    OpenFile(Result<Scene, SceneError>),
    /// Forms a picture's file, or says why not.
    OpenPicture(Result<Rc<Stencil>, Error>),
    RemovePicture,
}

impl Action {
    /// Whether it edits the bodies or the shape, which a locked sandbox refuses. An edit that was
    /// under way when the lock came may still be finished.
    pub(super) const fn is_edit(&self) -> bool {
        match self {
            Self::Command(command) => is_edit(command),
            Self::TypeWord(_)
            | Self::SetMass(_)
            | Self::MoveSelected
            | Self::Reset
            | Self::ClearBodies
            | Self::ClearHoles
            | Self::Load(_)
            | Self::LoadRecent(_)
            | Self::RemovePicture
            | Self::OpenFile(_)
            | Self::OpenPicture(_) => true,
            Self::SetForce(_)
            | Self::FinishMass
            | Self::FinishWord
            | Self::OpenWheel
            | Self::ResumeScrolling
            | Self::Toggle(_)
            | Self::SetCount(_) => false,
        }
    }

    /// Whether the visitor will want to see its result, which an open menu may hide.
    pub(super) const fn changes_the_view(&self) -> bool {
        matches!(
            self,
            Self::Command(Command::SelectTool(_))
                | Self::Reset
                | Self::ClearBodies
                | Self::Load(_)
                | Self::LoadRecent(_)
                | Self::RemovePicture
                | Self::SetCount(_)
                | Self::OpenFile(_)
                | Self::OpenPicture(Ok(_))
        )
    }
}

const fn is_edit(command: &Command) -> bool {
    match command {
        Command::Undo
        | Command::Redo
        | Command::DropBody(..)
        | Command::CarryBody(..)
        | Command::RemoveBody(_) => true,
        Command::SelectTool(_)
        | Command::NextTheme
        | Command::TogglePause
        | Command::ToggleMute
        | Command::ToggleHelp
        | Command::PutDownBody(_)
        | Command::ReturnBody(_)
        | Command::BodyAwaitsPlace(_)
        | Command::BodyPickedUp(_)
        | Command::BodyReached(_) => false,
    }
}
