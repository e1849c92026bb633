//! The options that a host page sets, whether as Leptos props, element attributes or query
//! parameters.

// A Leptos host does not use the code that parses text or describes options to JavaScript.
#![cfg_attr(not(all(feature = "page", feature = "field")), allow(dead_code))]

mod declare;
mod format;
mod lists;
mod table;
mod warnings;

#[cfg(test)]
mod tests;

use declare::{field_methods, first, options};
#[cfg(any(feature = "web", test))]
pub use format::Property;
use format::{Choice, CountFormat, Flag, Integer, Number, Only, Pair, SceneText, ShapeText, Text};
#[cfg(test)]
pub use format::{FLAG_WORDS, Row};
use lists::{ThemeList, ToolList};
pub(crate) use table::{sandbox_options, shared_options};
pub use warnings::Warnings;

use crate::config::scene::{MAX_SEED, Scene};
use crate::engine::field::{Config, ShapeSource};
use crate::engine::sim::{CLASSIC_LIMIT, FASTEST_WIND, FORCE_RANGE, MAX_PARTICLES, Vec2};
use crate::tables::modes::{Hud, Input, Renderer, Touch};
use crate::tables::shape_text::shape_text;
use crate::tables::theme::Theme;
use crate::tables::tool::{Tool, ToolAccess, Toolbox};

sandbox_options! { options! {} }
shared_options! { field_methods! {} }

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

    /// Returns the shape to form: an element before a picture, and a picture before a word.
    pub fn shape(&self) -> ShapeSource {
        let given = |text: &Option<String>| {
            Some(text.as_deref()?.trim().to_owned()).filter(|text| !text.is_empty())
        };
        match (given(&self.shape_from), given(&self.shape_image)) {
            (Some(selector), _) => ShapeSource::Element(selector),
            (None, Some(url)) => ShapeSource::Image { url, word: self.word() },
            (None, None) => self.word().map_or(ShapeSource::Nothing, ShapeSource::Word),
        }
    }

    /// Returns what the options alone say of a field's look and motion.
    pub fn config(&self) -> Config {
        Config {
            theme: self.theme(),
            background: None,
            transparent: self.transparent(),
            particle_size: self.particle_size(),
            links: self.links(),
            is_constellation: false,
            renderer: self.renderer(),
            tool: self.tool(),
            force: self.force(),
            autopilot: self.autopilot(),
            wind: self.wind.map_or(Vec2::ZERO, |(x, y)| Vec2::new(x, y)),
            paused: self.paused(),
            speed: self.speed(),
            slow_motion: false,
            max_fps: self.max_fps,
            may_rest: false,
        }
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
