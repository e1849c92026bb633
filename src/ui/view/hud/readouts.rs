//! The HUD's counters. They are not in a live region, so a screen reader reads them only on
//! request.

use leptos::prelude::*;

use crate::tables::labels::Label;
use crate::ui::view::context::use_sandbox;
use crate::ui::view::live_text::LiveText;

/// Shows the number of particles.
#[component]
pub fn ParticleCount() -> impl IntoView {
    let particles = use_sandbox().handle.particle_count();
    view! {
        <div class="ps-count">
            <Readout name="particles" value=move || particles.get() as u64 unit=Label::Particles one=Label::OneParticle />
        </div>
    }
}

/// Shows the number of black holes and bubbles, the number of particles that black holes have
/// consumed, and the frame rate.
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

/// Shows one number followed by its unit.
#[component]
fn Readout(
    /// The value of `data-readout`, by which hosts and tests find the number.
    name: &'static str,
    /// The number to show.
    #[prop(into)]
    value: Signal<u64>,
    /// The word that follows the number, such as "particles".
    unit: Label,
    /// The singular unit to show when the value is 1, if that differs from `unit`.
    #[prop(optional)]
    one: Option<Label>,
) -> impl IntoView {
    let sandbox = use_sandbox();
    let unit = Memo::new(move |_| match one {
        Some(singular) if value.get() == 1 => singular,
        _ => unit,
    });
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

/// Splits `number` into the digits of its millions, its thousands and the rest. CSS puts space
/// between the groups, so the text itself stays a plain number.
fn digit_groups(number: u64) -> [String; 3] {
    let mut digits = number.to_string();
    let rest = digits.split_off(digits.len().saturating_sub(3));
    let thousands = digits.split_off(digits.len().saturating_sub(3));
    [digits, thousands, rest]
}
