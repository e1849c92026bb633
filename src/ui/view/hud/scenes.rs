//! The menu's scenes panel: presets, density, shape, saving and sharing, and Recent.

use leptos::html::Div;
use leptos::prelude::*;

use super::file_button::FileButton;
use super::recent::RecentButtons;
use super::word_box::WordInput;
use crate::config::scene::{Preset, Scene};
use crate::engine::sim::CLASSIC_LIMIT;
use crate::host::sandbox::{files, focus, sharing};
use crate::tables::icons;
use crate::tables::labels::Label;
use crate::toy::Action;
use crate::ui::view::button::Button;
use crate::ui::view::context::{SandboxContext, use_sandbox, use_status};

const MILLION: usize = 1_000_000;
/// In ascending order.
const DENSE_COUNTS: [usize; 4] = [30_000, 100_000, 250_000, MILLION];

#[component]
pub fn Scenes(node_ref: NodeRef<Div>) -> impl IntoView {
    let sandbox = use_sandbox();
    let ceiling = use_status(|status| status.ceiling);
    let locked = use_status(|status| status.locked);
    // A preset with fewer particles than it needs would not look as its name suggests.
    let presets = move || {
        Preset::ALL
            .iter()
            .copied()
            .filter(move |&preset| Scene::from(preset).particles <= Some(ceiling.get()))
    };
    let offers_density = move || ceiling.get() >= DENSE_COUNTS[0];
    view! {
        <div node_ref=node_ref class="ps-scenes" tabindex="-1">
            <Show when=move || !locked.get()>
                <Section class="ps-presets" title=Label::Scenes>
                    <For each=presets key=|&preset| preset let:preset>
                        <PresetButton preset />
                    </For>
                </Section>
            </Show>
            <Show when=offers_density>
                <Section class="ps-densities" title=Label::Density>
                    <DensityButtons />
                </Section>
            </Show>
            <Show when=move || !locked.get()>
                <Section class="ps-shape" title=Label::Shape>
                    <WordInput />
                    <FileButton label=Label::OpenPicture icon=icons::PICTURE accept="image/*" open=files::open_picture />
                    <PictureRow panel_ref=node_ref />
                </Section>
            </Show>
            <Section class="ps-keeping" title=Label::Arrangement>
                <SaveAndShareButtons />
            </Section>
            <Show when=move || !locked.get() && !sandbox.recent.read().is_empty()>
                <Section class="ps-recent" title=Label::Recent>
                    <RecentButtons panel_ref=node_ref />
                </Section>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
fn Section(class: &'static str, title: Label, children: Children) -> impl IntoView {
    let title = use_sandbox().text(title);
    view! {
        <div class=class role="group" aria-label=title>
            <div class="ps-title" aria-hidden="true">{title}</div>
            {children()}
        </div>
    }
}

#[component]
fn PictureRow(panel_ref: NodeRef<Div>) -> impl IntoView {
    let (sandbox, has_picture) = (use_sandbox(), use_status(|status| status.has_picture));
    let remove = move || {
        // This button disappears with the picture, so move the focus to the panel first.
        if let Some(panel) = panel_ref.get_untracked() {
            focus(&panel);
        }
        sandbox.act(Action::RemovePicture);
    };
    view! {
        <Show when=move || has_picture.get()>
            <Button class="ps-chip ps-whole-row" icon=icons::CLEAR on_click=remove>{sandbox.text(Label::RemovePicture)}</Button>
            <div class="ps-note ps-whole-row">{sandbox.text(Label::PictureNotKept)}</div>
        </Show>
    }
}

#[component]
fn PresetButton(preset: Preset) -> impl IntoView {
    let sandbox = use_sandbox();
    view! {
        <Button class="ps-chip" on_click=move || sandbox.act(Action::Load(preset.into()))>
            {sandbox.text(preset.row().label)}
        </Button>
    }
}

#[component]
fn DensityButtons() -> impl IntoView {
    let sandbox = use_sandbox();
    let chosen_count = use_status(|status| status.chosen_count);
    let ceiling = use_status(|status| status.ceiling);
    let is_classic = move || chosen_count.get() <= Some(CLASSIC_LIMIT);
    let offered = move || DENSE_COUNTS.into_iter().filter(move |&count| count <= ceiling.get());
    view! {
        <Button class="ps-chip" pressed=is_classic on_click=move || sandbox.act(Action::SetCount(None))>
            {sandbox.text(Label::Classic)}
        </Button>
        <For each=offered key=|&count| count let:count>
            <Button
                class="ps-chip"
                pressed=move || chosen_count.get() == Some(count)
                on_click=move || sandbox.act(Action::SetCount(Some(count)))
            >
                {move || short_count(count, sandbox)}
            </Button>
        </For>
    }
}

/// Such as "250k".
pub fn short_count(count: usize, sandbox: SandboxContext) -> String {
    match count {
        MILLION.. => sandbox.words_with(Label::Millions, &(count / MILLION).into()),
        _ => sandbox.words_with(Label::Thousands, &(count / 1_000).into()),
    }
}

#[component]
fn SaveAndShareButtons() -> impl IntoView {
    let sandbox = use_sandbox();
    let can_share = use_status(|status| status.can_share);
    let locked = use_status(|status| status.locked);
    view! {
        <Button class="ps-chip" icon=icons::SAVE on_click=move || sandbox.with_session(files::save_scene)>
            {sandbox.text(Label::SaveScene)}
        </Button>
        <Show when=move || !locked.get()>
            <FileButton label=Label::OpenScene icon=icons::OPEN accept=".json,.txt" open=files::open_scene />
        </Show>
        <Button class="ps-chip" icon=icons::PICTURE on_click=move || sandbox.with_session(files::save_png)>
            {sandbox.text(Label::SaveImage)}
        </Button>
        <Show when=move || can_share.get()>
            <Button class="ps-chip" icon=icons::LINK on_click=move || sandbox.with_session(sharing::copy_link)>
                {sandbox.text(Label::CopyLink)}
            </Button>
        </Show>
    }
}
