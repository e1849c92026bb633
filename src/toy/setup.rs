//! What the host asks for and offers, and the settings that are in force.

use super::effects::Effects;
use super::resolve::{Occasion, Resolved, Sources, resolve};
use super::{Setting, Settings, SideEffect};
use crate::field::Config;
use crate::options::{Options, Warnings};
use crate::scene::Scene;
use crate::sim::FORCE_RANGE;
use crate::theme::{HostColors, Palette, Theme};

pub struct Setup {
    /// Only the host changes these.
    options: Options,
    warnings: Warnings,
    /// What the browser has made of `colors` and `background`.
    host_colors: HostColors,
    /// The theme that `colors` makes.
    own_theme: Option<Theme>,
    /// The last palette that the host gave as a theme.
    custom_palette: Option<Palette>,
    /// What is in force, whoever chose it.
    settings: Settings,
}

impl Setup {
    pub fn new(options: Options, host_colors: HostColors, effects: &mut Effects) -> Self {
        let (options, amiss) = options.checked();
        let mut warnings = Warnings::default();
        effects.warn(warnings.replace(amiss).into_iter().chain(options.count_warning()));
        let settings = Settings::asked_by(&options);
        Self {
            own_theme: host_colors.own_theme(settings.theme),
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

    pub fn resolve(&self, occasion: Occasion, stored: Option<&Scene>) -> Resolved {
        let (options, own_theme) = (&self.options, self.own_theme);
        resolve(occasion, Sources { options, own_theme, stored, present: Some(self.settings) })
    }

    /// How the field should look and move, as far as the options and the settings say.
    pub fn config(&self) -> Config {
        let Settings { tool, theme, force, paused, .. } = self.settings;
        Config {
            tool,
            theme,
            force,
            paused,
            background: self.host_colors.background,
            ..Config::of(&self.options)
        }
    }

    /// Every change of a setting comes through here.
    pub fn set(&mut self, setting: Setting, effects: &mut Effects) {
        let before = self.settings;
        match setting {
            Setting::Tool(tool) => self.settings.tool = tool,
            Setting::Theme(theme) => {
                self.settings.theme = theme;
                if Some(theme) != self.own_theme {
                    self.custom_palette = theme.custom_palette().or(self.custom_palette);
                }
            }
            Setting::Force(force) if FORCE_RANGE.contains(&force) => self.settings.force = force,
            Setting::Force(_) => {}
            Setting::Paused(paused) => self.settings.paused = paused,
            Setting::Muted(muted) => self.settings.muted = muted,
        }
        if self.settings != before {
            effects.push(SideEffect::Changed(setting));
        }
    }

    /// Takes the tool, theme and force that go with a scene.
    pub fn set_from_scene(&mut self, settings: Settings, effects: &mut Effects) {
        let Settings { tool, theme, force, .. } = settings;
        for setting in [Setting::Tool(tool), Setting::Theme(theme), Setting::Force(force)] {
            self.set(setting, effects);
        }
    }

    /// The host has said what it asks of an option, which the visitor may have changed since.
    pub fn restate(&mut self, option: &str, effects: &mut Effects) {
        let asked = self.resolve(Occasion::NewSetting, None).settings.each();
        if let Some(&(_, setting)) = asked.iter().find(|&&(name, _)| name == option) {
            self.set(setting, effects);
        }
    }

    /// Moves to new options, and returns the old ones if they differ. An option that has not changed
    /// leaves its setting as the visitor has it.
    pub fn configure(&mut self, options: Options, effects: &mut Effects) -> Option<Options> {
        let (options, amiss) = options.checked();
        effects.warn(self.warnings.replace(amiss));
        if options.particles != self.options.particles {
            effects.warn(options.count_warning());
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
            self.restate(option, effects);
        }
        // What the host has just stopped offering is taken from the visitor, unless the host chose it too.
        if has_new_tools && !has_new_tool {
            self.withdraw_tool(effects);
        }
        if has_new_themes && !has_new_theme {
            self.withdraw_theme(effects);
        }
        Some(before)
    }

    /// Takes in what the browser makes of `colors` and `background`. `is_restated` is whether the
    /// host has just given `colors`: a page that turns dark leaves the visitor the theme that they chose.
    pub fn set_host_colors(
        &mut self,
        colors: HostColors,
        is_restated: bool,
        effects: &mut Effects,
    ) {
        if colors == self.host_colors && !is_restated {
            return;
        }
        // They may have come late, as a stylesheet can.
        let is_new = is_restated || self.host_colors.colors.is_empty();
        let (before, asked) = (self.own_theme, Settings::asked_by(&self.options).theme);
        self.own_theme = colors.own_theme(asked);
        self.host_colors = colors;
        if before == Some(self.settings.theme) || (is_new && self.own_theme.is_some()) {
            // A two-way binding hands our own theme back, which must not outlive its colours.
            let otherwise = if Some(asked) == before { Theme::default() } else { asked };
            self.set(Setting::Theme(self.own_theme.unwrap_or(otherwise)), effects);
        }
    }

    /// In the order that they cycle. A host's own is always there, or it could be lost for good.
    pub fn themes(&self) -> impl Iterator<Item = Theme> + Clone {
        let listed = self.options.themes.as_deref().unwrap_or(Theme::ALL);
        let custom = self.custom_palette.map(Theme::Custom).filter(|theme| !listed.contains(theme));
        listed.iter().copied().chain(custom).chain(self.own_theme)
    }

    /// `None` if there is no other.
    pub fn next_theme(&self) -> Option<Theme> {
        let is_other = |theme: &Theme| *theme != self.settings.theme;
        self.themes().skip_while(is_other).chain(self.themes()).find(is_other)
    }

    /// The settings once a scene's change from `before` to `after` is taken back.
    pub fn settings_before(&self, before: Settings, after: Settings) -> Settings {
        let mut scene = self.settings.reverted(before, after).as_scene();
        // Colours that the host has since changed are no theme to go back to.
        let is_gone = |theme: Theme| {
            theme.custom_palette().is_some() && !self.themes().any(|offered| offered == theme)
        };
        if scene.theme.is_some_and(is_gone) {
            scene.theme = self.own_theme;
        }
        self.resolve(Occasion::Open(&scene), None).settings
    }

    fn withdraw_tool(&mut self, effects: &mut Effects) {
        let tools = self.options.toolbox();
        if let Some(&first) = tools.first()
            && !tools.contains(&self.settings.tool)
        {
            self.set(Setting::Tool(first), effects);
        }
    }

    fn withdraw_theme(&mut self, effects: &mut Effects) {
        let first = self.own_theme.or_else(|| self.themes().next());
        if let Some(first) = first
            && !self.themes().any(|theme| theme == self.settings.theme)
        {
            self.set(Setting::Theme(first), effects);
        }
    }
}
