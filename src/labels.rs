//! Every word that the sandbox shows or announces.

use crate::render::Theme;
use crate::scene::Preset;
use crate::sim::{BodyKind, Tool};

macro_rules! labels {
    ($($label:ident = $english:literal,)+) => {
        /// A piece of text that a host can reword. Each is documented by its English.
        ///
        /// `{}` stands for a value. A `Help…` row is a control and its effect, split at the first `: `.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Label { $(#[doc = $english] $label,)+ }

        impl Label {
            /// Every label.
            pub const ALL: &'static [Self] = &[$(Self::$label),+];

            /// The default wording.
            pub const fn english(self) -> &'static str {
                const ENGLISH: &[&str] = &[$($english),+];
                ENGLISH[self as usize]
            }

            /// Finds a label by its variant's name, in any letter case.
            #[cfg(feature = "element")]
            pub(crate) fn from_key(key: &str) -> Option<Self> {
                let mut keys = concat!($(stringify!($label), " "),+).split(' ').zip(Self::ALL);
                keys.find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, &label)| label)
            }
        }
    };
}

labels! {
    Sandbox = "Particle sandbox",
    Field = "Particle field. Arrow keys move the cursor, Space presses, W opens the tool wheel, H opens help.",
    Backdrop = "Drifting particles",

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
    PausedHint = "Paused",
    WheelHint = "Right-click for the tool wheel",
    TabHint = "Hold Tab for the wheel, Esc to free Tab",
    TouchHint = "Touch and hold for the tool wheel",
    TapToPlay = "Tap to play, swipe to scroll",

    Aurora = "Aurora",
    Ember = "Ember",
    Orchid = "Orchid",
    Abyss = "Abyss",
    Firefly = "Firefly",
    Silver = "Silver",
    Paper = "Paper",

    Binary = "Binary pair",
    Garden = "Bubble garden",
    Eclipse = "Eclipse",
    Slalom = "Slalom",
    Triad = "Triad",
    Inkwell = "Inkwell",
    Galaxy = "Galaxy",
    Nebula = "Nebula",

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
    Reset = "Reset",
    ClearBodies = "Clear bodies",
    Help = "Help",
    Menu = "Menu",
    Close = "Close",
    Done = "Done",
    Scenes = "Scenes",
    Density = "Density",
    Classic = "Classic",
    Thousands = "{}k",
    Arrangement = "Your arrangement",
    Undo = "Undo",
    Redo = "Redo",
    CopyLink = "Copy link",
    SaveScene = "Save scene",
    OpenScene = "Open scene",
    SaveImage = "Save PNG",

    StillNote = "The field is still because you prefer reduced motion.",
    BodyLimit = "The field holds at most {} bodies. Double-click one to remove it.",
    ParticleLimit = "The field is full at {} particles.",
    SceneLimited = "This scene asks for more particles than are allowed here, so it has {}.",
    OutOfMemory = "There is not enough memory for that many particles, so the field stays as it is.",
    SceneRefused = "That scene cannot be opened. {}",
    Failed = "{}",
    LinkCopied = "Link copied.",
    LinkInAddressBar = "The link is in the address bar.",
    LinkNotCopied = "The link could not be copied. Here it is: {}",
    BodySelected = "{} selected. Click or tap where it should go.",
    BodyPickedUp = "{} picked up. Arrows move it, Space puts it down.",
    BodyReached = "{} under the cursor.",
    BodyAdded = "{} added.",
    BodyMoved = "{} moved.",
    BodyRemoved = "{} removed.",
    BodiesCleared = "Bodies cleared.",
    SceneLoaded = "Scene loaded.",
    FieldReset = "Field reset.",
    Undone = "Undone.",
    Redone = "Redone.",

    PointerHeading = "Pointer and touch",
    HelpPress = "Press or drag: use the tool, with any number of fingers",
    HelpWheel = "Right-click, or touch and hold: tool wheel",
    HelpDrag = "Drag a body: move it",
    HelpPlace = "Tap a body, then a place: move it there",
    HelpRemove = "Double-tap a body: remove it",
    HelpDrop = "Drop a scene file: open it",
    KeyboardHeading = "Keyboard",
    HelpDigits = "1 – 8: pick a tool",
    HelpTab = "Hold Tab: tool wheel, steered by the pointer",
    HelpW = "W: tool wheel, steered by the arrows",
    HelpArrows = "Arrows: move the cursor",
    HelpSpace = "Space or Enter: use the tool, or lift and drop a body",
    HelpB = "B: go to the next body",
    HelpDelete = "Delete: remove the body under the cursor",
    HelpT = "T: next theme",
    HelpP = "P: pause or play",
    HelpM = "M: mute",
    HelpUndo = "Ctrl or ⌘ Z: undo a change of bodies or scene, or with Shift, redo",
    HelpH = "H or ?: this help",
    HelpEscape = "Esc: cancel, or free Tab to move on",
}

