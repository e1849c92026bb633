//! The settings that both the host and the visitor can change.

use super::resolve::{Occasion, Sources, resolve};
use crate::options::Options;
use crate::scene::Scene;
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
        Self::asked_by(&Options::default())
    }
}

impl Settings {
    /// What options give by themselves, their scene included.
    pub fn asked_by(options: &Options) -> Self {
        let sources = Sources { options, own_theme: None, stored: None, present: None };
        resolve(Occasion::Start(None), sources).settings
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

    /// A scene that has this tool, theme and force, and nothing else.
    pub(super) fn as_scene(self) -> Scene {
        let Self { tool, theme, force, .. } = self;
        Scene { tool: Some(tool), theme: Some(theme), force: Some(force), ..Scene::default() }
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
