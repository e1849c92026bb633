//! The dock, which holds the tool buttons, the Force slider, and the Fluid and theme buttons.

use leptos::prelude::*;

use super::buttons::FluidButton;
use super::force::Force;
use super::theme_button::ThemeButton;
use crate::engine::sim::Tuning;
use crate::tables::labels::Label;
use crate::tables::tool::{Tool, ToolAccess};
use crate::toy::Status;
use crate::toy::input::Intent;
use crate::ui::view::animation::{SpringTarget, use_spring};
use crate::ui::view::button::Button;
use crate::ui::view::context::{use_sandbox, use_status};
use crate::ui::view::styling::use_style;

#[component]
pub fn Dock() -> impl IntoView {
    let tool_access = use_status(|status| status.tool_access);
    let has_force_tool = use_status(Status::has_force_tool);
    let has_other_theme = use_status(|status| status.has_other_theme);
    let locked = use_status(|status| status.locked);
    let has_choice = move || tool_access.get() == ToolAccess::Choice;
    let is_empty =
        move || locked.get() && !(has_choice() || has_force_tool.get() || has_other_theme.get());
    view! {
        <div class="ps-dock" hidden=is_empty data-covers>
            <Show when=has_choice>
                <Tools />
            </Show>
            <Show when=move || has_force_tool.get()>
                <Force />
            </Show>
            <Show when=move || !locked.get()>
                <FluidButton />
            </Show>
            <ThemeButton />
        </div>
    }
    .into_any()
}

#[component]
pub fn Tools() -> impl IntoView {
    let active = use_status(|status| status.settings.tool);
    let tools = use_status(|status| status.tools);
    let slot = Memo::new(move |_| tools.get().index_of(active.get()));
    let place =
        use_spring(Tuning::POSITION, move || SpringTarget::at(slot.get().unwrap_or(0) as f32));
    view! {
        <div class="ps-tools" role="group" aria-label=use_sandbox().text(Label::Tools)>
            <div class="ps-marker" hidden=move || slot.get().is_none() style=("--_place", use_style(move || place.get()))></div>
            <For each=move || tools.get().to_vec() key=|&tool| tool let:tool>
                <ToolButton tool />
            </For>
        </div>
    }
}

#[component]
fn ToolButton(tool: Tool) -> impl IntoView {
    let (sandbox, active) = (use_sandbox(), use_status(|status| status.settings.tool));
    view! {
        <Button
            icon=tool.row().icon
            pressed=move || active.get() == tool
            on_click=move || sandbox.intend(Intent::SelectTool(tool))
        >
            <span data-key=tool.digit()>{sandbox.text(tool.row().label)}</span>
        </Button>
    }
}
