//! An example page that hides the sandbox's HUD, and builds its own controls from two-way signals
//! and a `SandboxHandle`.

use leptos::prelude::*;
use particle_sandbox::{
    BodyKind, BodyStats, Error, Hud, Palette, ParticleSandbox, Preset, SandboxHandle, Theme, Tool,
};

/// A custom theme, made from a name, a background, an accent and the particles' colours.
const BRAND: Theme = Theme::Custom(Palette::new(
    "brand",
    0x101820,
    0xffd166,
    [0x06d6a0, 0x118ab2, 0xef476f, 0xffd166],
));

/// A sandbox with no built-in HUD, operated by the page's own buttons and checkboxes.
#[component]
pub fn OwnHud() -> impl IntoView {
    let handle = SandboxHandle::new();
    let tool = RwSignal::new(Tool::Vortex);
    let theme = RwSignal::new(BRAND);
    let force = RwSignal::new(1.5_f32);
    let paused = RwSignal::new(false);
    let muted = RwSignal::new(false);
    let shown = RwSignal::new(true);
    let message = RwSignal::new(String::new());

    let report = move |outcome: Result<(), Error>| {
        if let Err(error) = outcome {
            message.set(error.to_string());
        }
    };
    // A callback may safely call the handle's methods, or even unmount the sandbox.
    let on_tool_change = move |picked| match picked {
        Tool::Spawn => report(handle.clear_bodies()),
        Tool::Erase => shown.set(false),
        _ => {}
    };
    let on_body_change =
        move |bodies: Vec<BodyStats>| message.set(format!("Bodies: {}", bodies.len()));
    let tool_button = |&choice: &Tool| {
        view! {
            <button aria-pressed=move || (tool.get() == choice).to_string() on:click=move |_| tool.set(choice)>
                {choice.name()}
            </button>
        }
    };

    view! {
        <div class="controls">{Tool::ALL.iter().map(tool_button).collect_view()}</div>
        <div class="controls">
            <label><input type="checkbox" bind:checked=paused />"Paused"</label>
            <label><input type="checkbox" bind:checked=muted />"Muted"</label>
            <label><input type="checkbox" bind:checked=shown />"Shown"</label>
            <button on:click=move |_| *force.write() += 0.5>"Stronger"</button>
            <button on:click=move |_| report(handle.add_body(BodyKind::Singularity, 300.0, 200.0).map(drop))>"Black hole"</button>
            <button on:click=move |_| report(handle.load_scene(Preset::Garden))>"Garden"</button>
        </div>
        <Show when=move || shown.get()>
            <ParticleSandbox handle hud=Hud::None particles=800 tool theme force paused muted on_tool_change on_body_change />
        </Show>
        <p>
            <output aria-label="Stats">
                {handle.particle_count()} " particles, " {handle.body_count()} " bodies, force " {handle.force()} ", theme "
                {move || theme.get().name()}
            </output>
        </p>
        <p><output aria-label="News">{message}</output></p>
    }
}
