//! The reasons why a field's bodies, shape, seed or particle count change, and the consequences of
//! each.

use crate::tables::labels::Label;

/// Why the arrangement (a field's bodies, shape, seed and particle count) changes. This decides
/// whether the particles restart, and whether the change is recorded for undo, stored and
/// announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The sandbox is starting, or resuming after its element was out of the document.
    Mount,
    /// The particles start again among the same bodies, because the host has set another seed or
    /// particle count, or the field's size has been measured for the first time.
    Refill,
    /// The host's options ask for another word, picture or page element for the particles to form.
    HostShape,
    /// A scene has arrived that is not stored until it is edited: from a link, Back or Forward, the
    /// `scene` option, or a `remember` name that was set after mounting.
    Visit,
    /// A scene is loaded from a preset, the Recent list, a file or a host's method call.
    Load,
    /// The visitor or the host has reset the field.
    Reset,
    /// All the bodies, or all the black holes, are removed at once.
    ClearBodies,
    /// The visitor has picked a particle count with the Density control.
    SetCount,
    /// A body is added, moved, removed or given a new mass, or a picture is opened or removed.
    Edit,
    /// The visitor has changed the word that the particles form. Consecutive keystrokes are merged
    /// into one undo step.
    Typing,
    /// A body is changed with no undo step: by `updateBody`, which a host may call on every frame,
    /// or to fit the field's first real size.
    Update,
}

/// How a changed scene is written to the storage that keeps it for the visitor's next visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageWrite {
    /// The changed scene is shown, but not stored.
    Nothing,
    /// The changed scene is an edit of the previous one, and overwrites it.
    AsEdit,
    /// The new scene replaces the stored one, which first moves to the menu's Recent list if the
    /// visitor had edited it.
    AsReplacement,
}

impl Cause {
    /// Whether a change with this cause restarts the particles.
    pub const fn restarts(self) -> bool {
        match self {
            Self::Mount
            | Self::Refill
            | Self::Visit
            | Self::Load
            | Self::Reset
            | Self::SetCount => true,
            Self::HostShape | Self::ClearBodies | Self::Edit | Self::Typing | Self::Update => false,
        }
    }

    /// Whether a change with this cause marks the scene as edited by the visitor, so that it is
    /// kept in the Recent list when another replaces it.
    pub const fn is_edit(self) -> bool {
        match self {
            Self::ClearBodies | Self::SetCount | Self::Edit | Self::Typing | Self::Update => true,
            Self::Mount
            | Self::Refill
            | Self::HostShape
            | Self::Visit
            | Self::Load
            | Self::Reset => false,
        }
    }

    /// Whether a change with this cause is recorded in the undo history.
    pub const fn is_undo_step(self) -> bool {
        match self {
            Self::Mount | Self::Refill | Self::HostShape | Self::Update => false,
            Self::Visit
            | Self::Load
            | Self::Reset
            | Self::ClearBodies
            | Self::SetCount
            | Self::Edit
            | Self::Typing => true,
        }
    }

    /// Returns how a change with this cause is written to storage.
    pub const fn storage_write(self) -> StorageWrite {
        match self {
            Self::Mount | Self::Refill | Self::HostShape | Self::Visit => StorageWrite::Nothing,
            Self::Load | Self::Reset | Self::ClearBodies => StorageWrite::AsReplacement,
            Self::SetCount | Self::Edit | Self::Typing | Self::Update => StorageWrite::AsEdit,
        }
    }

    /// Returns what a screen reader says about a change with this cause, if anything. An edit of
    /// one body is announced by the code that knows which body it was.
    pub const fn announcement(self) -> Option<Label> {
        match self {
            Self::Visit | Self::Load | Self::SetCount => Some(Label::SceneLoaded),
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

    /// Returns the cause to use when undoing or redoing a change with this cause. `Visit` becomes
    /// `Load`, because an undo is the visitor's own choice and so must be stored.
    pub fn undone(self) -> Self {
        if self == Self::Visit { Self::Load } else { self }
    }
}
