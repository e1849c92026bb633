//! All the text that the sandbox shows or announces, and a host's replacements for it.

use crate::tables::text::digit_groups;

/// Declares [`Label`] from rows of `Name = "English text"`. A row of the help panel is written
/// `Name = "control" => "effect"`.
macro_rules! labels {
    ($($label:ident = $english:literal $(=> $effect:literal)?,)+) => {
        /// A piece of interface text that a host can reword. Each variant's documentation quotes
        /// its English default.
        ///
        /// `{}` marks where a value is inserted. A label for a row of the help panel, such as
        /// `HelpPress`, names a control and its effect, which are split at the first `: `.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Label {
            $(
                #[doc = concat!(
                    "The interface text whose English default is \"",
                    $english $(, ": ", $effect)?,
                    "\"."
                )]
                $label,
            )+
        }

        impl Label {
            /// Every label, in the order of declaration.
            pub const ALL: &'static [Self] = &[$(Self::$label),+];

            #[cfg(feature = "web")]
            pub(crate) const NAMES: &'static str = concat!($(stringify!($label), " "),+);

            /// Returns the label's default wording, which is English.
            pub const fn english(self) -> &'static str {
                match self { $(Self::$label => concat!($english $(, ": ", $effect)?),)+ }
            }

            /// The effect is empty unless this is a row of the help panel.
            const fn english_columns(self) -> (&'static str, &'static str) {
                match self { $(Self::$label => ($english, concat!($($effect)?)),)+ }
            }
        }
    };
}

