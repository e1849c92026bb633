//! The HUD's numbers. They are in no live region, so a screen reader reads them only on request.

use leptos::prelude::*;

use crate::labels::Label;
use crate::ui::context::use_sandbox;

#[component]
pub fn Count() -> impl IntoView {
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

#[component]
fn Readout(
    name: &'static str,
    #[prop(into)] value: Signal<u64>,
    unit: Label,
    /// The unit for a value of 1, if that differs.
    #[prop(optional)]
    one: Option<Label>,
) -> impl IntoView {
    let sandbox = use_sandbox();
    let unit = Memo::new(move |_| one.filter(|_| value.get() == 1).unwrap_or(unit));
    view! {
        <div class="ps-readout">
            <span data-readout=name>{move || groups(value.get()).into_iter().map(|group| view! { <span>{group}</span> }).collect_view()}</span>
            <span>{move || sandbox.words(unit.get())}</span>
        </div>
    }
}

/// Digits in threes. CSS spaces them, so the text stays a plain number.
fn groups(number: u64) -> Vec<String> {
    let digits: Vec<char> = number.to_string().chars().collect();
    digits.rchunks(3).rev().map(String::from_iter).collect()
}
