//! A sandbox inside a `Suspend` that refetches, with one handle from outside that and one from inside.

mod field;

use leptos::prelude::*;
use particle_sandbox::{ParticleSandbox, SandboxHandle, ToolDock};

fn main() {
    console_error_panic_hook::set_once();
    if location().search().is_ok_and(|query| query == "?field") {
        mount_to_body(field::App);
    } else {
        mount_to_body(App);
    }
}

#[component]
fn App() -> impl IntoView {
    let (asked, saved) = (RwSignal::new(1), RwSignal::new(String::new()));
    let round = LocalResource::new(move || std::future::ready(asked.get()));
    let outer = SandboxHandle::new();
    view! {
        <button on:click=move |_| *asked.write() += 1>"Refetch"</button>
        <Transition>
            {move || Suspend::new(async move { view! { <Page round=round.await outer saved /> } })}
        </Transition>
        <output>{saved}</output>
        <ToolDock handle=outer class="dock" />
    }
}

#[component]
fn Page(round: u32, outer: SandboxHandle, saved: RwSignal<String>) -> impl IntoView {
    let inner = SandboxHandle::new();
    on_cleanup(move || {
        let scene =
            inner.export_scene().map_or_else(|error| error.to_string(), |scene| scene.to_string());
        saved.set(format!("{round}: {scene}"));
    });
    view! {
        <p>"Round " {round} ": " {inner.is_mounted()} ", " {outer.is_mounted()}</p>
        <Show when=|| true>
            <ParticleSandbox handle=inner attr:class="mine" />
        </Show>
        <ParticleSandbox handle=outer />
    }
}