labels! {
    // Names and descriptions for screen readers.
    Sandbox = "Particle sandbox",
    Field = "Particle field. Arrow keys move the cursor, Space presses, W opens the tool wheel, H opens help.",
    FieldWithoutWheel = "Particle field. H opens help, which lists the keys.",
    Backdrop = "Drifting particles",
    Forming = "Particles that spell “{}”.",

    // The tools' names, and hints on how to play.
    Attract = "Attract",
    Repel = "Repel",
    Vortex = "Vortex",
    Freeze = "Freeze",
    Spawn = "Spawn",
    Erase = "Erase",
    Singularity = "Singularity",
    Repulsor = "Repulsor",
    AttractHint = "Drag to gather the field",
    RepelHint = "Drag to push the field away",
    VortexHint = "Drag to spin up an orbit",
    FreezeHint = "Stills all inside its ring",
    SpawnHint = "Drag to paint particles",
    EraseHint = "Drag to vacuum particles",
    SingularityHint = "Click or tap to drop a black hole",
    RepulsorHint = "Click or tap to drop a bubble",
    StirHint = "Drag to stir",
    PausedHint = "Paused",
    WheelHint = "Right-click for the tool wheel",
    TabHint = "Hold Tab for the wheel, Esc to free Tab",
    TouchHint = "Touch and hold for the tool wheel",
    ArrowsHint = "Arrows move, Space uses the tool",
    WheelKeyHint = "W opens the tool wheel",
    KeysHint = "H lists the keys",
    TapToPlay = "Tap to play, swipe to scroll",

    // The themes' names.
    Aurora = "Aurora",
    Ember = "Ember",
    Orchid = "Orchid",
    Abyss = "Abyss",
    Firefly = "Firefly",
    Silver = "Silver",
    Paper = "Paper",
    Custom = "Custom",

    // The presets' titles.
    Marble = "Marble",
    Binary = "Binary pair",
    Garden = "Bubble garden",
    Eclipse = "Eclipse",
    Slalom = "Slalom",
    Triad = "Triad",
    Inkwell = "Inkwell",
    Galaxy = "Galaxy",
    Nebula = "Nebula",
    Collision = "Collision",

    // The HUD's readouts, controls and panels.
    Particles = "particles",
    OneParticle = "particle",
    Bodies = "bodies",
    OneBody = "body",
    Consumed = "consumed",
    Fps = "fps",
    Force = "Force",
    Tools = "Tools",
    Wheel = "Tool wheel",
    CurrentTool = "Tool: {}",
    CurrentTheme = "Theme: {}",
    Pause = "Pause",
    Play = "Play",
    Mute = "Mute",
    Fluid = "Fluid",
    FullScreen = "Full screen",
    Reset = "Reset",
    ClearBodies = "Clear bodies",
    ClearHoles = "Clear black holes",
    Help = "Help",
    Menu = "Menu",
    Close = "Close",
    Done = "Done",
    Cancel = "Cancel",
    Move = "Move",
    Mass = "Mass",
    Remove = "Remove",
    Scenes = "Scenes",
    Featured = "Try one",
    Shape = "Shape",
    Word = "Type a word",
    OpenPicture = "Picture",
    RemovePicture = "Remove picture",
    Density = "Density",
    Classic = "Classic",
    Thousands = "{}k",
    Millions = "{}M",
    Recent = "Recent",
    RecentOneBody = "Recent arrangement of 1 body",
    RecentBodies = "Recent arrangement of {} bodies",
    RecentWord = "with the word “{}”",
    RecentDensity = "at {} particles",
    Arrangement = "Your arrangement",
    Undo = "Undo",
    Redo = "Redo",
    CopyLink = "Copy link",
    SaveScene = "Save scene",
    OpenScene = "Open scene",
    SaveImage = "Save PNG",

    // Notices and announcements.
    StillNote = "The field is still because you prefer reduced motion.",
    BodyLimit = "The field holds at most {} bodies. Remove one to add another.",
    ParticleLimit = "The field is full at {} particles.",
    MachineLimit = "{} particles is what this device moves smoothly.",
    MachineSlow = "This device is slow with {} particles. Try a lower density.",
    ShapeWaitsForPlay = "The field is paused. Press Play to see the shape form.",
    HolesEatShape = "Black holes eat the shape as it forms.",
    PictureNotKept = "Your picture is not in a link or a saved scene, and is gone after a reload.",
    StorageFull = "This browser’s storage is full, so your changes will not be kept. Save the scene to keep them.",
    StorageBlocked = "This browser does not let the page store your changes. Save the scene or copy a link to keep them.",
    SceneLimited = "This scene asks for more particles than are allowed here, so it has {}.",
    OutOfMemory = "There is not enough memory for that many particles, so the field stays as it is.",
    SceneRefused = "That scene cannot be opened. {}",
    UnknownKeys = "The scene has opened, but these keys mean nothing here: {}",
    Failed = "{}",
    LinkCopied = "Link copied.",
    LinkInAddressBar = "The link is in the address bar.",
    LinkNotCopied = "The link could not be copied. Here it is: {}",
    SaveMayBeBlocked = "If no file was saved, this page blocks downloads. Copy the scene from here, into a .json file.",
    PictureMayBeBlocked = "If no file was saved, this page blocks downloads. Take a screenshot instead.",
    BodySelected = "{} selected. Click or tap where it should go.",
    BodyPickedUp = "{} picked up. Arrows move it, Space puts it down.",
    BodyReached = "{} under the cursor.",
    BodyAdded = "{} added.",
    BodyMoved = "{} moved.",
    BodyRemoved = "{} removed.",
    BodiesCleared = "Bodies cleared.",
    SceneSaved = "Scene saved.",
    SceneLoaded = "Scene loaded.",
    FieldReset = "Field reset.",
    FluidOn = "Fluid on.",
    FluidOff = "Fluid off.",
    Undone = "Undone.",
    Redone = "Redone.",

    // The link to the showcase page.
    Showcase = "Put it on your own site",

    // The headings and rows of the help panel.
    PointerHeading = "Pointer and touch",
    HelpPress = "Press or drag" => "use the tool, with any number of fingers",
    HelpWheel = "Right-click, or touch and hold" => "tool wheel",
    HelpDrag = "Drag a body" => "move it",
    HelpPlace = "Click or tap a body" => "move it, change its mass or remove it",
    HelpRemove = "Double-tap a body" => "remove it",
    HelpDrop = "Drop a scene file or a picture" => "open it, or have the field form it",
    KeyboardHeading = "Keyboard",
    HelpDigits = "1 – 8" => "pick a tool",
    HelpTab = "Hold Tab" => "tool wheel, steered by the pointer",
    HelpW = "W" => "tool wheel, steered by the arrows",
    HelpArrows = "Arrows" => "move the cursor",
    HelpSpace = "Space or Enter" => "use the tool, or lift and drop a body",
    HelpB = "B" => "go to the next body",
    HelpE = "E" => "change the mass of the body under the cursor",
    HelpDelete = "Delete" => "remove the body under the cursor",
    HelpT = "T" => "next theme",
    HelpF = "F" => "fluid on or off",
    HelpP = "P" => "pause or play",
    HelpM = "M" => "mute",
    HelpUndo = "Ctrl or ⌘ Z" => "undo a change of bodies, shape or scene, or with Shift, redo",
    HelpH = "H or ?" => "this help",
    HelpEscape = "Esc" => "cancel, or free Tab to move on",
}

