//! A field that comes and goes, with a bound signal, callbacks and a handle that outlives it.

use leptos::prelude::*;
use particle_sandbox::{BodyKind, FieldHandle, ParticleField};

#[component]
pub fn App() -> impl IntoView {
    let (shown, paused, word) =
        (RwSignal::new(true), RwSignal::new(false), RwSignal::new(String::new()));
    let (handle, formed, answer) =
        (FieldHandle::new(), RwSignal::new(0), RwSignal::new(String::new()));
    let ask = move |_| {
        let counts =
            handle.stats().map(|stats| format!("{} and {}", stats.particles, stats.bodies.len()));
        answer.set(counts.unwrap_or_else(|error| error.to_string()));
    };
    view! {
        <label><input type="checkbox" bind:checked=shown />"Shown"</label>
        <label><input type="checkbox" bind:checked=paused />"Paused"</label>
        <label><input bind:value=word />"Word"</label>
        <button on:click=ask>"Ask"</button>
        <output>{answer}</output>
        <p>"Formed: " {formed}</p>
        <Show when=move || shown.get()>
            <ParticleField
                handle
                paused
                particles=4_000
                shape_text=word
                on_ready=move |()| _ = handle.add_body(BodyKind::Repulsor, 30.0, 30.0)
                on_shape_formed=move |()| *formed.write() += 1
            />
        </Show>
    }
}
