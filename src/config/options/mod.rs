//! The options that a host page sets, whether as Leptos props, element attributes or query
//! parameters.
//!
//! The `options!` table in this file declares each option once. The sandbox accepts all of them,
//! and the field component (`<ParticleField>` or `<particle-field>`) accepts the rows that have a
//! `field` entry.

// A Leptos host does not use the code that parses text or describes options to JavaScript.
#![cfg_attr(not(all(feature = "page", feature = "field")), allow(dead_code))]

mod format;
mod lists;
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
use lists::{ThemeList, ToolList};
use narrowing::{Instead, Only, Same};
use table::options;
pub use warnings::Warnings;

use crate::config::scene::{MAX_SEED, Scene};
use crate::engine::sim::{CLASSIC_LIMIT, FASTEST_WIND, FORCE_RANGE, MAX_PARTICLES};
use crate::tables::modes::{Hud, Input, Renderer, Touch};
use crate::tables::shape_text::shape_text;
use crate::tables::theme::Theme;
use crate::tables::tool::{Tool, ToolAccess, Toolbox};

// Each row's doc comment must be a single line. It is copied into `public/element/catalog.ts`.
options! {
    /// The number of particles at the start. Changing it restarts the field.
    particles: usize { format: CountFormat, field: Instead(Integer(0..=MAX_PARTICLES as i64)) }
    /// The most particles that the field may hold, up to 1,000,000.
    max_particles: usize { format: Integer(1..=MAX_PARTICLES as i64), default: CLASSIC_LIMIT }
    /// The active tool, which decides what the pointer does to the particles.
    tool: Tool { format: Choice, default: Tool::Attract, field: Only(Tool::acts_on_hover) }
    /// The colour theme.
    theme: Theme { format: Choice, default: Theme::Aurora, field: Same }
    /// The strength of the Attract, Repel and Vortex tools, from 0.1 to 3.
    force: f32 { format: Number(FORCE_RANGE), default: 1.0, field: Same }
    /// The random seed. In one build, the same seed, size and input give the same field.
    seed: i64 { format: Integer(-MAX_SEED..=MAX_SEED), field: Same }
    /// The scene to load, as a preset's name or as JSON. Changing it restarts the field.
    scene: Scene { format: SceneText }
    /// The scene to start from unless the visitor has a stored one. Reset returns to it.
    default_scene: Scene { format: SceneText }
    /// One to six CSS colours, separated by commas, which make a custom theme.
    colors: String { format: Text, field: Same }
    /// The CSS colour behind the particles. The `transparent` option leaves it unpainted.
    background: String { format: Text, field: Same }
    /// The tools to offer the visitor, in order.
    tools: Vec<Tool> { format: ToolList }
    /// The themes to offer the visitor, in order. Your own, `custom`, is always offered.
    themes: Vec<Theme> { format: ThemeList }
    /// Whether to stop the visitor from adding, moving or removing bodies, or loading a scene.
    locked: bool { format: Flag, default: false }
    /// How fast time passes, from 0.05 to 2 times the normal rate.
    speed: f32 { format: Number(0.05..=2.0), default: 1.0, field: Same }
    /// The size of the particles, from 0.5 to 3 times the normal size.
    particle_size: f32 { format: Number(0.5..=3.0), default: 1.0, field: Same }
    /// Whether to draw lines between the particles near the pointer.
    links: bool { format: Flag, default: true, field: Same }
    /// Text for the particles to form: up to 80 characters, on one or more lines.
    shape_text: String { format: ShapeText, field: Same }
    /// The URL of a picture for the particles to form. It overrides `shape-text`.
    shape_image: String { format: Text, in_query: false, field: Same }
    /// A CSS selector of an element for the particles to form in place. It overrides `shape-image`.
    shape_from: String { format: Text, in_query: false, field: Same }
    /// The steady drift of the particles, as "x, y" in CSS pixels per second, each within ±300.
    wind: (f32, f32) { format: Pair(FASTEST_WIND), field: Same }
    /// A CSS selector of the page's elements that the particles flow around.
    avoid: String { format: Text, in_query: false, field: Same }
    /// Whether the simulation is paused.
    paused: bool { format: Flag, default: false, field: Same }
    /// Whether sounds are muted. At the start, the visitor's stored choice overrides this.
    muted: bool { format: Flag, default: false }
    /// Whether the sandbox takes the keyboard focus when it mounts.
    autofocus: bool { format: Flag, default: false }
    /// Whether the page's background shows through.
    transparent: bool { format: Flag, default: false, field: Same, field_default: true }
    /// Whether an automatic cursor uses the force tools while nobody else is playing.
    autopilot: bool { format: Flag, default: false, field: Same }
    /// How much of the HUD (the readouts and controls over the field) to show.
    hud: Hud {
        format: Choice,
        default: Hud::Full,
        field: Only(|hud| hud != Hud::Full),
        field_default: Hud::Minimal
    }
    /// Which kinds of user input the field responds to.
    input: Input {
        format: Choice,
        default: Input::Full,
        field: Only(|input| input != Input::Full),
        field_default: Input::Hover
    }
    /// Whether a finger on the field scrolls the page or uses the tool.
    touch: Touch { format: Choice, default: Touch::Scroll }
    /// How particles are painted: as canvas paths, as pixels, or by automatic choice.
    renderer: Renderer { format: Choice, default: Renderer::Auto, field: Same }
    /// The highest frame rate, in frames per second. Below 20, the simulation slows as well.
    max_fps: f32 { format: Number(1.0..=1_000.0), field: Same }
    /// The name under which to store the visitor's arrangement in `localStorage`.
    remember: String { format: Text, in_query: false }
    /// The URL of the standalone page that the Copy link button makes links to.
    share_url: String { format: Text, in_query: false }
}

