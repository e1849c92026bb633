//! A page that uses only the field. The benchmarks weigh it against `bare`.

use leptos::prelude::*;
use particle_sandbox::ParticleField;

fn main() {
    let clicks = RwSignal::new(0);
    mount_to_body(move || {
        view! {
            <h1>"A page"</h1>
            <button on:click=move |_| *clicks.write() += 1>"Clicks: " {clicks}</button>
            <ParticleField />
        }
    });
}
