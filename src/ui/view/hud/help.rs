//! The help panel, which lists the tools, the pointer gestures and the keys.

use leptos::html::Div;
use leptos::prelude::*;

use crate::tables::icons;
use crate::tables::labels::Label;
use crate::tables::tool::{Tool, ToolAccess};
use crate::toy::{Action, Panel};
use crate::ui::view::animation::use_shown;
use crate::ui::view::button::Button;
use crate::ui::view::context::{use_sandbox, use_status};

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
    Label::HelpF,
    Label::HelpP,
    Label::HelpM,
    Label::HelpUndo,
    Label::HelpH,
    Label::HelpEscape,
];
/// Hidden while the sandbox is locked.
const EDITING_ROWS: &[Label] = &[
    Label::HelpDrag,
    Label::HelpPlace,
    Label::HelpRemove,
    Label::HelpDrop,
    Label::HelpB,
    Label::HelpE,
    Label::HelpDelete,
    Label::HelpF,
    Label::HelpUndo,
];

#[component]
pub fn Help(node_ref: NodeRef<Div>) -> impl IntoView {
    let (sandbox, panel) = (use_sandbox(), use_status(|status| status.panel));
    let tools = use_status(|status| status.tools);
    let tool_access = use_status(|status| status.tool_access);
    let standalone = use_status(|status| status.standalone);
    let is_open = move || panel.get() == Some(Panel::Help);
    // Most visitors never open the help, so its many rows are built only when it first opens.
    let has_opened = Memo::new(move |had: Option<&bool>| is_open() || had == Some(&true));
    let tool_row = move |tool: Tool| {
        view! { <HelpRow control=sandbox.text(tool.row().label) effect=sandbox.text(tool.row().hint) /> }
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
            <Show when=move || has_opened.get()>
                <Show when=move || tool_access.get() == ToolAccess::Choice>
                    <List title=Label::Tools>
                        <For each=move || tools.get().to_vec() key=|&tool| tool children=tool_row />
                    </List>
                </Show>
                <Controls title=Label::PointerHeading rows=POINTER_ROWS />
                <Controls title=Label::KeyboardHeading rows=KEYBOARD_ROWS />
            </Show>
            <Show when=move || standalone.get()>
                <a class="ps-chip ps-showcase" href="embed.html">{sandbox.text(Label::Showcase)}</a>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn Controls(title: Label, rows: &'static [Label]) -> impl IntoView {
    let labels = use_sandbox().labels;
    let tools = use_status(|status| status.tools);
    let tool_access = use_status(|status| status.tool_access);
    let locked = use_status(|status| status.locked);
    let has_other_theme = use_status(|status| status.has_other_theme);
    let applies = move |label: &Label| match label {
        Label::HelpT => has_other_theme.get(),
        Label::HelpWheel | Label::HelpDigits | Label::HelpTab | Label::HelpW => {
            tool_access.get() == ToolAccess::Choice
        }
        Label::HelpPress | Label::HelpArrows | Label::HelpSpace => {
            tool_access.get() != ToolAccess::None
        }
        _ => !(locked.get() && EDITING_ROWS.contains(label)),
    };
    let row = move |label: Label| {
        let control = move || match tools.get() {
            offered if label == Label::HelpDigits && offered.len() < Tool::ALL.len() => {
                offered.iter().map(|tool| tool.digit().to_string()).collect::<Vec<_>>().join(", ")
            }
            _ => labels.read().columns(label).0.to_owned(),
        };
        let effect = move || labels.read().columns(label).1.to_owned();
        view! { <HelpRow control effect /> }
    };
    let shown = move || rows.iter().copied().filter(applies).collect::<Vec<_>>();
    view! {
        <Show when=move || rows.iter().any(applies)>
            <List title><For each=shown key=|&label| label children=row /></List>
        </Show>
    }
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
fn HelpRow(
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
