//! What the host offers the visitor: tools, themes and its own colours.

use super::{Model, Setting, Settings, SideEffect};
use crate::scene::Scene;
use crate::theme::{HostColors, Theme};

impl Model {
    /// Takes in what the browser makes of `colors` and `background`. `restated` is whether the host
    /// has just given `colors`: a page that turns dark leaves the visitor the theme that they chose.
    pub fn set_host_colors(&mut self, colors: HostColors, restated: bool) {
        if colors == self.host_colors && !restated {
            return;
        }
        // They may have come late, as a stylesheet can.
        let restated = restated || self.host_colors.colors.is_empty();
        let (before, asked) = (self.own_theme, Settings::asked_by(&self.options).theme);
        self.own_theme = colors.palette(asked.palette().background).map(Theme::Custom);
        self.host_colors = colors;
        if before == Some(self.settings.theme) || (restated && self.own_theme.is_some()) {
            // A two-way binding hands our own theme back, which must not outlive its colours.
            let otherwise = Some(asked).filter(|&asked| Some(asked) != before).unwrap_or_default();
            self.set(Setting::Theme(self.own_theme.unwrap_or(otherwise)));
        }
        self.repaint();
    }

    /// What the options ask for. Where they name no theme, that is the one that `colors` makes.
    pub(super) fn asked_settings(&self) -> Settings {
        let asked = Settings::asked_by(&self.options);
        let own = self.own_theme.filter(|_| self.options.theme.is_none());
        Settings { theme: own.unwrap_or(asked.theme), ..asked }
    }

    /// Follows a change of theme or background.
    pub(super) fn repaint(&mut self) {
        let palette = self.settings.theme.palette();
        let other_ground =
            self.host_colors.background.filter(|&ground| ground != palette.background);
        let palette = other_ground.map_or(palette, |ground| palette.on(ground));
        if std::mem::replace(&mut self.palette, palette) != palette {
            self.emit(SideEffect::DrawAfresh);
        }
    }

    /// In the order that they cycle. A host's own is always there, or it could be lost for good.
    pub(super) fn themes(&self) -> impl Iterator<Item = Theme> + Clone {
        let listed = self.options.themes.as_deref().unwrap_or(Theme::ALL);
        let custom = self.custom_palette.map(Theme::Custom).filter(|theme| !listed.contains(theme));
        listed.iter().copied().chain(custom).chain(self.own_theme)
    }

    /// `None` if there is no other.
    pub(super) fn next_theme(&self) -> Option<Theme> {
        let is_other = |theme: &Theme| *theme != self.settings.theme;
        self.themes().skip_while(is_other).chain(self.themes()).find(is_other)
    }

    /// The settings that a scene leads to. What it names that is not on offer stays as it is.
    pub(super) fn settings_for(&self, scene: &Scene) -> Settings {
        self.settings.with_those_of(&self.options.only_offered(scene))
    }

    /// The settings once a scene's change from `before` to `after` is taken back.
    pub(super) fn settings_before(&self, before: Settings, after: Settings) -> Settings {
        let Settings { tool, theme, force, .. } = self.settings.reverted(before, after);
        // Colours that the host has since changed are no theme to go back to.
        let is_gone =
            theme.custom_palette().is_some() && !self.themes().any(|offered| offered == theme);
        let theme = if is_gone { self.own_theme } else { Some(theme) };
        self.settings_for(&Scene {
            tool: Some(tool),
            theme,
            force: Some(force),
            ..Scene::default()
        })
    }

    /// Takes from the visitor what the host has just stopped offering, unless the host chose it too.
    pub(super) fn withdraw(&mut self, tool: bool, theme: bool) {
        let tools = self.options.toolbox();
        if tool && !tools.contains(&self.settings.tool) {
            self.set(Setting::Tool(tools[0]));
        }
        let is_offered = self.themes().any(|theme| theme == self.settings.theme);
        let first = self.own_theme.or_else(|| self.themes().next());
        if let Some(first) = first.filter(|_| theme && !is_offered) {
            self.set(Setting::Theme(first));
        }
    }
}
