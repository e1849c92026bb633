//! The row of presets on the standalone page's first screen.

use leptos::prelude::*;

use crate::config::scene::Preset;
use crate::tables::labels::Label;
use crate::ui::view::button::Button;
use crate::ui::view::context::use_sandbox;

/// `scripts/capture` photographs these for `public/thumbnails`.
const FEATURED: [Preset; 4] = [Preset::Marble, Preset::Galaxy, Preset::Nebula, Preset::Inkwell];

#[component]
pub fn FeaturedPresets(#[prop(into)] on_pick: Callback<Preset>) -> impl IntoView {
    let sandbox = use_sandbox();
    let button = move |preset: Preset| {
        view! {
            <Button class="ps-chip" on_click=move || on_pick.run(preset)>
                <img src=format!("thumbnails/{}.jpg", preset.name()) alt="" draggable="false" />
                {sandbox.text(preset.row().label)}
            </Button>
        }
    };
    view! {
        <div class="ps-featured" role="group" aria-label=sandbox.text(Label::Featured)>{FEATURED.into_iter().map(button).collect_view()}</div>
    }
    .into_any()
}
