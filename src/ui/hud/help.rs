use leptos::html::Div;
use leptos::prelude::*;

use super::Button;
use crate::labels::Value;
use crate::play::{Action, Panel, Status};
use crate::sim::Tuning;
use crate::ui::context::{Text, Ui, flag, text};
use crate::ui::icons;
use crate::{Label, Tool};

/// Lists every tool and control.
#[component]
pub fn Help(ui: Ui, node: NodeRef<Div>) -> impl IntoView {
    let is_open = |status: Status| status.panel == Some(Panel::Help);
    ui.animate(node, "--_shown", Tuning::SCALE, Box::new(move |status, _| is_open(status).into()));
    let close = Button::new(ui.label(Label::Close), move || ui.act(Action::Toggle(Panel::Help)));
    let tool = |&tool| row(ui.label(Label::of_tool(tool)), ui.label(Label::hint_of(tool)));
    let parts = vec![
        close.icon(icons::CLOSE).view("ps-round"),
        list(ui, Label::Tools, Tool::ALL.iter().map(tool).collect()),
        list(ui, Label::PointerHeading, controls(ui, Label::HelpPress.through(Label::HelpDrop))),
        list(
            ui,
            Label::KeyboardHeading,
            controls(ui, Label::HelpDigits.through(Label::HelpEscape)),
        ),
    ];
    view! {
        <div
            node_ref=node
            class="ps-help"
            role="dialog"
            aria-label=ui.label(Label::Help)
            tabindex="0"
            data-shown=flag(move || is_open(ui.status()))
        >
            {parts}
        </div>
    }
    .into_any()
}

/// Each label is a control and its effect.
fn controls(ui: Ui, labels: &[Label]) -> Vec<AnyView> {
    let half = |label, nth| {
        text(move || {
            ui.words(label, &Value::None).splitn(2, ": ").nth(nth).unwrap_or_default().to_owned()
        })
    };
    labels.iter().map(|&label| row(half(label, 0), half(label, 1))).collect()
}

fn row(what: Text, effect: Text) -> AnyView {
    view! {
        <div class="ps-row" role="listitem">
            <span>{what}</span>
            <span>{effect}</span>
        </div>
    }
    .into_any()
}

fn list(ui: Ui, title: Label, rows: Vec<AnyView>) -> AnyView {
    view! {
        <div class="ps-list" role="list" aria-label=ui.label(title)>
            <div class="ps-title" aria-hidden="true">{ui.label(title)}</div>
            {rows}
        </div>
    }
    .into_any()
}
