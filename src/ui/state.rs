use leptos::prelude::*;

use super::SandboxHandle;
use crate::field::{RunState, ShapeState};
use crate::input::{Grip, VisiblePart, WheelView};
use crate::options::{Hud, Input, Renderer, Touch};
use crate::sim::Vec2;
use crate::theme::{Palette, Theme};
use crate::tool::{Tool, ToolAccess, ToolKind, Toolbox};
use crate::toy::{BodyBar, Panel};

/// A memo for each value of the [`Status`](crate::toy::Status), so that a part of the view is
/// woken only by what it shows.
#[derive(Clone, Copy)]
pub struct State {
    pub tool: Signal<Tool>,
    pub theme: Signal<Theme>,
    /// What is painted.
    pub palette: Signal<Palette>,
    pub awaits_colors: Signal<bool>,
    pub has_other_theme: Signal<bool>,
    pub tools: Signal<Toolbox>,
    pub tool_access: Signal<ToolAccess>,
    /// Whether the Force slider acts on any tool that the visitor can have.
    pub has_force_tool: Signal<bool>,
    pub locked: Signal<bool>,
    pub force: Signal<f32>,
    pub muted: Signal<bool>,
    pub run_state: Signal<RunState>,
    pub shape: Signal<Option<ShapeState>>,
    /// Paused, or held still.
    pub stopped: Signal<bool>,
    pub held_still: Signal<bool>,
    /// Whether the HUD should move by springs, rather than jump.
    pub animates: Signal<bool>,
    pub transparent: Signal<bool>,
    pub hud: Signal<Hud>,
    pub input: Signal<Input>,
    pub takes_input: Signal<bool>,
    pub renderer: Signal<Renderer>,
    pub wheel: Signal<Option<WheelView>>,
    pub wheel_is_open: Signal<bool>,
    pub long_press: Signal<Option<Vec2>>,
    pub panel: Signal<Option<Panel>>,
    pub body_bar: Signal<Option<BodyBar>>,
    pub grip: Signal<Grip>,
    pub holds_body: Signal<bool>,
    pub owns_tab: Signal<bool>,
    pub touch: Signal<Touch>,
    pub touch_borrowed: Signal<bool>,
    pub visible_part: Signal<Option<VisiblePart>>,
    /// How far the page is pinched open, while controls have to make up for that.
    pub zoom: Signal<f32>,
    pub has_picture: Signal<bool>,
    pub can_undo: Signal<bool>,
    pub can_redo: Signal<bool>,
    pub can_share: Signal<bool>,
    pub standalone: Signal<bool>,
    pub chosen_count: Signal<Option<usize>>,
    pub ceiling: Signal<usize>,
}

impl State {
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