/// The value that replaces the `{}` in a label.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    None,
    Label(Label),
    Text(String),
}

impl From<Label> for Argument {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

impl From<usize> for Argument {
    /// From five digits up, narrow spaces group them, which reads the same in any language.
    fn from(number: usize) -> Self {
        let space = if number >= 10_000 { "\u{202F}" } else { "" };
        Self::Text(digit_groups(number as u64).join(space).trim_start().to_owned())
    }
}

/// A host's replacements for the built-in text. A label that is not replaced stays in English. The
/// text is never interpreted as markup.
///
/// ```
/// use particle_sandbox::{Label, Labels};
///
/// let french =
///     Labels::default().with(Label::Mute, "Muet").with(Label::CurrentTheme, "Thème : {}");
/// assert_eq!(french.get(Label::Mute), "Muet");
/// assert_eq!(french.get(Label::Pause), "Pause");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(Vec<(Label, String)>);

impl Labels {
    /// Replaces the wording of `label` with `text`. If a label is replaced twice, the later text is
    /// used.
    #[must_use]
    pub fn with(mut self, label: Label, text: impl Into<String>) -> Self {
        self.0.push((label, text.into()));
        self
    }

    /// Returns the host's wording of `label`, or the English if it has not been replaced.
    pub fn get(&self, label: Label) -> &str {
        self.reworded(label).unwrap_or(label.english())
    }

    /// The control and the effect, for a row of the help panel.
    pub(crate) fn columns(&self, label: Label) -> (&str, &str) {
        match self.reworded(label) {
            Some(text) => text.split_once(": ").unwrap_or((text, "")),
            None => label.english_columns(),
        }
    }

    pub(crate) fn reworded(&self, label: Label) -> Option<&str> {
        self.0.iter().rfind(|(known, _)| *known == label).map(|(_, text)| text.as_str())
    }

    pub(crate) fn fill(&self, label: Label, value: &Argument) -> String {
        let value = match value {
            Argument::None => "",
            Argument::Label(label) => self.get(*label),
            Argument::Text(text) => text,
        };
        self.get(label).replacen("{}", value, 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_the_help_has_two_columns_in_any_wording() {
        let labels =
            Labels::default().with(Label::HelpP, "P: pause: ou lecture").with(Label::HelpT, "T");
        let rows = [Label::HelpM, Label::HelpP, Label::HelpT].map(|label| labels.columns(label));
        assert_eq!(rows, [("M", "mute"), ("P", "pause: ou lecture"), ("T", "")]);
    }

    #[test]
    fn a_long_number_is_grouped() {
        let written = [3_000, 30_451, 250_000, 1_000_000]
            .map(|count: usize| Labels::default().fill(Label::Failed, &count.into()));
        let written = written.map(|text| text.replace('\u{202F}', "_"));
        assert_eq!(written, ["3000", "30_451", "250_000", "1_000_000"]);
    }

    #[test]
    fn a_value_is_reworded_too() {
        let labels =
            Labels::default().with(Label::CurrentTool, "Outil : {}").with(Label::Erase, "Gomme");
        assert_eq!(labels.fill(Label::CurrentTool, &Label::Erase.into()), "Outil : Gomme");
    }
}
