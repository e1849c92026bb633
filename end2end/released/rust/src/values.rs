//! The types that need no sandbox.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use particle_sandbox::{
    BodyKind, Brush, Error, Hud, Input, Label, Labels, Palette, Preset, Renderer, RunState,
    STYLESHEET, Scene, SceneError, Theme, Tool, Touch,
};

pub const BRAND: Theme = Theme::Custom(Palette::new(
    "brand",
    0x101820,
    0xffd166,
    [0x06d6a0, 0x118ab2, 0xef476f, 0xffd166],
));
pub const SCENE: &str = include_str!("../../../../tests/fixtures/scene-v1.json");

/// Each variant has its name, and is in `ALL`, in this order.
macro_rules! names {
    ($type:ident, $($variant:ident)+) => {{
        let released = [$($type::$variant),+];
        $({
            const NAME: &str = $type::$variant.name();
            assert_eq!(NAME, stringify!($variant).to_lowercase());
        })+
        let kept: Vec<_> = $type::ALL.iter().copied().filter(|value| released.contains(value)).collect();
        assert_eq!(kept, released);
        is_a_key(released[0]);
    }};
}

macro_rules! labels {
    ($($label:ident)+) => { [$(Label::$label),+] };
}

fn is_a_key<T: Copy + Debug + Eq + Hash + Send + Sync>(value: T) {
    assert!(HashSet::from([value]).contains(&value));
}

pub fn check() {
    names!(Tool, Attract Repel Vortex Freeze Spawn Erase Singularity Repulsor);
    names!(Theme, Aurora Ember Orchid Abyss Firefly Silver Paper);
    names!(Preset, Binary Garden Eclipse Slalom Triad Inkwell Galaxy Nebula);
    names!(BodyKind, Singularity Repulsor);
    names!(Hud, Full Minimal None);
    names!(Input, Full Hover None);
    names!(Touch, Scroll Draw);
    names!(Renderer, Auto Paths Pixels);
    names!(RunState, Running Paused Still Asleep);
    assert_eq!(<(_, _, _)>::default(), (Tool::Attract, Theme::Aurora, RunState::Running));
    assert_eq!(<(_, _, _, _)>::default(), (Hud::Full, Input::Full, Touch::Scroll, Renderer::Auto));

    const GROUND: u32 = BRAND.background();
    assert_eq!((BRAND.name(), GROUND), ("brand", 0x101820));
    const BRUSHES: [Brush; 2] = [Brush::hovering(1.0, 2.0), Brush::pressed(1.0, 2.0)];
    assert_ne!(BRUSHES[0], BRUSHES[1]);
    const CSS: &str = STYLESHEET;
    assert!(CSS.contains(".particle-sandbox"));

    wording();
    scenes();
    errors();
}

fn wording() {
    let released = labels!(
        Sandbox Field Backdrop Attract Repel Vortex Freeze Spawn Erase Singularity Repulsor
        AttractHint RepelHint VortexHint FreezeHint SpawnHint EraseHint SingularityHint RepulsorHint
        PausedHint WheelHint TabHint TouchHint TapToPlay Aurora Ember Orchid Abyss Firefly Silver Paper
        Binary Garden Eclipse Slalom Triad Inkwell Galaxy Nebula Particles OneParticle Bodies OneBody
        Consumed Fps Force Tools Wheel CurrentTool CurrentTheme Pause Play Mute Reset ClearBodies Help
        Menu Close Done Scenes Density Classic Thousands Arrangement Undo Redo CopyLink SaveScene
        OpenScene SaveImage StillNote BodyLimit ParticleLimit SceneLimited OutOfMemory SceneRefused
        Failed LinkCopied LinkInAddressBar LinkNotCopied BodySelected BodyPickedUp BodyReached BodyAdded
        BodyMoved BodyRemoved BodiesCleared SceneLoaded FieldReset Undone Redone PointerHeading
        HelpPress HelpWheel HelpDrag HelpPlace HelpRemove HelpDrop KeyboardHeading HelpDigits HelpTab
        HelpW HelpArrows HelpSpace HelpB HelpDelete HelpT HelpP HelpM HelpUndo HelpH HelpEscape
    );
    assert!(released.iter().all(|label| Label::ALL.contains(label) && !label.english().is_empty()));
    is_a_key(Label::Mute);

    const MUTE: &str = Label::Mute.english();
    assert_eq!((MUTE, Label::HelpM.english()), ("Mute", "M: mute"));
    let french = Labels::default().with(Label::Mute, "Muet").with(Label::Help, "Aide".to_owned());
    assert_eq!((french.get(Label::Mute), french.get(Label::Pause)), ("Muet", "Pause"));
    assert_ne!(french.clone(), Labels::default());
}

fn scenes() {
    let scene: Scene = SCENE.parse().unwrap();
    assert_eq!(scene.to_string().parse(), Ok(scene.clone()));
    assert_eq!(Scene::from_bytes(SCENE.as_bytes()), Ok(scene.clone()));
    let marked = format!("\u{FEFF}{SCENE}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Scene::from_bytes(&utf16), Ok(scene));
    assert_eq!(" BINARY ".parse(), Ok(Scene::from(Preset::Binary)));
    assert_eq!(r#"{"version": 1}"#.parse(), Ok(Scene::default()));

    let refusal = |text: &str| text.parse::<Scene>().unwrap_err();
    let body = r#"{"kind": "repulsor", "x": 0, "y": 0}"#;
    let crowded = format!(r#"{{"version": 1, "bodies": [{}]}}"#, [body; 25].join(","));
    assert_eq!(refusal(&crowded), SceneError::TooManyBodies(25));
    assert_eq!(refusal(&format!("{SCENE}{}", " ".repeat(70_000))), SceneError::TooLarge);
    assert_eq!(refusal(&SCENE[..30]), SceneError::Incomplete);
    assert_eq!(refusal(r#"{"version": 900}"#), SceneError::NewerVersion(900));
    assert!(matches!(refusal("{oops}"), SceneError::NotJson(cause) if !cause.is_empty()));
    assert!(matches!(refusal("{}"), SceneError::Invalid(problem) if problem.contains("version")));
}

fn errors() {
    let errors = [
        Error::NotMounted,
        Error::InvalidArgument("No.".to_owned()),
        Error::TooManyBodies,
        Error::Scene(SceneError::BrokenLink),
        SceneError::Unreadable.into(),
        Error::OutOfMemory,
        Error::NoCanvas,
        Error::NoPicture,
    ];
    for error in errors {
        let boxed: Box<dyn std::error::Error + Send + Sync> = Box::new(error.clone());
        assert!(boxed.to_string().ends_with('.'), "{error:?}");
    }
}