impl Label {
    pub(crate) const fn of_tool(tool: Tool) -> Self {
        Self::ALL[Self::Attract as usize + tool.index()]
    }

    pub(crate) const fn hint_of(tool: Tool) -> Self {
        Self::ALL[Self::AttractHint as usize + tool.index()]
    }

    pub(crate) const fn of_preset(preset: Preset) -> Self {
        Self::ALL[Self::Binary as usize + preset as usize]
    }

    pub(crate) const fn of_body(kind: BodyKind) -> Self {
        match kind {
            BodyKind::Singularity => Self::Singularity,
            BodyKind::Repulsor => Self::Repulsor,
        }
    }

    /// The labels from this one to `last`, in the order above.
    pub(crate) fn through(self, last: Self) -> &'static [Self] {
        &Self::ALL[self as usize..=last as usize]
    }
}

/// What fills the `{}` of a label.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    None,
    Label(Label),
    Text(String),
}

impl From<Theme> for Value {
    fn from(theme: Theme) -> Self {
        match Theme::ALL.iter().position(|&known| known == theme) {
            Some(place) => Self::Label(Label::ALL[Label::Aurora as usize + place]),
            None => Self::Text(theme.name().to_owned()),
        }
    }
}

impl From<Tool> for Value {
    fn from(tool: Tool) -> Self {
        Self::Label(Label::of_tool(tool))
    }
}

impl From<BodyKind> for Value {
    fn from(kind: BodyKind) -> Self {
        Self::Label(Label::of_body(kind))
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Text(number.to_string())
    }
}

/// A host's own wording. What it leaves out stays English. Text is never read as markup.
///
/// ```
/// use particle_sandbox::{Label, Labels};
///
/// let french = Labels::default().with(Label::Mute, "Muet").with(Label::CurrentTheme, "Thème : {}");
/// assert_eq!(french.get(Label::Mute), "Muet");
/// assert_eq!(french.get(Label::Pause), "Pause");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(Vec<(Label, String)>);

impl Labels {
    /// Rewords one label.
    #[must_use]
    pub fn with(mut self, label: Label, text: impl Into<String>) -> Self {
        self.0.push((label, text.into()));
        self
    }

    /// The wording of a label.
    pub fn get(&self, label: Label) -> &str {
        let own = self.0.iter().rfind(|(known, _)| *known == label);
        own.map_or(label.english(), |(_, text)| text)
    }

    pub(crate) fn fill(&self, label: Label, value: &Value) -> String {
        let value = match value {
            Value::None => "",
            Value::Label(label) => self.get(*label),
            Value::Text(text) => text,
        };
        self.get(label).replacen("{}", value, 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tools_themes_and_presets_find_their_own_labels() {
        let key = |label: Label| format!("{label:?}").to_lowercase();
        for &tool in Tool::ALL {
            assert_eq!(key(Label::of_tool(tool)), tool.name());
            assert_eq!(key(Label::hint_of(tool)), format!("{}hint", tool.name()));
        }
        for &preset in Preset::ALL {
            assert_eq!(key(Label::of_preset(preset)), preset.name());
        }
        for &theme in Theme::ALL {
            assert!(matches!(theme.into(), Value::Label(label) if key(label) == theme.name()));
        }
    }

    #[test]
    fn a_value_is_reworded_too() {
        let labels =
            Labels::default().with(Label::CurrentTool, "Outil : {}").with(Label::Erase, "Gomme");
        assert_eq!(labels.fill(Label::CurrentTool, &Tool::Erase.into()), "Outil : Gomme");
    }
}
