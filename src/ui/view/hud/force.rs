//! The HUD's Force slider.

use leptos::prelude::*;

use crate::engine::sim::FORCE_RANGE;
use crate::tables::labels::Label;
use crate::toy::Action;
use crate::ui::view::context::{use_sandbox, use_status};
use crate::ui::view::slider::Slider;

#[component]
pub fn Force() -> impl IntoView {
    let sandbox = use_sandbox();
    let on_input = move |force| sandbox.act(Action::SetForce(force));
    view! { <Slider label=Label::Force range=FORCE_RANGE value=use_status(|status| status.settings.force) on_input /> }
}
