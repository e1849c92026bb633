//! The requests that a visitor can make, on the field or in the HUD.

use std::rc::Rc;

use super::Panel;
use crate::config::scene::Scene;
use crate::engine::stencil::Stencil;
use crate::interface::{Error, SceneError};
use crate::toy::input::Intent;

/// A request from the visitor, through a control, a key or a pointer. Those that edit the bodies or
/// the shape are ignored while the host's `locked` option is set.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Runs one of the intents that keys and pointers produce.
    Intent(Intent),
    /// Sets the strength of the Attract, Repel and Vortex tools. A value outside `FORCE_RANGE` is
    /// ignored.
    SetForce(f32),
    /// Makes the particles form the text that the visitor has typed in the HUD's word box. Blank
    /// text removes the shape.
    TypeWord(String),
    /// Makes further typing a separate undo step. It is sent when the visitor leaves the box in
    /// which they type a word for the particles to form.
    FinishWord,
    /// Sets the mass of the selected body while its Mass slider is moving.
    SetMass(f32),
    /// Commits the selected body's mass as one undo step, when its Mass slider is released.
    FinishMass,
    /// Starts moving the selected body, from the Move button in the bar of controls beside it.
    MoveSelected,
    /// Opens the tool wheel, which stays open until a click, a tap or a key closes it.
    OpenWheel,
    /// Lets swipes scroll the page again, and closes any open panel. The Done button sends this.
    ResumeScrolling,
    /// Restarts the field with the host's scene, if any, and keeps the current settings.
    Reset,
    /// Removes every black hole and repulsor.
    ClearBodies,
    /// Removes the black holes, which would eat the particles of a word or picture, and keeps the
    /// other bodies.
    ClearHoles,
    /// Opens the menu or the help panel, or closes it if it is already open.
    Toggle(Panel),
    /// Loads a preset scene.
    Load(Scene),
    /// Loads a scene that the visitor edited earlier, from the menu's Recent list.
    LoadRecent(Scene),
    /// Restarts the field with this many particles, from the Density control. `None` is its Classic
    /// setting, which has at most `CLASSIC_LIMIT` (3,000).
    SetCount(Option<usize>),
    /// Loads a scene that was read from a file, or reports why it could not be read.
    OpenFile(Result<Scene, SceneError>),
    /// Makes the particles form a picture from a file, or reports why it could not be read.
    OpenPicture(Result<Rc<Stencil>, Error>),
    /// Removes the visitor's picture, which brings back the word that it replaced, if any.
    RemovePicture,
}

impl Action {
    /// Whether this action edits the bodies or the shape, which a locked sandbox refuses. Finishing
    /// an edit does not count, so one that began before the lock can still end.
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

    /// Whether the visitor will want to see this action's result, which an open menu may hide.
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

/// Whether `intent` is an undo, a redo or an edit of a body, which the `locked` option forbids.
/// Ending or cancelling a drag does not count.
const fn is_edit(intent: &Intent) -> bool {
    match intent {
        Intent::Undo
        | Intent::Redo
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
