//! Messages for the visitor, which are shown for a while or only announced by a screen reader.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::animation::use_shown;
use super::button::Button;
use super::context::{use_sandbox, use_status};
use super::live_text::LiveText;
use crate::tables::icons;
use crate::tables::labels::{Argument, Label};
use crate::tables::modes::{Hud, Input};
use crate::toy::{Action, Message, Urgency};

const SHOWN_MILLISECONDS: u32 = 4_000;
const PROBLEM_MILLISECONDS: u32 = 15_000;
const COPYING_MILLISECONDS: u32 = 120_000;

/// Its methods use `try_set`, as timers and reports may call them after the view is disposed of.
#[derive(Clone, Copy)]
pub struct Messages {
    spoken: RwSignal<Option<Message>>,
    /// Kept after being dismissed, so that it can fade out.
    notice: RwSignal<Option<Message>>,
    /// The notice is showing while this is `Some`.
    timer: RwSignal<Option<SendWrapper<Timeout>>>,
}

impl Messages {
    pub fn new() -> Self {
        Self {
            spoken: RwSignal::new(None),
            notice: RwSignal::new(None),
            timer: RwSignal::new(None),
        }
    }

    pub fn say(self, message: Message) {
        let milliseconds = match message.urgency {
            Urgency::Spoken => {
                self.spoken.try_set(Some(message));
                return;
            }
            Urgency::Shown => SHOWN_MILLISECONDS,
            Urgency::Problem => PROBLEM_MILLISECONDS,
            Urgency::ToCopy => COPYING_MILLISECONDS,
        };
        self.notice.try_set(Some(message));
        self.timer
            .try_set(Some(SendWrapper::new(Timeout::new(milliseconds, move || self.dismiss()))));
    }

    pub fn clear_problem(self) {
        if self.is_problem() {
            self.dismiss();
        }
    }

    fn dismiss(self) {
        self.timer.try_set(None);
    }

    fn is_problem(self) -> bool {
        self.notice
            .try_get()
            .flatten()
            .is_some_and(|notice| matches!(notice.urgency, Urgency::Problem | Urgency::ToCopy))
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let sandbox = use_sandbox();
    let messages = sandbox.messages;
    let hud = use_status(|status| status.hud);
    let input = use_status(|status| status.input);
    let holds_body = use_status(|status| status.holds_body);
    // A sandbox that is only a backdrop shows no messages. Its host still receives the errors.
    let is_interactive = Memo::new(move |_| hud.get() == Hud::Full || input.get() == Input::Full);
    let words = move |message: Option<Message>| match message {
        Some(Message { label, argument, note, .. }) if is_interactive.get() => {
            let text = sandbox.words_with(label, &argument);
            match note {
                Some(note) => format!("{text} {}", sandbox.words(note)),
                None => text,
            }
        }
        _ => String::new(),
    };
    // A live region does not announce unchanged text, so a repeated message gets a trailing space.
    let spoken = Memo::new(move |last: Option<&String>| {
        let words = words(messages.spoken.get());
        if last == Some(&words) && !words.is_empty() { words + " " } else { words }
    });
    let shown = Memo::new(move |_| {
        // Hide an instruction to place a body as soon as the body has been placed.
        let is_instruction =
            |notice: Message| matches!(notice.label, Label::BodySelected | Label::BodyPickedUp);
        let outdated = messages.notice.get().is_some_and(is_instruction) && !holds_body.get();
        messages.timer.read().is_some() && is_interactive.get() && !outdated
    });
    let to_copy = move || match messages.notice.get()? {
        Message { urgency: Urgency::ToCopy, argument: Argument::Text(text), .. } => Some(text),
        _ => None,
    };
    let dismiss = move || {
        sandbox.focus_field();
        messages.dismiss();
    };
    let offers_clearing =
        move || messages.notice.get().is_some_and(|notice| notice.label == Label::HolesEatShape);
    let clear_holes = move || {
        dismiss();
        sandbox.act(Action::ClearHoles);
    };
    view! {
        <div class="ps-spoken" role="status"><LiveText text=spoken /></div>
        <div class="ps-notices" role="alert">
            <div
                class="ps-notice ps-glass"
                data-shown=shown
                data-problem=move || messages.is_problem()
                style=("--_shown", use_shown(move || shown.get()))
            >
                <LiveText text=move || words(messages.notice.get()) />
                <Show when=offers_clearing>
                    <Button class="ps-chip" on_click=clear_holes>{sandbox.text(Label::ClearHoles)}</Button>
                </Show>
                <Button icon=icons::CLOSE on_click=dismiss>{sandbox.text(Label::Close)}</Button>
                {move || to_copy().map(|text| view! { <TextToCopy text /> })}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn TextToCopy(text: String) -> impl IntoView {
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! { <textarea readonly aria-label=use_sandbox().text(Label::Arrangement) prop:value=text on:focus:capture=select></textarea> }
}
