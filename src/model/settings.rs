//! The settings that both the host and the visitor can change.

use super::{Model, SideEffect, resolve};
use crate::options::Options;
use crate::scene::Scene;
use crate::sim::FORCE_RANGE;
use crate::theme::Theme;
use crate::tool::Tool;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Tool(Tool),
    Theme(Theme),
    Force(f32),
    Paused(bool),
    Muted(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub tool: Tool,
    pub theme: Theme,
    pub force: f32,
    pub paused: bool,
    pub muted: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self::explicit_in(&Options::default())
    }
}

impl Settings {
    /// What options give by themselves, their scene included.
    pub fn asked_by(options: &Options) -> Self {
        Self::explicit_in(options).with_those_of(&resolve(None, options, None))
    }

    fn explicit_in(options: &Options) -> Self {
        Self {
            tool: options.tool.unwrap_or(usual(options.tool(), &options.toolbox())),
            theme: options
                .theme
                .unwrap_or(usual(options.theme(), options.themes.as_deref().unwrap_or_default())),
            force: options.force(),
            paused: options.paused(),
            muted: options.muted(),
        }
    }

    /// Each setting, with the name of its option.
    pub fn each(self) -> [(&'static str, Setting); 5] {
        [
            ("tool", Setting::Tool(self.tool)),
            ("theme", Setting::Theme(self.theme)),
            ("force", Setting::Force(self.force)),
            ("paused", Setting::Paused(self.paused)),
            ("muted", Setting::Muted(self.muted)),
        ]
    }

    /// `options`, with these in place of what it asks of them.
    #[cfg(any(feature = "element", test))]
    pub fn over(self, options: &Options) -> Options {
        Options {
            tool: Some(self.tool),
            theme: Some(self.theme),
            force: Some(self.force),
            paused: Some(self.paused),
            muted: Some(self.muted),
            ..options.clone()
        }
    }

    pub(super) fn with_those_of(self, scene: &Scene) -> Self {
        Self {
            tool: scene.tool.unwrap_or(self.tool),
            theme: scene.theme.unwrap_or(self.theme),
            force: scene.force.unwrap_or(self.force),
            ..self
        }
    }

    /// Takes back a scene's change from `before` to `after`, but nothing that has changed since.
    pub(super) fn reverted(self, before: Self, after: Self) -> Self {
        Self {
            tool: if self.tool == after.tool { before.tool } else { self.tool },
            theme: if self.theme == after.theme { before.theme } else { self.theme },
            force: if self.force == after.force { before.force } else { self.force },
            ..self
        }
    }
}

/// The default, unless there are others on offer and it is not.
fn usual<T: Copy + PartialEq>(default: T, offered: &[T]) -> T {
    offered.first().copied().filter(|_| !offered.contains(&default)).unwrap_or(default)
}

impl Model {
    /// Every change of a setting comes through here.
    pub fn set(&mut self, setting: Setting) {
        let before = self.settings;
        match setting {
            Setting::Tool(tool) => self.settings.tool = tool,
            Setting::Theme(theme) => self.settings.theme = theme,
            Setting::Force(force) if FORCE_RANGE.contains(&force) => self.settings.force = force,
            Setting::Force(_) => {}
            Setting::Paused(paused) => self.settings.paused = paused,
            Setting::Muted(muted) => self.settings.muted = muted,
        }
        if self.settings != before {
            let given = self
                .settings
                .theme
                .custom_palette()
                .filter(|_| Some(self.settings.theme) != self.own_theme);
            self.custom_palette = given.or(self.custom_palette);
            self.emit(SideEffect::Changed(setting));
        }
        if self.settings.theme != before.theme {
            self.repaint();
        }
    }

    /// The host has said again what it asks of an option, which the visitor may have changed since.
    #[cfg(any(feature = "element", test))]
    pub fn restate(&mut self, option: &str) {
        let asked = self.asked_settings().each();
        if let Some(&(_, setting)) = asked.iter().find(|&&(name, _)| name == option) {
            self.set(setting);
        }
    }

    /// Sets what the visitor has chosen, and remembers it.
    pub(super) fn choose(&mut self, setting: Setting) {
        self.set(setting);
        let mut chosen = Scene::default();
        match setting {
            Setting::Tool(tool) => chosen.tool = Some(tool),
            Setting::Theme(theme) => chosen.theme = Some(theme),
            Setting::Force(_) => chosen.force = Some(self.settings.force),
            Setting::Muted(muted) => return self.emit(SideEffect::RememberMute(muted)),
            Setting::Paused(_) => return,
        }
        self.memory.save_settings(&chosen);
    }
}
