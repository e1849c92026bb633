//! Why an arrangement changes, and all that follows from that.

use crate::labels::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Mount,
    /// The host has set another seed or count, or the field has got its first size.
    Refill,
    /// The host has set another shape.
    HostShape,
    /// A link, Back or Forward, the `scene` option, or a `remember` name that came late.
    Visit,
    /// A preset, a recent arrangement, a file, or a scene that was given to a method.
    Load,
    Reset,
    ClearBodies,
    Count,
    /// A body is added, moved, weighed or removed, or a picture is opened or removed.
    Edit,
    /// A keystroke in the word box. Those of one use of the box are one undo step.
    Typing,
    /// `updateBody`, which may come on every frame.
    Update,
}

/// What becomes of a new arrangement in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageWrite {
    Nothing,
    /// It grew out of the last one, and writes over it.
    AsEdit,
    /// The last one goes on the shelf first, if it is work.
    AsReplacement,
}

impl Cause {
    /// Whether the particles start over.
    pub const fn restarts(self) -> bool {
        match self {
            Self::Mount | Self::Refill | Self::Visit | Self::Load | Self::Reset | Self::Count => {
                true
            }
            Self::HostShape | Self::ClearBodies | Self::Edit | Self::Typing | Self::Update => false,
        }
    }

    /// Whether it makes the arrangement the visitor's work.
    pub const fn is_edit(self) -> bool {
        match self {
            Self::ClearBodies | Self::Count | Self::Edit | Self::Typing | Self::Update => true,
            Self::Mount
            | Self::Refill
            | Self::HostShape
            | Self::Visit
            | Self::Load
            | Self::Reset => false,
        }
    }

    pub const fn is_undo_step(self) -> bool {
        match self {
            Self::Mount | Self::Refill | Self::HostShape | Self::Update => false,
            Self::Visit
            | Self::Load
            | Self::Reset
            | Self::ClearBodies
            | Self::Count
            | Self::Edit
            | Self::Typing => true,
        }
    }

    pub const fn storage_write(self) -> StorageWrite {
        match self {
            Self::Mount | Self::Refill | Self::HostShape | Self::Visit => StorageWrite::Nothing,
            Self::Load | Self::Reset | Self::ClearBodies => StorageWrite::AsReplacement,
            Self::Count | Self::Edit | Self::Typing | Self::Update => StorageWrite::AsEdit,
        }
    }

    /// What a screen reader says of it. An edit of one body is announced by whoever knows which.
    pub const fn announcement(self) -> Option<Label> {
        match self {
            Self::Visit | Self::Load | Self::Count => Some(Label::SceneLoaded),
            Self::Reset => Some(Label::FieldReset),
            Self::ClearBodies => Some(Label::BodiesCleared),
            Self::Mount
            | Self::Refill
            | Self::HostShape
            | Self::Edit
            | Self::Typing
            | Self::Update => None,
        }
    }

    /// The cause of taking such a change back. That is the visitor's own choice, and so is stored.
    pub fn undone(self) -> Self {
        if self == Self::Visit { Self::Load } else { self }
    }
}
