use std::rc::Rc;

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use crate::labels::Label;
use crate::runtime::Session;
use crate::ui::button::Button;
use crate::ui::context::use_sandbox;

/// Asks the visitor for a file, and gives it to `open`.
#[component]
pub fn FileButton(
    label: Label,
    icon: &'static str,
    accept: &'static str,
    open: fn(&Rc<Session>, File),
) -> impl IntoView {
    let sandbox = use_sandbox();
    let picker_ref = NodeRef::<Input>::new();
    let on_pick = move |event| {
        let picker = event_target::<HtmlInputElement>(&event);
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            sandbox.with_session(|session| open(session, file));
        }
        // Or picking the same file again would be no change.
        picker.set_value("");
    };
    view! {
        <Button class="ps-chip" icon on_click=move || _ = picker_ref.get().inspect(|picker| picker.click())>
            {sandbox.text(label)}
        </Button>
        <input node_ref=picker_ref type="file" accept=accept hidden on:change:capture=on_pick />
    }
}
