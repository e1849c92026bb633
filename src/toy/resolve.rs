//! Who has the last word on a field: a link or a file, the host's options, storage or the defaults.

use super::Settings;
use crate::field::ShapeSource;
use crate::options::Options;
use crate::scene::Scene;
use crate::sim::Placement;
use crate::theme::Theme;

/// Why a field or its settings are being worked out.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    /// A visit begins, perhaps by a link.
    Start(Option<&'a Scene>),
    /// A scene is opened in a sandbox that is running: a file, a preset or a pasted link.
    Open(&'a Scene),
    /// The host has given a new `scene`, or a name to remember under.
    NewScene,
    /// The host has set the option of one setting, or removed it.
    NewSetting,
    Reset,
}

/// All that may have a say.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub options: &'a Options,
    /// The theme that the `colors` option makes.
    pub own_theme: Option<Theme>,
    pub stored: Option<&'a Scene>,
    /// The settings that are in force, if the sandbox has started.
    pub present: Option<Settings>,
}

/// Whose scene the bodies have come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// The one that the occasion brings.
    Given,
    Stored,
    /// The host's `scene` or `default-scene`, or none at all.
    Hosts,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resolved {
    pub base: Base,
    pub bodies: Vec<Placement>,
    /// `None` keeps the present seed.
    pub seed: Option<i64>,
    /// `None` is the natural count.
    pub particles: Option<usize>,
    /// `None` is the host's shape, whatever that is.
    pub word: Option<String>,
    pub wind: Option<(f32, f32)>,
    pub settings: Settings,
}

/// At the start a link wins over explicit options, then come `scene`, storage and `default-scene`.
///
/// The tool, theme and force each come from the first source that has one on offer. The bodies, seed,
/// count, word and wind belong together, so no scene borrows those from a lesser one.
pub fn resolve(occasion: Occasion, sources: Sources) -> Resolved {
    let Sources { options, own_theme, stored, present } = sources;
    let (hosts, usual) = (options.scene.as_ref(), options.default_scene.as_ref());
    let (given, stored) = match occasion {
        Occasion::Start(link) => (link, stored),
        Occasion::Open(scene) => (Some(scene), None),
        Occasion::NewScene => (None, stored),
        Occasion::NewSetting | Occasion::Reset => (None, None),
    };

    // With no seed and no bodies, only settings were stored.
    let arranged = stored.filter(|stored| stored.seed.is_some() || !stored.bodies.is_empty());
    let (owner, base) = match (given, hosts, arranged) {
        (Some(_), _, _) => (Base::Given, given),
        (None, None, Some(_)) => (Base::Stored, arranged),
        (None, _, _) => (Base::Hosts, hosts.or(usual)),
    };
    let hosts_seed = if matches!(occasion, Occasion::Open(_)) { None } else { options.seed };
    let word = match ShapeSource::of(options) {
        ShapeSource::Nothing => base.and_then(|scene| scene.shape_text.clone()),
        // The host's own word, as a scene has saved it, still stands for the host's shape.
        hosts_shape => given
            .and_then(|scene| scene.shape_text.clone())
            .filter(|word| Some(word.as_str()) != hosts_shape.word()),
    };

    let colors = Scene { theme: own_theme, ..Scene::default() };
    let Options { tool, theme, force, .. } = *options;
    let explicit = Scene { tool, theme, force, ..Scene::default() };
    // What the host has named is in force already, or the visitor has changed it since.
    let named = present.map(|present| Scene {
        tool: tool.and(Some(present.tool)),
        theme: theme.or(own_theme).and(Some(present.theme)),
        force: force.and(Some(present.force)),
        ..Scene::default()
    });
    let (colors, explicit) = (Some(&colors), Some(&explicit));
    let order: &[Option<&Scene>] = match occasion {
        Occasion::Start(_) => &[given, colors, explicit, hosts, stored, usual],
        Occasion::Open(_) => &[given],
        Occasion::NewScene => &[named.as_ref(), hosts, stored, usual],
        Occasion::NewSetting => &[explicit, colors, hosts, usual],
        Occasion::Reset => &[],
    };
    let offered = || order.iter().flatten().map(|scene| options.only_offered(scene));
    // Where no source has one, what is in force stays, but a removed option gives its default.
    let otherwise = match (present, occasion) {
        (None, _) | (_, Occasion::NewSetting) => defaults(options),
        (Some(present), _) => present,
    };

    Resolved {
        base: owner,
        bodies: base.map(|scene| scene.bodies.clone()).unwrap_or_default(),
        seed: given.and_then(Scene::seed).or(hosts_seed).or(base.and_then(Scene::seed)),
        particles: given
            .and_then(Scene::particles)
            .or(options.count())
            .or(base.and_then(Scene::particles)),
        word,
        wind: base.and_then(Scene::wind),
        settings: Settings {
            tool: offered().find_map(|scene| scene.tool).unwrap_or(otherwise.tool),
            theme: offered().find_map(|scene| scene.theme).unwrap_or(otherwise.theme),
            force: offered().find_map(|scene| scene.force).unwrap_or(otherwise.force),
            ..otherwise
        },
    }
}

fn defaults(options: &Options) -> Settings {
    // A list with no tool in it that the visitor may use still names the one to hold.
    let toolbox = options.toolbox();
    let tools = if toolbox.is_empty() { options.tools.as_deref() } else { Some(&toolbox[..]) };
    Settings {
        tool: default_on_offer(options.tool(), tools.unwrap_or_default()),
        theme: default_on_offer(options.theme(), options.themes.as_deref().unwrap_or_default()),
        force: options.force(),
        paused: options.paused(),
        muted: options.muted(),
    }
}

/// The default, unless there are others on offer and it is not.
fn default_on_offer<T: Copy + PartialEq>(default: T, offered: &[T]) -> T {
    match offered.first() {
        Some(&first) if !offered.contains(&default) => first,
        _ => default,
    }
}
