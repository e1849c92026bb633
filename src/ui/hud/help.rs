use leptos::html::Div;
use leptos::prelude::*;

use super::Button;
use crate::Label;
use crate::labels::Value;
use crate::play::{Action, Panel, Status};
use crate::sim::Tuning;
use crate::ui::context::{Ui, flag, text};
use crate::ui::icons;

/// Lists every control.
#[component]
pub fn Help(ui: Ui, node: NodeRef<Div>) -> impl IntoView {
    let is_open = |status: Status| status.panel == Some(Panel::Help);
    ui.animate(node, "--_shown", Tuning::SCALE, Box::new(move |status, _| is_open(status).into()));
    let close = Button::new(ui.label(Label::Close), move || ui.act(Action::Toggle(Panel::Help)));
    let parts = vec![
        close.icon(icons::CLOSE).view("ps-round"),
        list(ui, Label::PointerHeading, Label::HelpPress.through(Label::HelpDrop)),
        list(ui, Label::KeyboardHeading, Label::HelpDigits.through(Label::HelpEscape)),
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

fn list(ui: Ui, title: Label, rows: &[Label]) -> AnyView {
    let row = |&label: &Label| {
        let half = move |nth| {
            text(move || {
                ui.words(label, &Value::None)
                    .splitn(2, ": ")
                    .nth(nth)
                    .unwrap_or_default()
                    .to_owned()
            })
        };
        view! {
            <div class="ps-row" role="listitem">
                <span>{half(0)}</span>
                <span>{half(1)}</span>
            </div>
        }
        .into_any()
    };
    let rows: Vec<_> = rows.iter().map(row).collect();
    view! {
        <div class="ps-list" role="list" aria-label=ui.label(title)>
            <div class="ps-title" aria-hidden="true">{ui.label(title)}</div>
            {rows}
        </div>
    }
    .into_any()
}
