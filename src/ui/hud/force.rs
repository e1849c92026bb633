use leptos::prelude::*;

use crate::labels::Label;
use crate::model::Action;
use crate::sim::FORCE_RANGE;
use crate::text::{parse_number, rounded};
use crate::ui::context::{Ui, text};
use crate::ui::springs::set_number;

#[component]
pub fn ForceSlider(ui: Ui) -> impl IntoView {
    let (least, most) = (*FORCE_RANGE.start(), *FORCE_RANGE.end());
    let node = NodeRef::new();
    ui.restyle(node, |style, status| {
        set_number(
            style,
            "--_share",
            (status.force - FORCE_RANGE.start()) / (FORCE_RANGE.end() - FORCE_RANGE.start()),
        );
    });
    let value = move || rounded(ui.status().force, 2).to_string();
    let on_input = move |event| {
        if let Some(force) = parse_number(&event_target_value(&event)) {
            ui.act(Action::SetForce(force as f32));
        }
    };
    view! {
        <div node_ref=node class="ps-force">
            <span aria-hidden="true">{ui.label(Label::Force)}</span>
            <input
                type="range"
                aria-label=ui.label(Label::Force)
                min=least
                max=most
                step="0.1"
                // The attribute is for a server's markup, and the property for ever after.
                value=untrack(value)
                prop:value=text(value)
                on:input:capture=on_input
            />
            <span class="ps-value" aria-hidden="true">{text(move || value() + "×")}</span>
        </div>
    }
    .into_any()
}
