use leptos::prelude::*;

use super::Button;
use super::force::ForceSlider;
use super::theme::ThemeControl;
use crate::input::Command;
use crate::labels::Value;
use crate::render::tool_glyph;
use crate::sim::Tuning;
use crate::ui::context::{Ui, text};
use crate::{Label, Tool};

/// The tools, the Force slider and the theme control, under a line that says what to do.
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
        Button::new(ui.label(Label::of_tool(tool)), move || ui.command(Command::SelectTool(tool)))
            .icon(tool_glyph(tool))
            .pressed(move || ui.status().tool == tool)
            .view("ps-round")
    };
    let tools: Vec<_> = Tool::ALL.iter().map(tool_button).collect();
    view! {
        <div class="ps-dock">
            <Hint ui />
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

#[component]
fn Hint(ui: Ui) -> impl IntoView {
    let wheel_hint = move || if ui.status().owns_tab { Label::TabHint } else { Label::WheelHint };
    view! {
        <div class="ps-hint ps-glass">
            <span>{text(move || ui.words(Label::hint_of(ui.status().tool), &Value::None))}</span>
            <span class="ps-with-mouse">{text(move || ui.words(wheel_hint(), &Value::None))}</span>
            <span class="ps-with-touch">{ui.label(Label::TouchHint)}</span>
        </div>
    }
    .into_any()
}
