use leptos::html::Div;
use leptos::prelude::*;

use crate::labels::Label;
use crate::model::{Action, Panel};
use crate::tool::Tool;
use crate::ui::button::Button;
use crate::ui::context::{use_sandbox, use_state};
use crate::ui::icons;
use crate::ui::spring::use_shown;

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
    Label::HelpE,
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
pub fn Help(node_ref: NodeRef<Div>) -> impl IntoView {
    let (sandbox, panel) = (use_sandbox(), use_state().panel);
    let is_open = move || panel.get() == Some(Panel::Help);
    let tool_row = move |tool: &Tool| {
        view! { <Row control=sandbox.text(tool.row().label) effect=sandbox.text(tool.row().hint) /> }
    };
    view! {
        <div
            node_ref=node_ref
            class="ps-help"
            role="dialog"
            aria-label=sandbox.text(Label::Help)
            tabindex="0"
            data-shown=is_open
            style=("--_shown", use_shown(is_open))
        >
            <Button icon=icons::CLOSE on_click=move || sandbox.act(Action::Toggle(Panel::Help))>
                {sandbox.text(Label::Close)}
            </Button>
            <List title=Label::Tools>{Tool::ALL.iter().map(tool_row).collect_view()}</List>
            <Controls title=Label::PointerHeading rows=POINTER_ROWS />
            <Controls title=Label::KeyboardHeading rows=KEYBOARD_ROWS />
        </div>
    }
    .into_any()
}

#[component]
fn Controls(title: Label, rows: &'static [Label]) -> impl IntoView {
    let labels = use_sandbox().labels;
    let row = move |&label: &Label| {
        let control = move || labels.read().columns(label).0.to_owned();
        let effect = move || labels.read().columns(label).1.to_owned();
        view! { <Row control effect /> }
    };
    view! { <List title>{rows.iter().map(row).collect_view()}</List> }
}

#[component]
fn List(title: Label, children: Children) -> impl IntoView {
    let title = use_sandbox().text(title);
    view! {
        <div class="ps-list" role="list" aria-label=title>
            <div class="ps-title" aria-hidden="true">{title}</div>
            {children()}
        </div>
    }
}

#[component]
fn Row(
    #[prop(into)] control: Signal<String>,
    #[prop(into)] effect: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="ps-row" role="listitem">
            <span>{control}</span>
            <span>{effect}</span>
        </div>
    }
}
