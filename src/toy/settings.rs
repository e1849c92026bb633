//! The settings that both the host and the visitor can change.

use super::resolve::{Sources, Trigger, resolve};
use crate::config::options::Options;
use crate::config::scene::Scene;
use crate::interface::Setting;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// Changing one is not an edit, and so is not an undo step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub tool: Tool,
    pub theme: Theme,
    /// A multiplier within `FORCE_RANGE`.
    pub force: f32,
    pub paused: bool,
    pub muted: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self::from_options(&Options::default())
    }
}

impl Settings {
    /// Ignores any link, and anything stored from an earlier visit.
    pub fn from_options(options: &Options) -> Self {
        let sources = Sources { options, custom_theme: None, stored: None, present: None };
        resolve(Trigger::Start(None), sources).settings
    }

    /// Pairs each setting with the name of its option.
    pub fn each(self) -> [(&'static str, Setting); 5] {
        [
            ("tool", Setting::Tool(self.tool)),
            ("theme", Setting::Theme(self.theme)),
            ("force", Setting::Force(self.force)),
            ("paused", Setting::Paused(self.paused)),
            ("muted", Setting::Muted(self.muted)),
        ]
    }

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

    pub(super) fn as_scene(self) -> Scene {
        let Self { tool, theme, force, .. } = self;
        Scene { tool: Some(tool), theme: Some(theme), force: Some(force), ..Scene::default() }
    }

    /// Undoes a scene's change from `before` to `after`, except in what has changed again since.
    pub(super) fn reverted(self, before: Self, after: Self) -> Self {
        Self {
            tool: if self.tool == after.tool { before.tool } else { self.tool },
            theme: if self.theme == after.theme { before.theme } else { self.theme },
            force: if self.force == after.force { before.force } else { self.force },
            ..self
        }
    }
}
