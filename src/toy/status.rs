//! The snapshot of a sandbox's state that the UI renders.

use super::Settings;
use crate::config::options::Options;
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::interface::{RunState, ShapeState};
use crate::tables::modes::{Hud, Input, Renderer, Touch};
use crate::tables::theme::{Palette, Theme};
use crate::tables::tool::{ToolAccess, Toolbox};
use crate::toy::input::{CursorStyle, VisiblePart, WheelView};

/// One of the HUD's panels. At most one is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Help,
}

/// What the UI needs to draw the bar of controls beside the selected body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SelectedBody {
    pub body: BodyId,
    pub kind: BodyKind,
    pub at: Vec2,
    pub radius: f32,
    /// Rounded to the Mass slider's steps of 0.1.
    pub mass: f32,
    /// Whether a key opened the bar.
    pub takes_focus: bool,
}

/// Everything that the UI shows except the readouts. It changes on events, not on every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub settings: Settings,
    /// The theme's palette adapted to the host's background, or `None` if it needs no change.
    pub palette: Option<Palette>,
    /// Whether the browser has yet to compute the host's `colors` or `background`.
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
    pub renderer: Renderer,
    /// Whether reduced motion is keeping the field still, even if it is off screen.
    pub held_still: bool,
    /// The visitor's preference, even if they have since pressed Play.
    pub reduced_motion: bool,
    pub wheel: Option<WheelView>,
    pub long_press: Option<Vec2>,
    pub panel: Option<Panel>,
    pub body_bar: Option<SelectedBody>,
    pub grip: CursorStyle,
    /// Whether the keyboard is carrying a body, or one is waiting for a tap to place it.
    pub holds_body: bool,
    pub owns_tab: bool,
    /// What a finger does now, which is `Draw` while touch is borrowed.
    pub touch: Touch,
    /// Whether a tap has switched fingers from scrolling to the tool, until Done is pressed.
    pub touch_borrowed: bool,
    /// `None` if that is the whole field, or if nothing needs it to be tracked.
    pub visible_part: Option<VisiblePart>,
    pub has_picture: bool,
    pub fluid: bool,
    /// Whether a key was the last thing that the visitor used.
    pub uses_keys: bool,
    /// Whether the visitor has pressed the field, or a key in it.
    pub has_used_field: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_share: bool,
    pub standalone: bool,
    /// The count that the field last started with, or `None` for the default for its size.
    pub chosen_count: Option<usize>,
    /// The largest particle count that a scene or the visitor may ask for.
    pub ceiling: usize,
}

impl Status {
    pub fn shown_palette(&self) -> Palette {
        self.palette.unwrap_or(self.settings.theme.palette())
    }

    /// Whether the Force slider affects the active tool or any on offer.
    pub fn has_force_tool(&self) -> bool {
        self.tools.iter().chain([&self.settings.tool]).any(|tool| tool.follows_the_force_slider())
    }

    pub fn is_stopped(&self) -> bool {
        self.settings.paused || self.held_still
    }

    /// Whether the controls' springs play, rather than jump to their end.
    pub fn animates(&self) -> bool {
        !self.reduced_motion && self.state != RunState::Asleep
    }

    /// The page's pinch zoom while the controls must make up for it, and otherwise 1.
    pub fn zoom(&self) -> f32 {
        self.visible_part.map_or(1.0, |part| part.zoom)
    }

    /// What `options` alone imply. A server renders this, and the browser hydrates it.
    pub fn before_mount(options: &Options) -> Self {
        let (options, _) = options.clone().checked();
        let settings = Settings::from_options(&options);
        let state = if settings.paused { RunState::Paused } else { RunState::Running };
        let awaits_colors = options.colors.is_some() || options.background.is_some();
        // The host's colours will be a theme of their own, beside the listed ones.
        let listed = options.themes.as_deref().unwrap_or(Theme::ALL);
        let has_other_theme =
            listed.iter().any(|&theme| options.colors.is_some() || theme != settings.theme);
        Self { state, awaits_colors, has_other_theme, ..Self::of(&options, settings) }
    }

    /// Always true while the tool wheel is open, as the HUD can open that in any input mode.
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
            fluid: options.fluid(),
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
