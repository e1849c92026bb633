//! The host's options and colours, and the settings that are currently in effect.

use super::effects::Effects;
use super::resolve::{Resolved, Sources, Trigger, resolve};
use super::{Settings, SideEffect};
use crate::config::options::{Options, Warnings};
use crate::config::scene::Scene;
use crate::engine::field::Config;
use crate::engine::sim::FORCE_RANGE;
use crate::interface::{HostEvent, Setting};
use crate::tables::theme::{HostColors, Palette, Theme};

pub struct Setup {
    /// Validated. The visitor never changes them.
    options: Options,
    warnings: Warnings,
    host_colors: HostColors,
    /// Derived from the `colors` option.
    custom_theme: Option<Theme>,
    /// The last one that was set as the theme, kept so that it stays in the theme cycle.
    custom_palette: Option<Palette>,
    settings: Settings,
}

impl Setup {
    pub fn new(options: Options, host_colors: HostColors, effects: &mut Effects) -> Self {
        let (options, problems) = options.checked();
        let mut warnings = Warnings::default();
        effects.warn(warnings.replace(problems));
        if let Some(warning) = options.count_warning() {
            effects.push(SideEffect::Warn(warning));
        }
        let settings = Settings::from_options(&options);
        Self {
            custom_theme: host_colors.custom_theme(settings.theme),
            custom_palette: settings.theme.custom_palette(),
            options,
            warnings,
            host_colors,
            settings,
        }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn resolve(&self, trigger: Trigger, stored: Option<&Scene>) -> Resolved {
        let (options, custom_theme) = (&self.options, self.custom_theme);
        resolve(trigger, Sources { options, custom_theme, stored, present: Some(self.settings) })
    }

    pub fn config(&self) -> Config {
        let Settings { tool, theme, force, paused, .. } = self.settings;
        Config {
            tool,
            theme,
            force,
            paused,
            background: self.host_colors.background,
            ..self.options.config()
        }
    }

    /// Every change of a setting passes through here. A force out of range is ignored.
    pub fn set(&mut self, setting: Setting, effects: &mut Effects) {
        let before = self.settings;
        match setting {
            Setting::Tool(tool) => self.settings.tool = tool,
            Setting::Theme(theme) => {
                self.settings.theme = theme;
                if Some(theme) != self.custom_theme {
                    self.custom_palette = theme.custom_palette().or(self.custom_palette);
                }
            }
            Setting::Force(force) if FORCE_RANGE.contains(&force) => self.settings.force = force,
            Setting::Force(_) => {}
            Setting::Paused(paused) => self.settings.paused = paused,
            Setting::Muted(muted) => self.settings.muted = muted,
        }
        if self.settings != before {
            effects.push(SideEffect::Host(HostEvent::Changed(setting)));
        }
    }

    pub fn set_from_scene(&mut self, settings: Settings, effects: &mut Effects) {
        let Settings { tool, theme, force, .. } = settings;
        for setting in [Setting::Tool(tool), Setting::Theme(theme), Setting::Force(force)] {
            self.set(setting, effects);
        }
    }

    /// Resets the setting named `option` to the host's value. Any other name is ignored.
    pub fn reapply_option(&mut self, option: &str, effects: &mut Effects) {
        let asked = self.resolve(Trigger::NewSetting, None).settings.each();
        if let Some(&(_, setting)) = asked.iter().find(|&&(name, _)| name == option) {
            self.set(setting, effects);
        }
    }

    /// Returns the old options if they differ. A setting whose option has not changed keeps the
    /// visitor's value, as long as the host still offers it.
    pub fn configure(&mut self, options: Options, effects: &mut Effects) -> Option<Options> {
        let (options, problems) = options.checked();
        effects.warn(self.warnings.replace(problems));
        if options.particles != self.options.particles
            && let Some(warning) = options.count_warning()
        {
            effects.push(SideEffect::Warn(warning));
        }
        if options == self.options {
            return None;
        }
        let before = std::mem::replace(&mut self.options, options);
        let after = &self.options;
        let (has_new_tool, has_new_theme) =
            (after.tool != before.tool, after.theme != before.theme);
        let (has_new_tools, has_new_themes) =
            (after.toolbox() != before.toolbox(), after.themes != before.themes);
        let changes = [
            ("tool", has_new_tool),
            ("theme", has_new_theme),
            ("force", after.force != before.force),
            ("paused", after.paused() != before.paused()),
            ("muted", after.muted() != before.muted()),
        ];
        for (option, _) in changes.into_iter().filter(|&(_, has_changed)| has_changed) {
            self.reapply_option(option, effects);
        }
        // One that is no longer offered is replaced, unless the host has just set it too.
        if has_new_tools && !has_new_tool {
            self.withdraw_tool(effects);
        }
        if has_new_themes && !has_new_theme {
            self.withdraw_theme(effects);
        }
        Some(before)
    }

    /// `is_restated` is whether the host has just set `colors`, which switches to the derived
    /// theme. Other changes, such as the page turning dark, leave the visitor's theme alone.
    pub fn set_host_colors(
        &mut self,
        colors: HostColors,
        is_restated: bool,
        effects: &mut Effects,
    ) {
        if colors == self.host_colors && !is_restated {
            return;
        }
        // The first colours count as new, because their stylesheet may load late.
        let is_new = is_restated || self.host_colors.colors.is_empty();
        let (before, asked) = (self.custom_theme, Settings::from_options(&self.options).theme);
        self.custom_theme = colors.custom_theme(asked);
        self.host_colors = colors;
        if before == Some(self.settings.theme) || (is_new && self.custom_theme.is_some()) {
            // A two-way binding passes the derived theme back as the `theme` option. That must not
            // be the fallback once its colours are gone.
            let otherwise = if Some(asked) == before { Theme::default() } else { asked };
            self.set(Setting::Theme(self.custom_theme.unwrap_or(otherwise)), effects);
        }
    }

    /// In the order in which they cycle. The host's own are always included, or a visitor who
    /// switched away could never return to them.
    pub fn themes(&self) -> impl Iterator<Item = Theme> + Clone {
        let listed = self.options.themes.as_deref().unwrap_or(Theme::ALL);
        let custom = self.custom_palette.map(Theme::Custom).filter(|theme| !listed.contains(theme));
        listed.iter().copied().chain(custom).chain(self.custom_theme)
    }

    /// In px/s.
    pub fn wind(&self, scene_wind: Option<(f32, f32)>) -> Option<(f32, f32)> {
        self.options.wind.or(scene_wind)
    }

    pub fn next_theme(&self) -> Option<Theme> {
        let is_other = |theme: &Theme| *theme != self.settings.theme;
        self.themes().skip_while(is_other).chain(self.themes()).find(is_other)
    }

    /// The settings after undoing a scene's change from `before` to `after`.
    pub fn settings_before(&self, before: Settings, after: Settings) -> Settings {
        let mut scene = self.settings.reverted(before, after).as_scene();
        // A custom theme is not restored if the host has changed its colours since.
        let is_gone = |theme: Theme| {
            theme.custom_palette().is_some() && !self.themes().any(|offered| offered == theme)
        };
        if scene.theme.is_some_and(is_gone) {
            scene.theme = self.custom_theme;
        }
        self.resolve(Trigger::Open(&scene), None).settings
    }

    /// Replaces the active tool if it is no longer offered.
    fn withdraw_tool(&mut self, effects: &mut Effects) {
        let tools = self.options.toolbox();
        if let Some(&first) = tools.first()
            && !tools.contains(&self.settings.tool)
        {
            self.set(Setting::Tool(first), effects);
        }
    }

    /// Replaces the current theme if it is no longer offered.
    fn withdraw_theme(&mut self, effects: &mut Effects) {
        let first = self.custom_theme.or_else(|| self.themes().next());
        if let Some(first) = first
            && !self.themes().any(|theme| theme == self.settings.theme)
        {
            self.set(Setting::Theme(first), effects);
        }
    }
}
