//! A page whose own content turns to dust and back.

use leptos::prelude::*;
use leptos::task::spawn_local;
use particle_sandbox::{EffectHandle, Enter, Input, ParticleEffect};

#[component]
pub fn News() -> impl IntoView {
    let (is_revealed, stars) = (RwSignal::new(false), RwSignal::new(41));
    view! {
        <article>
            <ParticleEffect enter=Enter::Visible><h1>"Tonight's sky"</h1></ParticleEffect>
            <Notice />
            <ParticleEffect morph=true><h2>{stars} " shooting stars"</h2></ParticleEffect>
            <button on:click=move |_| *stars.write() += 1>"I saw one"</button>
            <label><input type="checkbox" bind:checked=is_revealed />"Reveal the brightest star"</label>
            <ParticleEffect shown=is_revealed><h2>"Sirius"</h2></ParticleEffect>
        </article>
    }
}

/// It leaves the page once its dust has gone.
#[component]
fn Notice() -> impl IntoView {
    let (handle, is_there) = (EffectHandle::new(), RwSignal::new(true));
    let dismiss = move |_| {
        spawn_local(async move {
            _ = handle.dissolve().await;
            is_there.try_set(false);
        });
    };
    view! {
        <Show when=move || is_there.get()>
            <ParticleEffect handle input=Input::None>
                <p>"The dome is closed on Monday. " <button on:click=dismiss>"Dismiss"</button></p>
            </ParticleEffect>
        </Show>
    }
}
