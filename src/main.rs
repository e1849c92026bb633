//! The entry point of the standalone page, a client-side app that shows one full-window sandbox.

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};
use particle_sandbox::{Page, SandboxHandle};

const TITLE: &str = "Particle Sandbox";
const DESCRIPTION: &str = "Pull, spin and freeze a field of light, and drop black holes into it.";

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    provide_meta_context();
    let handle = SandboxHandle::new();
    let theme = handle.theme();
    view! {
        <Title text=TITLE />
        <Meta name="description" content=DESCRIPTION />
        <Meta property="og:title" content=TITLE />
        <Meta property="og:description" content=DESCRIPTION />
        <Meta name="theme-color" content=move || format!("#{:06x}", theme.get().background()) />
        <main>
            <h1>{TITLE}</h1>
            <Page handle />
        </main>
    }
}
