//! Why the arrangement changes, and the consequences of each reason.

use crate::tables::labels::Label;

/// Decides whether the particles restart, and whether a change is undoable, stored and announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The sandbox is starting, or resuming after its element was out of the document.
    Mount,
    /// The host set another seed or count, or the field was first measured. The bodies stay.
    Refill,
    /// The host's options ask for another shape, or turn the fluid on or off.
    HostOption,
    /// A scene that is not stored until it is edited: from a link, Back or Forward, the `scene`
    /// option, or a `remember` name that was set after mounting.
    Visit,
    /// A scene from a preset, Recent, a file or a host's method call.
    Load,
    Reset,
    /// All the bodies, or all the black holes.
    ClearBodies,
    SetCount,
    /// A body is added, moved, removed or given a new mass, a picture is opened or removed, or the
    /// fluid is turned on or off.
    Edit,
    /// The word changes. Consecutive keystrokes are merged into one undo step.
    Typing,
    /// A body changes with no undo step: by `updateBody`, which a host may call on every frame, or
    /// to fit the field's first real size.
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageWrite {
    Nothing,
    /// Overwrites the stored scene.
    AsEdit,
    /// The stored scene first moves to Recent, if the visitor had edited it.
    AsReplacement,
}

impl Cause {
    pub const fn restarts(self) -> bool {
        match self {
            Self::Mount
            | Self::Refill
            | Self::Visit
            | Self::Load
            | Self::Reset
            | Self::SetCount => true,
            Self::HostOption | Self::ClearBodies | Self::Edit | Self::Typing | Self::Update => {
                false
            }
        }
    }

    /// Whether this marks the arrangement as edited, so that Recent keeps it when it is replaced.
    pub const fn is_edit(self) -> bool {
        match self {
            Self::ClearBodies | Self::SetCount | Self::Edit | Self::Typing | Self::Update => true,
            Self::Mount
            | Self::Refill
            | Self::HostOption
            | Self::Visit
            | Self::Load
            | Self::Reset => false,
        }
    }

    pub const fn is_undo_step(self) -> bool {
        match self {
            Self::Mount | Self::Refill | Self::HostOption | Self::Update => false,
            Self::Visit
            | Self::Load
            | Self::Reset
            | Self::ClearBodies
            | Self::SetCount
            | Self::Edit
            | Self::Typing => true,
        }
    }

    pub const fn storage_write(self) -> StorageWrite {
        match self {
            Self::Mount | Self::Refill | Self::HostOption | Self::Visit => StorageWrite::Nothing,
            Self::Load | Self::Reset | Self::ClearBodies => StorageWrite::AsReplacement,
            Self::SetCount | Self::Edit | Self::Typing | Self::Update => StorageWrite::AsEdit,
        }
    }

    /// An edit of one body is announced by the code that knows which body it was.
    pub const fn announcement(self) -> Option<Label> {
        match self {
            Self::Visit | Self::Load | Self::SetCount => Some(Label::SceneLoaded),
            Self::Reset => Some(Label::FieldReset),
            Self::ClearBodies => Some(Label::BodiesCleared),
            Self::Mount
            | Self::Refill
            | Self::HostOption
            | Self::Edit
            | Self::Typing
            | Self::Update => None,
        }
    }

    /// The cause of an undo or a redo. That is the visitor's own choice, so it must be stored.
    pub fn undone(self) -> Self {
        if self == Self::Visit { Self::Load } else { self }
    }
}
