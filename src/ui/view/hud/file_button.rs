//! A button that opens the browser's file picker.

use std::rc::Rc;

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use crate::host::sandbox::Session;
use crate::tables::labels::Label;
use crate::ui::view::button::Button;
use crate::ui::view::context::use_sandbox;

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
        // Clear the input, or picking the same file again would fire no `change` event.
        picker.set_value("");
    };
    let show_picker = move || {
        if let Some(picker) = picker_ref.get() {
            picker.click();
        }
    };
    view! {
        <Button class="ps-chip" icon on_click=show_picker>
            {sandbox.text(label)}
        </Button>
        <input node_ref=picker_ref type="file" accept=accept hidden on:change:capture=on_pick />
    }
}
