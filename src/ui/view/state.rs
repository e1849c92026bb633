//! The toy's status, split into fine-grained signals for the view.

use leptos::prelude::*;

use crate::engine::field::{RunState, ShapeState};
use crate::engine::sim::Vec2;
use crate::tables::modes::{Hud, Input, Renderer, Touch};
use crate::tables::theme::{Palette, Theme};
use crate::tables::tool::{Tool, ToolAccess, ToolKind, Toolbox};
use crate::toy::input::{CursorStyle, VisiblePart, WheelView};
use crate::toy::{Panel, SelectedBody};
use crate::ui::SandboxHandle;

/// A memo for each value of the sandbox's [`Status`](crate::toy::Status), such as its tool or open
/// panel, so that a part of the view updates only when something that it shows has changed.
#[derive(Clone, Copy)]
pub struct State {
    /// The tool that the pointer applies to the particles, such as Attract.
    pub tool: Signal<Tool>,
    pub theme: Signal<Theme>,
    /// The colours that are being drawn: the theme's, adjusted for the host's background.
    pub palette: Signal<Palette>,
    /// Whether the browser has yet to resolve the host's `colors` or `background`.
    pub awaits_colors: Signal<bool>,
    /// Whether the visitor has another theme to switch to.
    pub has_other_theme: Signal<bool>,
    /// The tools that the visitor is offered, in order.
    pub tools: Signal<Toolbox>,
    /// Whether the visitor can choose a tool, use only the active one, or use none.
    pub tool_access: Signal<ToolAccess>,
    /// Whether the Force slider affects the active tool or any tool on offer.
    pub has_force_tool: Signal<bool>,
    /// Whether the host has stopped the visitor from editing the black holes and bubbles, and the
    /// word or picture that the particles form.
    pub locked: Signal<bool>,
    /// The strength of the Attract, Repel and Vortex tools, from 0.1 to 3, as the Force slider
    /// shows it.
    pub force: Signal<f32>,
    pub muted: Signal<bool>,
    /// Whether the particles are running and, if not, why.
    pub run_state: Signal<RunState>,
    /// Whether the particles are still forming their word, picture or page element, or have formed
    /// it. It is `None` if they have nothing to form.
    pub shape: Signal<Option<ShapeState>>,
    /// Whether the field is paused, or held still for reduced motion.
    pub stopped: Signal<bool>,
    /// Whether the field is held still because the visitor prefers reduced motion.
    pub held_still: Signal<bool>,
    /// Whether the controls' spring animations should play. They jump to their end under reduced
    /// motion and off screen.
    pub animates: Signal<bool>,
    /// Whether the page shows through the canvas, in place of a painted background.
    pub transparent: Signal<bool>,
    /// Which controls to show over the particles: all, only a pause button, or none.
    pub hud: Signal<Hud>,
    /// Which user input the particles respond to: all of it, only a hovering pointer, or none.
    pub input: Signal<Input>,
    /// Whether pointer and key events reach the field.
    pub takes_input: Signal<bool>,
    /// How the particles are now being drawn: as canvas paths, or as pixels computed in
    /// WebAssembly.
    pub renderer: Signal<Renderer>,
    /// The tool wheel's position and highlighted tool, while it is open.
    pub wheel: Signal<Option<WheelView>>,
    /// Whether the tool wheel is open.
    pub wheel_is_open: Signal<bool>,
    /// The position in the field of a touch that may become a long press, which opens the tool
    /// wheel.
    pub long_press: Signal<Option<Vec2>>,
    /// Which of the menu and the help panel is open, if either is.
    pub panel: Signal<Option<Panel>>,
    /// The contents of the toolbar beside the selected black hole or bubble, while that is open.
    pub body_bar: Signal<Option<SelectedBody>>,
    /// What the mouse is holding or is over, which selects the CSS cursor.
    pub grip: Signal<CursorStyle>,
    /// Whether a black hole or bubble is being carried by the keyboard, or is waiting for a tap to
    /// place it.
    pub holds_body: Signal<bool>,
    /// Whether Tab opens the tool wheel instead of moving the focus.
    pub owns_tab: Signal<bool>,
    /// Whether a finger on the field currently scrolls the page or uses the tool.
    pub touch: Signal<Touch>,
    /// Whether a tap has switched touch from scrolling to drawing. The Done button switches it
    /// back.
    pub touch_borrowed: Signal<bool>,
    /// The part of the field that is on screen, or `None` if that is all of it or is not being
    /// tracked.
    pub visible_part: Signal<Option<VisiblePart>>,
    /// The page's pinch-zoom factor while the controls have to compensate for it, and otherwise 1.
    pub zoom: Signal<f32>,
    /// Whether the particles are forming a picture that the visitor opened.
    pub has_picture: Signal<bool>,
    pub can_undo: Signal<bool>,
    pub can_redo: Signal<bool>,
    /// Whether to offer the Copy link button.
    pub can_share: Signal<bool>,
    /// Whether this is the standalone page, and not a sandbox embedded in a host's page.
    pub standalone: Signal<bool>,
    /// The number of particles that the field last started with, or `None` for the default number.
    pub chosen_count: Signal<Option<usize>>,
    /// The most particles that a scene or the visitor may ask for.
    pub ceiling: Signal<usize>,
}

