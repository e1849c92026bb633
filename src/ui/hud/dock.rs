use leptos::prelude::*;

use super::force::ForceSlider;
use super::theme::ThemeControl;
use crate::input::Command;
use crate::labels::Label;
use crate::sim::Tuning;
use crate::tool::Tool;
use crate::ui::button::Button;
use crate::ui::context::{use_sandbox, use_state};
use crate::ui::spring::{Aim, use_spring};
use crate::ui::styling::use_style;

#[component]
pub fn Dock() -> impl IntoView {
    view! {
        <div class="ps-dock" data-covers>
            <Tools />
            <ForceSlider />
            <ThemeControl />
        </div>
    }
    .into_any()
}

#[component]
fn Tools() -> impl IntoView {
    let active = use_state().tool;
    let place = use_spring(Tuning::POSITION, move || Aim::at(active.get().index() as f32));
    view! {
        <div class="ps-tools" role="group" aria-label=use_sandbox().text(Label::Tools)>
            <div class="ps-marker" style=("--_place", use_style(move || place.get()))></div>
            {Tool::ALL.iter().map(|&tool| view! { <ToolButton tool /> }).collect_view()}
        </div>
    }
}

#[component]
fn ToolButton(tool: Tool) -> impl IntoView {
    let (sandbox, active) = (use_sandbox(), use_state().tool);
    view! {
        <Button
            icon=tool.row().icon
            pressed=move || active.get() == tool
            on_click=move || sandbox.command(Command::SelectTool(tool))
        >
            {sandbox.text(tool.row().label)}
        </Button>
    }
}