/// The limits on the number of particles in a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The count that the Spawn tool may fill a field to, unless the field started with more.
    pub usual: usize,
    /// The highest count that a scene or the visitor may ask for.
    pub ceiling: usize,
}

impl Limits {
    /// Returns the count that the Spawn tool may fill a field to, if it starts with `count`
    /// particles. A field that starts above `usual` may grow by a quarter, up to `ceiling`.
    pub fn room_for(self, count: usize) -> usize {
        if count > self.usual { (count + count / 4).min(self.ceiling) } else { self.usual }
    }
}

impl Options {
    /// Returns the limits on the particle count. On the standalone page, the visitor may go up to
    /// `MAX_PARTICLES` unless `max-particles` is set.
    pub fn limits(&self) -> Limits {
        let usual = self.max_particles();
        let open_ended = self.standalone && self.max_particles.is_none();
        Limits { usual, ceiling: if open_ended { MAX_PARTICLES } else { usual } }
    }

    /// Returns the text for the particles to form: the `shape-text` option, trimmed and cut to
    /// length. It is `None` if that is unset or blank.
    pub fn word(&self) -> Option<String> {
        shape_text(self.shape_text.as_deref()?)
    }

    /// Returns the URL of the picture for the particles to form: the trimmed `shape-image` option,
    /// or `None` if it is unset or blank.
    pub fn image(&self) -> Option<&str> {
        self.shape_image.as_deref().map(str::trim).filter(|url| !url.is_empty())
    }

    /// Returns the CSS selector of the page element for the particles to form: the trimmed
    /// `shape-from` option, or `None` if it is unset or blank.
    pub fn shape_selector(&self) -> Option<&str> {
        self.shape_from.as_deref().map(str::trim).filter(|selector| !selector.is_empty())
    }

    /// Returns the tools that the visitor can pick from. `locked` leaves out those that add bodies.
    pub fn toolbox(&self) -> Toolbox {
        let listed = self.tools.as_deref().unwrap_or(Tool::ALL);
        Toolbox::of(listed.iter().copied().filter(|&tool| self.lets_visitor_use(tool)))
    }

    /// Returns whether the visitor can pick another tool, use only the `active` one, or use none.
    pub fn tool_access(&self, active: Tool) -> ToolAccess {
        if self.toolbox().iter().any(|&tool| tool != active) {
            ToolAccess::Choice
        } else if self.lets_visitor_use(active) {
            ToolAccess::Fixed
        } else {
            ToolAccess::None
        }
    }

    /// Returns whether the visitor may change the bodies or the shape, or reset the field.
    pub fn lets_visitor_edit(&self) -> bool {
        !self.locked()
    }

    /// Returns whether `tool` works for the visitor. One that adds black holes or repulsors does
    /// not while `locked` is set.
    pub fn lets_visitor_use(&self, tool: Tool) -> bool {
        tool.drops().is_none() || self.lets_visitor_edit()
    }

    /// Keeps a scene from selecting a tool or theme that the host does not allow. Returns a copy of
    /// `scene` without either, unless the visitor can pick it or the host sets it as an option. A
    /// custom theme is always kept.
    pub fn without_unoffered(&self, scene: &Scene) -> Scene {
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

    /// Returns the starting particle count: the `particles` option, clamped to `max-particles`. The
    /// option itself is stored unclamped, because the host may raise the limit later.
    pub fn count(&self) -> Option<usize> {
        self.particles.map(|count| count.min(self.max_particles()))
    }

    /// Returns a warning if `particles` is over `max-particles`. Call it only when `particles` has
    /// just been set, because lowering the limit afterwards is not a mistake.
    pub fn count_warning(&self) -> Option<String> {
        let most = self.max_particles();
        (self.particles > Some(most)).then(|| {
            format!("Option \"particles\" is over \"max-particles\" ({most}), so it was clamped.")
        })
    }
}
