//! On-screen guidance: what the tool does, why the field is still, and how to scroll again.

use leptos::prelude::*;

use super::featured::FeaturedPresets;
use super::measure_after;
use crate::config::scene::Preset;
use crate::engine::sim::MAX_PARTICLES;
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
    let features_presets = use_status(|status| {
        let has_room = status.ceiling == MAX_PARTICLES && !status.locked;
        let has_begun = status.has_used_field || status.can_undo || status.can_redo;
        let would_cover_work = has_begun || status.shape.is_some() || status.chosen_count.is_some();
        status.standalone && status.hud == Hud::Full && has_room && !would_cover_work
    });
    let has_hints = move || {
        hud.get() == Hud::Full
            && input.get() == Input::Full
            && tool_access.get() != ToolAccess::None
    };
    // The note stands on the presets and the hints.
    measure_after(move || _ = held_still.get().then(|| (features_presets.get(), holds_body.get())));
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
            <Show when=move || features_presets.get()>
                <FeaturedPresets on_pick=move |preset: Preset| answer(Action::Load(preset.into())) />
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
    let (hint, uses_keys) = (use_status(tool_hint), use_status(|status| status.uses_keys));
    let stopped = use_status(Status::is_stopped);
    let owns_tab = use_status(|status| status.owns_tab);
    let touch = use_status(|status| status.touch);
    let tool_access = use_status(|status| status.tool_access);
    let has_wheel = move || tool_access.get() == ToolAccess::Choice;
    let for_tool = move || {
        let parts = stopped.get().then_some(Label::PausedHint).into_iter().chain(hint.get());
        parts.map(|label| sandbox.words(label)).collect::<Vec<_>>().join(" · ")
    };
    let for_mouse = move || match (uses_keys.get(), owns_tab.get()) {
        (true, _) => Label::WheelKeyHint,
        (false, true) => Label::TabHint,
        (false, false) => Label::WheelHint,
    };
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

/// `None` if the tool can do nothing, as a force cannot while the field is stopped.
fn tool_hint(status: &Status) -> Option<Label> {
    let tool = status.settings.tool;
    if status.is_stopped() && tool.acts_on_hover() {
        None
    } else if status.uses_keys {
        Some(Label::ArrowsHint)
    } else if status.fluid && tool.follows_the_force_slider() {
        Some(Label::StirHint)
    } else {
        Some(tool.row().hint)
    }
}
