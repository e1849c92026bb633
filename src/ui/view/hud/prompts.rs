//! On-screen guidance: what the tool does, why the field is still, and how to scroll again.

use leptos::prelude::*;

use crate::tables::icons;
use crate::tables::labels::Label;
use crate::tables::modes::{Hud, Input, Touch};
use crate::tables::tool::ToolAccess;
use crate::toy::input::Intent;
use crate::toy::{Action, Status};
use crate::ui::view::button::Button;
use crate::ui::view::context::{use_sandbox, use_status};
use crate::ui::view::live_text::LiveText;

#[component]
pub fn Prompts() -> impl IntoView {
    let sandbox = use_sandbox();
    let hud = use_status(|status| status.hud);
    let input = use_status(|status| status.input);
    let tool_access = use_status(|status| status.tool_access);
    let held_still = use_status(|status| status.held_still);
    let holds_body = use_status(|status| status.holds_body);
    let touch_borrowed = use_status(|status| status.touch_borrowed);
    let has_hints = move || {
        hud.get() == Hud::Full
            && input.get() == Input::Full
            && tool_access.get() != ToolAccess::None
    };
    // Each button disappears once pressed, so move the focus to the field first.
    let answer = move |action| {
        sandbox.focus_field();
        sandbox.act(action);
    };
    view! {
        <div class="ps-prompts">
            <Show when=move || held_still.get() && hud.get() == Hud::Full>
                <div class="ps-prompt ps-glass">
                    <span>{sandbox.text(Label::StillNote)}</span>
                    <Button class="ps-chip" icon=icons::PLAY on_click=move || answer(Action::Intent(Intent::TogglePause))>
                        {sandbox.text(Label::Play)}
                    </Button>
                </div>
            </Show>
            <Show when=move || has_hints() && !holds_body.get()>
                <Hints />
            </Show>
        </div>
        // Done shows under every `hud`, or a field that fills the screen could not be scrolled.
        <Show when=move || touch_borrowed.get()>
            <div class="ps-done">
                <Button class="ps-chip" icon=icons::DONE on_click=move || answer(Action::ResumeScrolling)>
                    {sandbox.text(Label::Done)}
                </Button>
            </div>
        </Show>
    }
    .into_any()
}

/// CSS shows the hints that suit the device.
#[component]
fn Hints() -> impl IntoView {
    let sandbox = use_sandbox();
    let tool = use_status(|status| status.settings.tool);
    let stopped = use_status(Status::is_stopped);
    let owns_tab = use_status(|status| status.owns_tab);
    let touch = use_status(|status| status.touch);
    let tool_access = use_status(|status| status.tool_access);
    let has_wheel = move || tool_access.get() == ToolAccess::Choice;
    let for_tool = move || {
        let hint = sandbox.words(tool.get().row().hint);
        if stopped.get() { format!("{} · {hint}", sandbox.words(Label::PausedHint)) } else { hint }
    };
    let for_mouse = move || if owns_tab.get() { Label::TabHint } else { Label::WheelHint };
    let for_touch =
        move || if touch.get() == Touch::Scroll { Label::TapToPlay } else { Label::TouchHint };
    view! {
        <div class="ps-hint ps-glass">
            <span class="ps-for-tool"><LiveText text=for_tool /></span>
            <Show when=has_wheel>
                <span class="ps-with-mouse"><LiveText text=move || sandbox.words(for_mouse()) /></span>
            </Show>
            <span class="ps-with-mouse">{sandbox.text(Label::KeysHint)}</span>
            <Show when=move || has_wheel() || touch.get() == Touch::Scroll>
                <span class="ps-with-touch"><LiveText text=move || sandbox.words(for_touch()) /></span>
            </Show>
        </div>
    }
}
