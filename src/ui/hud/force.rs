use leptos::prelude::*;

use crate::labels::Label;
use crate::model::Action;
use crate::sim::FORCE_RANGE;
use crate::text::rounded;
use crate::ui::context::{use_sandbox, use_state};
use crate::ui::styling::use_style;

#[component]
pub fn ForceSlider() -> impl IntoView {
    let (sandbox, force) = (use_sandbox(), use_state().force);
    let (least, most) = FORCE_RANGE.into_inner();
    let value = move || rounded(force.get(), 2).to_string();
    let on_input = move |event| {
        if let Ok(force) = event_target_value(&event).parse() {
            sandbox.act(Action::SetForce(force));
        }
    };
    view! {
        <div class="ps-force" style=("--_share", use_style(move || (force.get() - least) / (most - least)))>
            <span aria-hidden="true">{sandbox.text(Label::Force)}</span>
            <input
                type="range"
                aria-label=sandbox.text(Label::Force)
                min=least
                max=most
                step="0.1"
                // The attribute is for a server's markup, and the property for ever after.
                value=untrack(value)
                prop:value=value
                on:input:capture=on_input
            />
            <span class="ps-value" aria-hidden="true">{move || value() + "×"}</span>
        </div>
    }
}
