//! The options that a host sets, as Leptos props, element attributes or query parameters.

// A Leptos host does not use the code that parses text or describes options to JavaScript.
#![cfg_attr(not(all(feature = "page", feature = "field")), allow(dead_code))]

mod declare;
mod format;
mod lists;
mod table;
mod warnings;

#[cfg(test)]
mod tests;

use declare::{methods, options, pick};
#[cfg(any(feature = "web", test))]
pub use format::Property;
use format::{Choice, CountFormat, Flag, Integer, Number, Only, Pair, SceneText, ShapeText, Text};
#[cfg(test)]
pub use format::{FLAG_WORDS, Row};
use lists::{ThemeList, ToolList};
pub(crate) use table::{common_options, effect_options, field_options, sandbox_options};
pub use warnings::Warnings;

use crate::config::scene::{MAX_SEED, Scene};
use crate::engine::field::{Config, ShapeSource};
use crate::engine::sim::{CLASSIC_LIMIT, FASTEST_WIND, FORCE_RANGE, MAX_PARTICLES, Vec2};
use crate::tables::modes::{Enter, Hud, Input, Renderer, Touch};
use crate::tables::shape_text::shape_text;
use crate::tables::theme::Theme;
use crate::tables::tool::{Tool, ToolAccess, Toolbox};

effect_options! { sandbox_options, options! {} }
sandbox_options! { methods! { sandbox: set, checked, rows } }
field_options! { methods! { field: set_for_field, checked_for_field, field_rows } }
effect_options! { methods! { effect: set_for_effect, checked_for_effect, effect_rows } }

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The count that the Spawn tool may fill a field to, unless the field started with more.
    pub usual: usize,
    /// The highest count that a scene or the visitor may ask for.
    pub ceiling: usize,
}

impl Limits {
    /// The most particles for a field that starts with `count`.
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

    pub fn word(&self) -> Option<String> {
        shape_text(self.shape_text.as_deref()?)
    }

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

    /// What the options alone say of a field's look and motion.
    pub fn config(&self) -> Config {
        Config {
            theme: self.theme(),
            background: None,
            transparent: self.transparent(),
            paleness: 0.0,
            particle_size: self.particle_size(),
            links: self.links(),
            is_constellation: false,
            renderer: self.renderer(),
            tool: self.tool(),
            force: self.force(),
            autopilot: self.autopilot(),
            wind: self.wind.map_or(Vec2::ZERO, |(x, y)| Vec2::new(x, y)),
            fluid: self.fluid(),
            paused: self.paused(),
            speed: self.speed(),
            slow_motion: false,
            max_fps: self.max_fps,
            is_backdrop: self.input() != Input::Full,
            effect: None,
        }
    }

    pub fn toolbox(&self) -> Toolbox {
        let listed = self.tools.as_deref().unwrap_or(Tool::ALL);
        Toolbox::of(listed.iter().copied().filter(|&tool| self.lets_visitor_use(tool)))
    }

    pub fn tool_access(&self, active: Tool) -> ToolAccess {
        if self.toolbox().iter().any(|&tool| tool != active) {
            ToolAccess::Choice
        } else if self.lets_visitor_use(active) {
            ToolAccess::Fixed
        } else {
            ToolAccess::None
        }
    }

    pub fn lets_visitor_edit(&self) -> bool {
        !self.locked()
    }

    pub fn lets_visitor_use(&self, tool: Tool) -> bool {
        tool.drops().is_none() || self.lets_visitor_edit()
    }

    /// Keeps a scene from selecting a tool or theme that the host neither offers nor sets.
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

    /// `particles` is stored unclamped, because the host may raise the limit later.
    pub fn count(&self) -> Option<usize> {
        self.particles.map(|count| count.min(self.max_particles()))
    }

    /// Call this only when `particles` has just been set: lowering the limit later is no mistake.
    pub fn count_warning(&self) -> Option<String> {
        let most = self.max_particles();
        (self.particles > Some(most)).then(|| {
            format!("Option \"particles\" is over \"max-particles\" ({most}), so it was clamped.")
        })
    }
}
