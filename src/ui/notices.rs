//! Messages for the visitor: shown for a while, or only spoken by a screen reader.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::context::{Ui, flag, text};
use super::hud::Button;
use super::icons;
use crate::labels::Label;
use crate::model::{Message, Urgency};
use crate::options::{Hud, Input};

const SHOWN_MILLISECONDS: u32 = 4_000;
const PROBLEM_MILLISECONDS: u32 = 15_000;

#[derive(Clone, Default)]
struct Said {
    spoken: Option<Message>,
    /// Alternates, since a live region keeps quiet about text that has not changed.
    odd: bool,
    /// The last notice, which stays while it fades.
    notice: Option<Message>,
    showing: bool,
}

#[derive(Clone, Copy)]
pub struct Voice {
    said: RwSignal<Said>,
    timer: StoredValue<Option<SendWrapper<Timeout>>>,
}

impl Voice {
    pub fn new() -> Self {
        Self { said: RwSignal::default(), timer: StoredValue::new(None) }
    }

    pub fn say(self, message: Message) {
        let life = match message.urgency {
            Urgency::Spoken => {
                self.said.try_update(|said| (said.spoken, said.odd) = (Some(message), !said.odd));
                return;
            }
            Urgency::Shown => SHOWN_MILLISECONDS,
            Urgency::Problem => PROBLEM_MILLISECONDS,
        };
        self.said.try_update(|said| (said.notice, said.showing) = (Some(message), true));
        self.timer
            .try_set_value(Some(SendWrapper::new(Timeout::new(life, move || self.dismiss()))));
    }

    pub fn dismiss(self) {
        self.said.try_update(|said| said.showing = false);
        self.timer.try_set_value(None);
    }

    fn said(self) -> Said {
        self.said.try_get().unwrap_or_default()
    }
}

#[component]
pub fn Notices(ui: Ui, voice: Voice) -> impl IntoView {
    // A backdrop has no visitor of its own to talk to. Its host hears of errors.
    let audible = move || ui.status().hud == Hud::Full || ui.status().input == Input::Full;
    let words = move |message: Option<Message>| {
        message
            .filter(|_| audible())
            .map(|message| ui.words(message.label, &message.value))
            .unwrap_or_default()
    };
    // An instruction to place a body ends when the body is placed.
    let showing = move || {
        let said = voice.said();
        let instructs =
            |notice: Message| matches!(notice.label, Label::BodySelected | Label::BodyPickedUp);
        said.showing && audible() && (ui.status().holds_body || !said.notice.is_some_and(instructs))
    };
    let notice = ui.springing(Box::new(move |_| showing()));
    let is_problem =
        move || voice.said().notice.is_some_and(|notice| notice.urgency == Urgency::Problem);
    let dismiss = move || {
        ui.with_session(|session| crate::runtime::focus(&session.elements().field));
        voice.dismiss();
    };
    view! {
        <div class="ps-spoken" role="status">
            {text(move || words(voice.said().spoken) + if voice.said().odd { " " } else { "" })}
        </div>
        <div class="ps-notices" role="alert">
            <div node_ref=notice class="ps-notice ps-glass" data-shown=flag(showing) data-problem=flag(is_problem)>
                <span>{text(move || words(voice.said().notice))}</span>
                {Button::new(ui.label(Label::Close), dismiss).icon(icons::CLOSE).view("ps-round")}
            </div>
        </div>
    }
    .into_any()
}
