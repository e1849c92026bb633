//! The text box in which the visitor types a word for the particles to form.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::host::sandbox::key_of;
use crate::tables::labels::Label;
use crate::tables::shape_text::cut_to_fit;
use crate::toy::input::Key;
use crate::toy::{Action, Panel};
use crate::ui::view::context::use_sandbox;

/// A key that an IME has handled. In Safari, it is the only sign that a press ended a composition.
const INPUT_METHOD_KEY_CODE: u32 = 229;

#[component]
pub fn WordInput() -> impl IntoView {
    let (sandbox, input_ref) = (use_sandbox(), NodeRef::<Input>::new());
    // The word is trimmed, so `prop:value` would delete a space that was just typed.
    Effect::new(move || {
        let word = sandbox.word.get().unwrap_or_default().replace('\n', " ");
        if let Some(input) = input_ref.get().filter(|input| input.value().trim() != word) {
            input.set_value(&word);
        }
    });
    // `maxlength` would count one emoji as two characters, or even eleven.
    let on_input = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let typed = input.value();
        let text = cut_to_fit(&typed);
        if text != typed {
            input.set_value(text);
        }
        sandbox.act(Action::TypeWord(text.to_owned()));
    };
    let on_key = move |event: KeyboardEvent| {
        let is_composing = event.is_composing() || event.key_code() == INPUT_METHOD_KEY_CODE;
        if event.key() == "Enter" && !is_composing {
            event.prevent_default();
            sandbox.act(Action::Toggle(Panel::Menu));
        }
        // The box's own undo would take back one letter, as a new edit.
        let is_undo_or_redo = matches!(key_of(&event), Some(Key::Undo | Key::Redo));
        // From outside a shadow root, the host's shortcuts cannot tell that this is typing.
        if is_composing || !(is_undo_or_redo || matches!(event.key().as_str(), "Escape" | "Tab")) {
            event.stop_propagation();
        }
    };
    // The word moves out from under the panel while it is being typed.
    let measure_hud = move || sandbox.with_session(|session| session.measure_hud());
    let finish = move || {
        sandbox.act(Action::FinishWord);
        measure_hud();
    };
    view! {
        <input
            node_ref=input_ref
            class="ps-word"
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="done"
            aria-label=sandbox.text(Label::Word)
            placeholder=sandbox.text(Label::Word)
            on:input:capture=on_input
            on:focus:capture=move |_| queue_microtask(measure_hud)
            on:blur:capture=move |_| queue_microtask(finish)
            on:keydown:capture=on_key
        />
    }
}
