//! The HUD's counters. They are not a live region, so a screen reader reads them only on request.

use leptos::prelude::*;

use crate::tables::labels::Label;
use crate::tables::text::digit_groups;
use crate::ui::view::context::use_sandbox;
use crate::ui::view::live_text::LiveText;

#[component]
pub fn ParticleCount() -> impl IntoView {
    let particles = use_sandbox().handle.particle_count();
    view! {
        <div class="ps-count">
            <Readout name="particles" value=move || particles.get() as u64 unit=Label::Particles one=Label::OneParticle />
        </div>
    }
}

#[component]
pub fn Tallies() -> impl IntoView {
    let handle = use_sandbox().handle;
    let (bodies, fps) = (handle.body_count(), handle.fps());
    view! {
        <div class="ps-tallies">
            <Readout name="bodies" value=move || bodies.get() as u64 unit=Label::Bodies one=Label::OneBody />
            <Readout name="consumed" value=handle.consumed() unit=Label::Consumed />
            <Readout name="fps" value=move || u64::from(fps.get()) unit=Label::Fps />
        </div>
    }
}

/// Hosts and tests find the number by `name`. `one` is the singular of `unit`.
#[component]
fn Readout(
    name: &'static str,
    #[prop(into)] value: Signal<u64>,
    unit: Label,
    #[prop(optional)] one: Option<Label>,
) -> impl IntoView {
    let sandbox = use_sandbox();
    let unit = Memo::new(move |_| match one {
        Some(singular) if value.get() == 1 => singular,
        _ => unit,
    });
    // CSS spaces the groups, so the text stays a plain number.
    view! {
        <div class="ps-readout">
            <span data-readout=name>
                {[0, 1, 2].map(|nth| view! { <LiveText text=move || digit_groups(value.get())[nth].clone() /> })}
            </span>
            <LiveText text=move || sandbox.words(unit.get()) />
        </div>
    }
    .into_any()
}