impl State {
    /// Creates the memos from the status that `handle` holds.
    pub fn of(handle: SandboxHandle) -> Self {
        let (theme, recoloured) = (handle.theme(), handle.select(|status| status.palette));
        Self {
            tool: handle.tool(),
            theme,
            palette: Signal::derive(move || recoloured.get().unwrap_or(theme.get().palette())),
            awaits_colors: handle.select(|status| status.awaits_colors),
            has_other_theme: handle.select(|status| status.has_other_theme),
            tools: handle.select(|status| status.tools),
            tool_access: handle.select(|status| status.tool_access),
            has_force_tool: handle.select(|status| {
                let mut tools = status.tools.iter().chain([&status.settings.tool]);
                tools.any(|tool| tool.row().kind == ToolKind::Force)
            }),
            locked: handle.select(|status| status.locked),
            force: handle.force(),
            muted: handle.muted(),
            run_state: handle.state(),
            shape: handle.select(|status| status.shape),
            stopped: handle.select(|status| status.settings.paused || status.held_still),
            held_still: handle.select(|status| status.held_still),
            animates: handle
                .select(|status| !status.reduced_motion && status.state != RunState::Asleep),
            transparent: handle.select(|status| status.transparent),
            hud: handle.select(|status| status.hud),
            input: handle.select(|status| status.input),
            takes_input: handle.select(|status| status.takes_input()),
            renderer: handle.select(|status| status.renderer),
            wheel: handle.select(|status| status.wheel),
            wheel_is_open: handle.select(|status| status.wheel.is_some()),
            long_press: handle.select(|status| status.long_press),
            panel: handle.select(|status| status.panel),
            body_bar: handle.select(|status| status.body_bar),
            grip: handle.select(|status| status.grip),
            holds_body: handle.select(|status| status.holds_body),
            owns_tab: handle.select(|status| status.owns_tab),
            touch: handle.select(|status| status.touch),
            touch_borrowed: handle.select(|status| status.touch_borrowed),
            visible_part: handle.select(|status| status.visible_part),
            zoom: handle.select(|status| status.visible_part.map_or(1.0, |part| part.zoom)),
            has_picture: handle.select(|status| status.has_picture),
            can_undo: handle.can_undo(),
            can_redo: handle.can_redo(),
            can_share: handle.select(|status| status.can_share),
            standalone: handle.select(|status| status.standalone),
            chosen_count: handle.select(|status| status.chosen_count),
            ceiling: handle.select(|status| status.ceiling),
        }
    }
}
