//! What a sandbox looks like from outside.

use super::Settings;
use crate::field::{RunState, ShapeState};
use crate::input::{Grip, VisiblePart, WheelView};
use crate::options::{Hud, Input, Options, Renderer, Touch};
use crate::sim::{BodyId, BodyKind, Vec2};
use crate::theme::{Palette, Theme};
use crate::tool::{ToolAccess, Toolbox};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Help,
}

/// What the bar beside a selected body shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyBar {
    pub body: BodyId,
    pub kind: BodyKind,
    pub at: Vec2,
    pub radius: f32,
    pub mass: f32,
    pub takes_focus: bool,
}

/// All that the UI shows, readouts aside. It changes on events, not from frame to frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub settings: Settings,
    /// The theme's colours on the host's background, if that changes them.
    pub palette: Option<Palette>,
    /// The browser has yet to say what the host's colours are.
    pub awaits_colors: bool,
    pub tools: Toolbox,
    pub tool_access: ToolAccess,
    pub has_other_theme: bool,
    pub locked: bool,
    pub transparent: bool,
    pub hud: Hud,
    pub input: Input,
    pub state: RunState,
    pub shape: Option<ShapeState>,
    /// The painter in use.
    pub renderer: Renderer,
    /// Held still for reduced motion, whether seen or not.
    pub held_still: bool,
    pub reduced_motion: bool,
    pub wheel: Option<WheelView>,
    pub long_press: Option<Vec2>,
    pub panel: Option<Panel>,
    pub body_bar: Option<BodyBar>,
    pub grip: Grip,
    /// A body is carried by the keys, or waits for a tap to place it.
    pub holds_body: bool,
    pub owns_tab: bool,
    /// What a finger does right now.
    pub touch: Touch,
    /// A tap has borrowed touch from the page, and Done gives it back.
    pub touch_borrowed: bool,
    /// The part of the field that is on screen, while that matters and is not all of it.
    pub visible_part: Option<VisiblePart>,
    /// The field forms the visitor's picture.
    pub has_picture: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_share: bool,
    pub standalone: bool,
    /// The count that the field last started with, if not the natural one, and the most allowed.
    pub chosen_count: Option<usize>,
    pub ceiling: usize,
}

impl Status {
    /// What can be told from options alone: a server renders this, and a browser hydrates it.
    pub fn before_mount(options: &Options) -> Self {
        let (options, _) = options.clone().checked();
        let settings = Settings::asked_by(&options);
        let state = if settings.paused { RunState::Paused } else { RunState::Running };
        let awaits_colors = options.colors.is_some() || options.background.is_some();
        let has_other_theme = options
            .themes
            .as_deref()
            .unwrap_or(Theme::ALL)
            .iter()
            .any(|&theme| theme != settings.theme);
        Self { state, awaits_colors, has_other_theme, ..Self::of(&options, settings) }
    }

    /// Whether pointers and keys reach the field. The HUD can open the wheel in any input mode.
    pub fn takes_input(&self) -> bool {
        self.input == Input::Full || self.wheel.is_some()
    }

    pub(super) fn of(options: &Options, settings: Settings) -> Self {
        let wants_pixels = options.renderer() == Renderer::Pixels;
        Self {
            settings,
            tools: options.toolbox(),
            tool_access: options.tool_access(settings.tool),
            locked: !options.lets_visitor_edit(),
            transparent: options.transparent(),
            hud: options.hud(),
            input: options.input(),
            touch: options.touch(),
            renderer: if wants_pixels { Renderer::Pixels } else { Renderer::Paths },
            standalone: options.standalone,
            can_share: options.standalone || options.share_url.is_some(),
            ceiling: options.limits().ceiling,
            ..Self::default()
        }
    }
}
