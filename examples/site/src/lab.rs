//! A page with a HUD of its own, made of the sandbox's parts. It keeps what the visitor builds.

use leptos::prelude::*;
use particle_sandbox::{
    ForceSlider, Hud, MuteButton, ParticleSandbox, PauseButton, Preset, Readouts, SandboxHandle,
    Theme, ThemeControl, Tool, ToolDock,
};

use crate::BRAND;
use crate::slider::Slider;

#[component]
pub fn Lab() -> impl IntoView {
    let (handle, size) = (SandboxHandle::new(), RwSignal::new(1.0));
    let note = RwSignal::new(String::new());
    view! {
        <h1>"The lab"</h1>
        <div class="lab">
            <ParticleSandbox
                handle
                hud=Hud::None
                colors=BRAND
                themes=[Theme::Silver]
                tools=[Tool::Vortex, Tool::Attract, Tool::Singularity]
                default_scene=Preset::Binary
                remember="lab"
                particle_size=size
                shape_text=note
            >
                <ToolDock />
                <input class="note" aria-label="A word to form" placeholder="A word to form" bind:value=note />
            </ParticleSandbox>
            <aside>
                <ForceSlider handle />
                <ThemeControl handle />
                <div><PauseButton handle /> " " <MuteButton handle /></div>
                <Readouts handle />
                <Slider label="Particle size" value=size min=0.5 max=3.0 />
                <button on:click=move |_| _ = handle.reset()>"Start over"</button>
            </aside>
        </div>
    }
}
