use leptos::html::Input;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::labels::Label;
use crate::scene::LONGEST_SHAPE_TEXT;
use crate::toy::{Action, Panel};
use crate::ui::context::use_sandbox;

/// The field forms each letter as it is typed. Enter gets the menu out of the way.
#[component]
pub fn WordInput() -> impl IntoView {
    let (sandbox, input_ref) = (use_sandbox(), NodeRef::<Input>::new());
    // Not `prop:value`, which would take away the space that was just typed.
    Effect::new(move || {
        let word = sandbox.word.get().unwrap_or_default().replace('\n', " ");
        if let Some(input) = input_ref.get().filter(|input| input.value().trim() != word) {
            input.set_value(&word);
        }
    });
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            sandbox.act(Action::Toggle(Panel::Menu));
        }
        // From outside a shadow root, a host's shortcuts cannot tell that this is typing.
        if !matches!(event.key().as_str(), "Escape" | "Tab") {
            event.stop_propagation();
        }
    };
    view! {
        <input
            node_ref=input_ref
            class="ps-word"
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="done"
            maxlength=LONGEST_SHAPE_TEXT
            aria-label=sandbox.text(Label::Word)
            placeholder=sandbox.text(Label::Word)
            on:input:capture=move |event| sandbox.act(Action::TypeWord(event_target_value(&event)))
            on:keydown:capture=on_key
        />
    }
}
