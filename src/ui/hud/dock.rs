use leptos::prelude::*;

use super::Button;
use super::force::ForceSlider;
use super::theme::ThemeControl;
use crate::input::Command;
use crate::labels::Label;
use crate::sim::Tuning;
use crate::tool::Tool;
use crate::ui::context::Ui;

/// The tools, the Force slider and the theme control.
#[component]
pub fn Dock(ui: Ui) -> impl IntoView {
    let marker = NodeRef::new();
    ui.animate(
        marker,
        "--_place",
        Tuning::POSITION,
        Box::new(|status, _| (status.tool.index() as f32).into()),
    );
    let tool_button = |&tool: &Tool| {
        Button::new(ui.label(tool.row().label), move || ui.command(Command::SelectTool(tool)))
            .icon(tool.row().icon)
            .pressed(move || ui.status().tool == tool)
            .view("ps-round")
    };
    let tools: Vec<_> = Tool::ALL.iter().map(tool_button).collect();
    view! {
        <div class="ps-dock">
            <div class="ps-tools" role="group" aria-label=ui.label(Label::Tools)>
                <div node_ref=marker class="ps-marker"></div>
                {tools}
            </div>
            <ForceSlider ui />
            <ThemeControl ui />
        </div>
    }
    .into_any()
}
