//! The panel of presets, densities, and ways to keep and share an arrangement.

use leptos::html::{Div, Input};
use leptos::prelude::*;

use super::Button;
use crate::input::Command;
use crate::labels::Label;
use crate::model::Action;
use crate::runtime::Session;
use crate::scene::Preset;
use crate::sim::CLASSIC_LIMIT;
use crate::ui::context::{MaybeText, Ui, flag, text};
use crate::ui::icons;

const DENSE_COUNTS: [usize; 3] = [30_000, 100_000, 250_000];

#[component]
pub fn Scenes(ui: Ui, node: NodeRef<Div>) -> impl IntoView {
    let preset = |&preset: &Preset| {
        Button::new(ui.label(preset.row().label), move || ui.act(Action::LoadPreset(preset)))
            .view("ps-chip")
    };
    let presets = Preset::ALL.iter().map(preset).collect();
    let never = || flag(|| false);
    let sections = vec![
        section(ui, "ps-presets", Label::Scenes, never(), presets),
        section(
            ui,
            "ps-densities",
            Label::Density,
            flag(move || ui.status().ceiling < DENSE_COUNTS[0]),
            densities(ui),
        ),
        section(ui, "ps-keeping", Label::Arrangement, never(), keeping(ui)),
    ];
    view! { <div node_ref=node class="ps-scenes" tabindex="-1">{sections}</div> }.into_any()
}

fn section(
    ui: Ui,
    class: &'static str,
    title: Label,
    hidden: MaybeText,
    controls: Vec<AnyView>,
) -> AnyView {
    view! {
        <div class=class role="group" aria-label=ui.label(title) hidden=hidden>
            <div class="ps-title" aria-hidden="true">{ui.label(title)}</div>
            {controls}
        </div>
    }
    .into_any()
}

fn only_while(shown: impl Fn() -> bool + Send + 'static, control: AnyView) -> AnyView {
    wrapped(flag(move || !shown()), control)
}

fn wrapped(hidden: MaybeText, control: AnyView) -> AnyView {
    view! { <div class="ps-contents" hidden=hidden>{control}</div> }.into_any()
}

fn densities(ui: Ui) -> Vec<AnyView> {
    let set = move |count| move || ui.act(Action::SetCount(count));
    let classic = Button::new(ui.label(Label::Classic), set(None))
        .pressed(move || ui.status().asked_count <= Some(CLASSIC_LIMIT));
    let dense = DENSE_COUNTS.map(|count| {
        let button = Button::new(
            text(move || ui.words(Label::Thousands, &(count / 1_000).into())),
            set(Some(count)),
        )
        .pressed(move || ui.status().asked_count == Some(count));
        only_while(move || count <= ui.status().ceiling, button.view("ps-chip"))
    });
    [classic.view("ps-chip")].into_iter().chain(dense).collect()
}

fn keeping(ui: Ui) -> Vec<AnyView> {
    let command = move |label, command| Button::new(ui.label(label), move || ui.command(command));
    let errand =
        move |label, run: fn(&Session)| Button::new(ui.label(label), move || ui.with_session(run));
    let picker = NodeRef::<Input>::new();
    let pick = move || _ = picker.get_untracked().inspect(|picker| picker.click());
    let on_pick = move |_| {
        let Some(picker) = picker.get_untracked() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            ui.with_session(|session| session.open_scene(file.into()));
        }
        // Or picking the same file again would be no change.
        picker.set_value("");
    };
    vec![
        command(Label::Undo, Command::Undo).icon(icons::UNDO).disabled(move || !ui.status().can_undo).view("ps-chip"),
        command(Label::Redo, Command::Redo).icon(icons::REDO).disabled(move || !ui.status().can_redo).view("ps-chip"),
        errand(Label::SaveScene, Session::save_scene).icon(icons::SAVE).view("ps-chip"),
        Button::new(ui.label(Label::OpenScene), pick).icon(icons::OPEN).view("ps-chip"),
        errand(Label::SaveImage, Session::save_picture).icon(icons::PICTURE).view("ps-chip"),
        only_while(move || ui.status().can_share, errand(Label::CopyLink, Session::copy_link).icon(icons::LINK).view("ps-chip")),
        view! { <input node_ref=picker type="file" accept=".json,.txt" hidden on:change:capture=on_pick /> }.into_any(),
    ]
}
