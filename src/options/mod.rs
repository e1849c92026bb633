//! What a host asks for, whether by prop, attribute or query parameter.

// A Leptos host has no use for the parts that read text and describe options to JavaScript.
#![cfg_attr(not(all(feature = "page", feature = "field")), allow(dead_code))]

mod format;
mod lists;
mod modes;
mod narrowing;
mod table;
mod warnings;

#[cfg(test)]
mod catalog;
#[cfg(test)]
mod tests;

#[cfg(feature = "web")]
pub use format::Property;
use format::{Choice, CountFormat, Flag, Integer, Number, Pair, SceneText, ShapeText, Text};
use lists::{Themes, Tools};
pub use modes::{Hud, Input, Renderer, Touch};
use narrowing::{Instead, Only, Same};
use table::options;
pub use warnings::Warnings;

use crate::scene::{MAX_SEED, Scene, shape_text};
use crate::sim::{CLASSIC_LIMIT, FASTEST_WIND, FORCE_RANGE, MAX_PARTICLES};
use crate::theme::Theme;
use crate::tool::{Tool, ToolAccess, Toolbox};

options! {
    /// The count at the start. A change starts the field over.
    particles: usize { format: CountFormat, field: Instead(Integer(0..=MAX_PARTICLES as i64)) }
    /// The most that the field may hold.
    max_particles: usize { format: Integer(1..=MAX_PARTICLES as i64), default: CLASSIC_LIMIT }
    /// The active tool.
    tool: Tool { format: Choice, default: Tool::Attract, field: Only(Tool::acts_on_hover) }
    /// The colours.
    theme: Theme { format: Choice, default: Theme::Aurora, field: Same }
    /// The strength of Attract, Repel and Vortex.
    force: f32 { format: Number(FORCE_RANGE), default: 1.0, field: Same }
    /// In one build, the same seed, size and input give the same field.
    seed: i64 { format: Integer(-MAX_SEED..=MAX_SEED), field: Same }
    /// A preset's name, or a scene's JSON.
    scene: Scene { format: SceneText }
    /// A scene to start from unless one is remembered. Reset returns to it.
    default_scene: Scene { format: SceneText }
    /// One to six CSS colours, separated by commas, which make a theme of your own.
    colors: String { format: Text, field: Same }
    /// A CSS colour. With `transparent`, it only says what lies behind.
    background: String { format: Text, field: Same }
    /// The tools to offer, in order.
    tools: Vec<Tool> { format: Tools }
    /// The themes to offer, in order. Your own, `custom`, is always offered.
    themes: Vec<Theme> { format: Themes }
    /// The visitor cannot add, move or remove bodies, nor load a scene.
    locked: bool { format: Flag, default: false }
    /// A factor on time.
    speed: f32 { format: Number(0.05..=2.0), default: 1.0, field: Same }
    /// A factor on the size of particles.
    particle_size: f32 { format: Number(0.5..=3.0), default: 1.0, field: Same }
    /// Lines between the particles near the pointer.
    links: bool { format: Flag, default: true, field: Same }
    /// Up to 80 characters for the particles to form, on one or more lines.
    shape_text: String { format: ShapeText, field: Same }
    /// The URL of an image for the particles to form. It wins over `shape-text`.
    shape_image: String { format: Text, in_query: false, field: Same }
    /// A CSS selector of an element for the particles to form, where it stands. It wins over `shape-image`.
    shape_from: String { format: Text, in_query: false, field: Same }
    /// The steady speed of the field, as "x, y" in pixels a second.
    wind: (f32, f32) { format: Pair(FASTEST_WIND), field: Same }
    /// A CSS selector of the page's elements that the field flows around.
    avoid: String { format: Text, in_query: false, field: Same }
    /// Stops the field.
    paused: bool { format: Flag, default: false, field: Same }
    /// Silences the sounds. At the start, the visitor's stored choice wins.
    muted: bool { format: Flag, default: false }
    /// Takes the focus on mount.
    autofocus: bool { format: Flag, default: false }
    /// Lets the page's background show through.
    transparent: bool { format: Flag, default: false, field: Same, field_default: true }
    /// A ghost cursor plays while nobody else does.
    autopilot: bool { format: Flag, default: false, field: Same }
    /// How much of the HUD to show.
    hud: Hud {
        format: Choice,
        default: Hud::Full,
        field: Only(|hud| hud != Hud::Full),
        field_default: Hud::Minimal
    }
    /// What the field responds to.
    input: Input {
        format: Choice,
        default: Input::Full,
        field: Only(|input| input != Input::Full),
        field_default: Input::Hover
    }
    /// What a finger does.
    touch: Touch { format: Choice, default: Touch::Scroll }
    /// How particles are painted.
    renderer: Renderer { format: Choice, default: Renderer::Auto, field: Same }
    /// The most frames a second. Below 20, time slows as well.
    max_fps: f32 { format: Number(1.0..=1_000.0), field: Same }
    /// The name under which to keep the visitor's arrangement in `localStorage`.
    remember: String { format: Text, in_query: false }
    /// The standalone page that Copy link points to.
    share_url: String { format: Text, in_query: false }
}

