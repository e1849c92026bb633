//! The HUD's numbers. They are in no live region, so a screen reader reads them only on request.

use leptos::prelude::*;

use crate::labels::{Argument, Label};
use crate::runtime::Readouts;
use crate::ui::context::{Ui, text};

#[component]
pub fn Count(ui: Ui) -> impl IntoView {
    let count = readout(ui, "particles", [Label::OneParticle, Label::Particles], |readouts| {
        readouts.particles as u64
    });
    view! { <div class="ps-count">{count}</div> }.into_any()
}

#[component]
pub fn Tallies(ui: Ui) -> impl IntoView {
    let tallies = vec![
        readout(ui, "bodies", [Label::OneBody, Label::Bodies], |readouts| readouts.bodies as u64),
        readout(ui, "consumed", [Label::Consumed; 2], |readouts| readouts.consumed),
        readout(ui, "fps", [Label::Fps; 2], |readouts| readouts.fps.into()),
    ];
    view! { <div class="ps-tallies">{tallies}</div> }.into_any()
}

fn readout(
    ui: Ui,
    name: &'static str,
    [one, many]: [Label; 2],
    pick: fn(Readouts) -> u64,
) -> AnyView {
    let unit = move || ui.words(if pick(ui.readouts()) == 1 { one } else { many }, &Argument::None);
    view! {
        <div class="ps-readout">
            <span data-readout=name>{text(move || pick(ui.readouts()).to_string())}</span>
            <span>{text(unit)}</span>
        </div>
    }
    .into_any()
}
