//! An example of a client-side Leptos site with a router. Run it with `trunk serve --release` in
//! `examples/csr`.

mod own_hud;

use leptos::prelude::*;
use leptos_router::components::{A, Route, Router, Routes};
use leptos_router::path;
use own_hud::OwnHud;
use particle_sandbox::{Label, Labels, ParticleSandbox, Preset, Theme};

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(App);
}

/// The site's navigation and routes. Leaving a route unmounts its sandboxes.
#[component]
fn App() -> impl IntoView {
    view! {
        <Router>
            <nav>
                <A href="/">"Two sandboxes"</A>
                <A href="/own-hud">"Own HUD"</A>
                <A href="/about">"About"</A>
            </nav>
            <main>
                <Routes fallback=|| "There is no such page.">
                    <Route path=path!("/") view=Pair />
                    <Route path=path!("/own-hud") view=OwnHud />
                    <Route path=path!("/about") view=|| view! { <p>"This page has no sandbox."</p> } />
                </Routes>
            </main>
        </Router>
    }
}

/// A page with two independent sandboxes: one with the defaults, and one with a preset, a theme and
/// some French labels.
#[component]
fn Pair() -> impl IntoView {
    let french = Labels::default()
        .with(Label::Sandbox, "Bac à particules")
        .with(Label::Particles, "particules")
        .with(Label::CurrentTool, "Outil : {}")
        .with(Label::Attract, "Attirer");
    view! {
        <label>"Your name " <input type="text" /></label>
        <div class="pair">
            <ParticleSandbox />
            <ParticleSandbox scene=Preset::Binary theme=Theme::Ember labels=french class="rounded" />
        </div>
        <button>"After the sandboxes"</button>
    }
}