/// How many particles a field may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// What Spawn fills a field to, unless it started denser than that.
    pub usual: usize,
    /// The most that a scene or the visitor may ask for.
    pub ceiling: usize,
}

impl Limits {
    /// What Spawn may fill a field to that starts with `count`.
    pub fn room_for(self, count: usize) -> usize {
        if count > self.usual { (count + count / 4).min(self.ceiling) } else { self.usual }
    }
}

impl Options {
    pub fn limits(&self) -> Limits {
        let usual = self.max_particles();
        let open_ended = self.standalone && self.max_particles.is_none();
        Limits { usual, ceiling: if open_ended { MAX_PARTICLES } else { usual } }
    }

    /// The word that `shape-text` gives, unless it is blank.
    pub fn word(&self) -> Option<String> {
        shape_text(self.shape_text.as_deref()?)
    }

    /// The URL that `shape-image` gives, unless it is blank.
    pub fn image(&self) -> Option<&str> {
        self.shape_image.as_deref().map(str::trim).filter(|url| !url.is_empty())
    }

    /// The selector that `shape-from` gives, unless it is blank.
    pub fn shape_selector(&self) -> Option<&str> {
        self.shape_from.as_deref().map(str::trim).filter(|selector| !selector.is_empty())
    }

    /// The tools on offer. A locked field has no use for those that drop bodies.
    pub fn toolbox(&self) -> Toolbox {
        let listed = self.tools.as_deref().unwrap_or(Tool::ALL);
        Toolbox::of(listed.iter().copied().filter(|&tool| self.lets_visitor_use(tool)))
    }

    /// How much of a say the visitor has in the tool, while `active` is in their hand.
    pub fn tool_access(&self, active: Tool) -> ToolAccess {
        if self.toolbox().iter().any(|&tool| tool != active) {
            ToolAccess::Choice
        } else if self.lets_visitor_use(active) {
            ToolAccess::Fixed
        } else {
            ToolAccess::None
        }
    }

    /// Whether the visitor may change the bodies or the shape, or start the field over.
    pub fn lets_visitor_edit(&self) -> bool {
        !self.locked()
    }

    /// Whether `tool` does anything in the visitor's hand.
    pub fn lets_visitor_use(&self, tool: Tool) -> bool {
        tool.drops().is_none() || self.lets_visitor_edit()
    }

    /// `scene`, without a tool or a theme that the host neither offers nor names.
    pub fn only_offered(&self, scene: &Scene) -> Scene {
        let has_tool = |tool: &Tool| self.tool == Some(*tool) || self.toolbox().contains(tool);
        let has_theme = |theme: &Theme| {
            let is_listed = self.themes.as_ref().is_none_or(|themes| themes.contains(theme));
            is_listed || self.theme == Some(*theme) || theme.custom_palette().is_some()
        };
        Scene {
            tool: scene.tool.filter(has_tool),
            theme: scene.theme.filter(has_theme),
            ..scene.clone()
        }
    }

    /// `particles`, within the limit. It is kept as asked, since the host may yet raise that.
    pub fn count(&self) -> Option<usize> {
        self.particles.map(|count| count.min(self.max_particles()))
    }

    /// For when `particles` has just been given. A limit that is lowered later is no mistake.
    pub fn count_warning(&self) -> Option<String> {
        let most = self.max_particles();
        (self.particles > Some(most)).then(|| {
            format!("Option \"particles\" is over \"max-particles\" ({most}), so it was clamped.")
        })
    }
}
