//! Messages for the visitor: shown for a while, or only spoken by a screen reader.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::button::Button;
use super::context::{use_sandbox, use_state};
use super::live_text::LiveText;
use super::spring::use_shown;
use super::state::State;
use crate::icons;
use crate::labels::{Argument, Label};
use crate::options::{Hud, Input};
use crate::toy::{Action, Message, Urgency};

const SHOWN_MILLISECONDS: u32 = 4_000;
const PROBLEM_MILLISECONDS: u32 = 15_000;
const COPYING_MILLISECONDS: u32 = 120_000;

/// What the visitor was last told. Its writes are fallible, as they come from outside the view.
#[derive(Clone, Copy)]
pub struct Messages {
    spoken: RwSignal<Option<Message>>,
    /// The last notice, which stays while it fades.
    notice: RwSignal<Option<Message>>,
    /// While the notice shows.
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
        let life = match message.urgency {
            Urgency::Spoken => {
                self.spoken.try_set(Some(message));
                return;
            }
            Urgency::Shown => SHOWN_MILLISECONDS,
            Urgency::Problem => PROBLEM_MILLISECONDS,
            Urgency::ToCopy => COPYING_MILLISECONDS,
        };
        self.notice.try_set(Some(message));
        self.timer.try_set(Some(SendWrapper::new(Timeout::new(life, move || self.dismiss()))));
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
    let State { hud, input, holds_body, .. } = use_state();
    // A backdrop has no visitor of its own to talk to. Its host hears of errors.
    let has_visitor = Memo::new(move |_| hud.get() == Hud::Full || input.get() == Input::Full);
    let words = move |message: Option<Message>| match message.filter(|_| has_visitor.get()) {
        Some(Message { label, argument, note: None, .. }) => sandbox.words_with(label, &argument),
        Some(Message { label, argument, note: Some(note), .. }) => {
            format!("{} {}", sandbox.words_with(label, &argument), sandbox.words(note))
        }
        None => String::new(),
    };
    // A live region keeps quiet about text that has not changed, so a repeat gets a space.
    let spoken = Memo::new(move |last: Option<&String>| {
        let words = words(messages.spoken.get());
        if last == Some(&words) && !words.is_empty() { words + " " } else { words }
    });
    let shown = Memo::new(move |_| {
        // An instruction to place a body ends when the body is placed.
        let instructs =
            |notice: Message| matches!(notice.label, Label::BodySelected | Label::BodyPickedUp);
        let outdated = messages.notice.get().is_some_and(instructs) && !holds_body.get();
        messages.timer.read().is_some() && has_visitor.get() && !outdated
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
