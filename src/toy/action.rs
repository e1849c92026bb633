//! The requests that a visitor can make, on the field or in the HUD.

use std::rc::Rc;

use super::Panel;
use crate::config::scene::Scene;
use crate::engine::stencil::Stencil;
use crate::interface::{Error, SceneError};
use crate::toy::input::Intent;

/// A request from the visitor, through a control, a key or a pointer.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Intent(Intent),
    /// A value outside `FORCE_RANGE` is ignored.
    SetForce(f32),
    /// Blank text removes the shape.
    TypeWord(String),
    /// Makes further typing a separate undo step, when the visitor leaves the word box.
    FinishWord,
    SetMass(f32),
    /// Commits the selected body's mass as one undo step, when its slider is released.
    FinishMass,
    MoveSelected,
    /// The wheel stays open until a click, a tap or a key closes it.
    OpenWheel,
    /// Lets swipes scroll the page again, and closes any open panel.
    ResumeScrolling,
    /// Restarts the field with the host's scene, and keeps the current settings.
    Reset,
    ClearBodies,
    /// Removes only the black holes, which would eat a shape's particles.
    ClearHoles,
    Toggle(Panel),
    Load(Scene),
    LoadRecent(Scene),
    /// Restarts the field. `None` is the Classic density, which has at most `CLASSIC_LIMIT`.
    SetCount(Option<usize>),
    OpenFile(Result<Scene, SceneError>),
    OpenPicture(Result<Rc<Stencil>, Error>),
    /// Brings back the word that the picture replaced.
    RemovePicture,
}

impl Action {
    /// Whether a locked sandbox refuses this. An edit that began before the lock can still end.
    pub(super) const fn is_edit(&self) -> bool {
        match self {
            Self::Intent(intent) => is_edit(intent),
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

    /// Whether the visitor will want to see the result, which an open menu may hide.
    pub(super) const fn changes_the_view(&self) -> bool {
        matches!(
            self,
            Self::Intent(Intent::SelectTool(_))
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

const fn is_edit(intent: &Intent) -> bool {
    match intent {
        Intent::Undo
        | Intent::Redo
        | Intent::ToggleFluid
        | Intent::DropBody(..)
        | Intent::CarryBody(..)
        | Intent::RemoveBody(_) => true,
        Intent::SelectTool(_)
        | Intent::NextTheme
        | Intent::TogglePause
        | Intent::ToggleMute
        | Intent::ToggleHelp
        | Intent::PutDownBody(_)
        | Intent::ReturnBody(_)
        | Intent::BodyAwaitsPlace(_)
        | Intent::BodyPickedUp(_)
        | Intent::BodyReached(_) => false,
    }
}
