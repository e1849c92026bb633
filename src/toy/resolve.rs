//! Decides which source wins for each starting value of a field: a link or a file, the host's
//! options, storage or the defaults.

use super::Settings;
use crate::config::options::Options;
use crate::config::scene::Scene;
use crate::engine::field::ShapeSource;
use crate::engine::sim::Placement;
use crate::tables::theme::Theme;

/// What makes a sandbox choose its starting values. It decides the sources, and their order.
#[derive(Clone, Copy)]
pub enum Trigger<'a> {
    /// A visit is starting, perhaps from a link with this scene.
    Start(Option<&'a Scene>),
    /// A running sandbox opens a file, a preset or a pasted link.
    Open(&'a Scene),
    /// The host set a new `scene`, or a new `remember` name that has a scene stored under it.
    NewScene,
    /// The host set or removed the option for one setting, such as `tool`.
    NewSetting,
    /// Back to the host's scene, keeping the current settings.
    Reset,
}

#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub options: &'a Options,
    /// Derived from the `colors` option.
    pub custom_theme: Option<Theme>,
    pub stored: Option<&'a Scene>,
    pub present: Option<Settings>,
}

/// Which scene supplied the bodies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// The one that the [`Trigger`] carries.
    Given,
    Stored,
    /// The host's `scene` or `default-scene`, or none at all.
    Host,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resolved {
    pub base: Base,
    pub bodies: Vec<Placement>,
    /// `None` keeps the current one.
    pub seed: Option<i64>,
    /// `None` is the default for the field's size.
    pub particles: Option<usize>,
    /// `None` is whatever shape the host's options ask for.
    pub word: Option<String>,
    /// In px per second.
    pub wind: Option<(f32, f32)>,
    /// `None` is whatever the host's options ask for.
    pub fluid: Option<bool>,
    pub settings: Settings,
}

/// At the start of a visit the priority is: a link, explicit options, `scene`, storage, and then
/// `default-scene`. The tool, theme and force each come from the first source with a value that the
/// host allows. The bodies, seed, count, word and wind belong together, so a scene that lacks one
/// of them never takes it from a scene of lower priority.
pub fn resolve(trigger: Trigger, sources: Sources) -> Resolved {
    let Sources { options, custom_theme, stored, present } = sources;
    let (host_scene, default_scene) = (options.scene.as_ref(), options.default_scene.as_ref());
    let (given, stored) = match trigger {
        Trigger::Start(link) => (link, stored),
        Trigger::Open(scene) => (Some(scene), None),
        Trigger::NewScene => (None, stored),
        Trigger::NewSetting | Trigger::Reset => (None, None),
    };

    // A stored scene with no seed and no bodies holds only settings, and is not an arrangement.
    let arranged = stored.filter(|stored| stored.seed.is_some() || !stored.bodies.is_empty());
    let (base_kind, base) = match (given, host_scene, arranged) {
        (Some(_), _, _) => (Base::Given, given),
        (None, None, Some(_)) => (Base::Stored, arranged),
        (None, _, _) => (Base::Host, host_scene.or(default_scene)),
    };
    let host_seed = if matches!(trigger, Trigger::Open(_)) { None } else { options.seed };
    let word = match options.shape() {
        ShapeSource::Nothing => base.and_then(|scene| scene.shape_text.clone()),
        // A scene that has saved the host's own word still means "the host's shape".
        host_shape => given
            .and_then(|scene| scene.shape_text.clone())
            .filter(|word| Some(word.as_str()) != host_shape.word()),
    };

    let colors = Scene { theme: custom_theme, ..Scene::default() };
    let Options { tool, theme, force, .. } = *options;
    let explicit = Scene { tool, theme, force, ..Scene::default() };
    // A setting that the host has set explicitly keeps its current value: either that is the host's
    // value, or the visitor has changed it since.
    let named = present.map(|present| Scene {
        tool: tool.and(Some(present.tool)),
        theme: theme.or(custom_theme).and(Some(present.theme)),
        force: force.and(Some(present.force)),
        ..Scene::default()
    });
    let (colors, explicit) = (Some(&colors), Some(&explicit));
    let order: &[Option<&Scene>] = match trigger {
        Trigger::Start(_) => &[given, colors, explicit, host_scene, stored, default_scene],
        Trigger::Open(_) => &[given],
        Trigger::NewScene => &[named.as_ref(), host_scene, stored, default_scene],
        Trigger::NewSetting => &[explicit, colors, host_scene, default_scene],
        Trigger::Reset => &[],
    };
    let offered = || order.iter().flatten().map(|scene| options.without_unoffered(scene));
    // A setting that no source gives keeps its current value, unless the host has just removed its
    // option, which restores the default.
    let fallback = match (present, trigger) {
        (None, _) | (_, Trigger::NewSetting) => defaults(options),
        (Some(present), _) => present,
    };

    Resolved {
        base: base_kind,
        bodies: base.map(|scene| scene.bodies.clone()).unwrap_or_default(),
        seed: given.and_then(Scene::seed).or(host_seed).or(base.and_then(Scene::seed)),
        particles: given
            .and_then(Scene::particles)
            .or(options.count())
            .or(base.and_then(Scene::particles)),
        word,
        wind: base.and_then(Scene::wind),
        fluid: if options.fluid.is_some() { given } else { base }.and_then(Scene::fluid),
        settings: Settings {
            tool: offered().find_map(|scene| scene.tool).unwrap_or(fallback.tool),
            theme: offered().find_map(|scene| scene.theme).unwrap_or(fallback.theme),
            force: offered().find_map(|scene| scene.force).unwrap_or(fallback.force),
            ..fallback
        },
    }
}

/// The settings when no scene gives any, limited to the tools and themes on offer.
fn defaults(options: &Options) -> Settings {
    // If the visitor may use none of the listed tools, the list still decides which is active.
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

fn default_on_offer<T: Copy + PartialEq>(default: T, offered: &[T]) -> T {
    match offered.first() {
        Some(&first) if !offered.contains(&default) => first,
        _ => default,
    }
}
