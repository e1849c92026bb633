use leptos::prelude::*;

#[component]
pub fn Slider(label: &'static str, value: RwSignal<f32>, min: f32, max: f32) -> impl IntoView {
    let on_input = move |event| value.set(event_target_value(&event).parse().unwrap_or(min));
    view! {
        <label>
            {label}
            <input type="range" min=min max=max step="0.05" value=value.get_untracked() on:input=on_input />
        </label>
    }
}
