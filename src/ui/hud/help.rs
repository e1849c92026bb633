use leptos::html::Div;
use leptos::prelude::*;

use super::Button;
use crate::labels::Label;
use crate::model::{Action, Panel, Status};
use crate::sim::Tuning;
use crate::tool::Tool;
use crate::ui::context::{Text, Ui, flag, text};
use crate::ui::icons;

const POINTER_ROWS: &[Label] = &[
    Label::HelpPress,
    Label::HelpWheel,
    Label::HelpDrag,
    Label::HelpPlace,
    Label::HelpRemove,
    Label::HelpDrop,
];
const KEYBOARD_ROWS: &[Label] = &[
    Label::HelpDigits,
    Label::HelpTab,
    Label::HelpW,
    Label::HelpArrows,
    Label::HelpSpace,
    Label::HelpB,
    Label::HelpDelete,
    Label::HelpT,
    Label::HelpP,
    Label::HelpM,
    Label::HelpUndo,
    Label::HelpH,
    Label::HelpEscape,
];

/// Lists every tool and control.
#[component]
pub fn Help(ui: Ui, node: NodeRef<Div>) -> impl IntoView {
    let is_open = |status: Status| status.panel == Some(Panel::Help);
    ui.animate(node, "--_shown", Tuning::SCALE, Box::new(move |status, _| is_open(status).into()));
    let close = Button::new(ui.label(Label::Close), move || ui.act(Action::Toggle(Panel::Help)));
    let tool = |&tool: &Tool| row(ui.label(tool.row().label), ui.label(tool.row().hint));
    let parts = vec![
        close.icon(icons::CLOSE).view("ps-round"),
        list(ui, Label::Tools, Tool::ALL.iter().map(tool).collect()),
        list(ui, Label::PointerHeading, controls(ui, POINTER_ROWS)),
        list(ui, Label::KeyboardHeading, controls(ui, KEYBOARD_ROWS)),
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
    let half = |label, nth: usize| {
        text(move || {
            ui.labels
                .try_with(|labels| <[_; 2]>::from(labels.columns(label))[nth].to_owned())
                .unwrap_or_default()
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
