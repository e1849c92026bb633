//! The snapshot of a sandbox's state that the UI renders.

use super::Settings;
use crate::config::options::Options;
use crate::engine::field::{RunState, ShapeState};
use crate::engine::sim::{BodyId, BodyKind, Vec2};
use crate::tables::modes::{Hud, Input, Renderer, Touch};
use crate::tables::theme::{Palette, Theme};
use crate::tables::tool::{ToolAccess, Toolbox};
use crate::toy::input::{CursorStyle, VisiblePart, WheelView};

/// One of the HUD's panels, of which at most one is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The menu, which has the presets, the Recent list and the controls for saving and opening
    /// scenes.
    Menu,
    /// The help panel, which lists the gestures and keys.
    Help,
}

/// What the UI needs to draw the bar of controls beside the selected body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SelectedBody {
    /// The selected black hole or repulsor, which the bar's controls act on.
    pub body: BodyId,
    pub kind: BodyKind,
    /// The body's centre, in the field's CSS pixels.
    pub at: Vec2,
    /// The body's radius, in CSS pixels.
    pub radius: f32,
    /// The body's mass, rounded to the Mass slider's steps of 0.1.
    pub mass: f32,
    /// Whether the bar should take the keyboard focus, because a key opened it.
    pub takes_focus: bool,
}

/// Everything that the UI shows, except the numeric readouts. It changes on events, rather than on
/// every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// The current tool, theme, force, pause and mute settings.
    pub settings: Settings,
    /// The theme's palette adapted to the host's background, or `None` if it needs no change.
    pub palette: Option<Palette>,
    /// Whether the host has set `colors` or `background`, and the browser has yet to compute them.
    pub awaits_colors: bool,
    /// The tools that the visitor can pick from, in order.
    pub tools: Toolbox,
    /// Whether the visitor can use the active tool, and whether they can pick another.
    pub tool_access: ToolAccess,
    /// Whether there is another theme to switch to.
    pub has_other_theme: bool,
    /// Whether the visitor is barred from editing the bodies and the shape.
    pub locked: bool,
    /// Whether the field has no background of its own, so that the page shows through.
    pub transparent: bool,
    /// How much of the HUD is shown.
    pub hud: Hud,
    /// Which kinds of input the field responds to.
    pub input: Input,
    /// Whether the field is running, and if not, why.
    pub state: RunState,
    /// Whether the particles are still forming their word, picture or page element, or `None` if
    /// there is none.
    pub shape: Option<ShapeState>,
    /// How the particles are being painted: as canvas paths (`Paths`) or in software (`Pixels`).
    pub renderer: Renderer,
    /// Whether the reduced-motion preference is keeping the field still, even if it is off screen.
    pub held_still: bool,
    /// Whether the visitor prefers reduced motion, even if they have since pressed Play.
    pub reduced_motion: bool,
    /// The tool wheel, if it is open.
    pub wheel: Option<WheelView>,
    /// Where a finger or a pen is being held still to open the tool wheel, if anywhere, in the
    /// field's CSS pixels.
    pub long_press: Option<Vec2>,
    /// Which of the menu and the help panel is open, if either.
    pub panel: Option<Panel>,
    /// The bar of controls beside the selected body, if it is open.
    pub body_bar: Option<SelectedBody>,
    /// What the mouse is holding or hovering over, which decides the CSS cursor.
    pub grip: CursorStyle,
    /// Whether a body is being carried with the keyboard, or is waiting for a tap to place it.
    pub holds_body: bool,
    /// Whether Tab opens the tool wheel, rather than moving the focus.
    pub owns_tab: bool,
    /// Whether a finger currently scrolls the page or uses the tool.
    pub touch: Touch,
    /// Whether a tap has switched fingers from scrolling the page to using the tool. The Done
    /// button switches them back.
    pub touch_borrowed: bool,
    /// The part of the field that is on screen, which the tool wheel and panels must stay inside.
    /// It is `None` if that is the whole field, or if nothing needs it to be tracked.
    pub visible_part: Option<VisiblePart>,
    /// Whether the particles form a picture that the visitor has opened.
    pub has_picture: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether a link to the scene can be made: on the standalone page, or with `share-url` set.
    pub can_share: bool,
    /// Whether the sandbox is the standalone page, rather than embedded in a host's page.
    pub standalone: bool,
    /// The particle count that the field last started with, or `None` for the default for its size.
    pub chosen_count: Option<usize>,
    /// The largest particle count that a scene or the visitor may ask for.
    pub ceiling: usize,
}

impl Status {
    /// Returns the status that `options` alone imply. A server renders this, and the browser
    /// hydrates it.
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

    /// Whether pointers and keys reach the field. They always do while the tool wheel is open, as
    /// the HUD can open it in any input mode.
    pub fn takes_input(&self) -> bool {
        self.input == Input::Full || self.wheel.is_some()
    }

    /// Returns a status with the values that follow from `options` and `settings`, and defaults for
    /// the rest.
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
