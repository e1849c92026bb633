//! The site of an imaginary observatory. Its colours are CSS variables, which the fields follow.

mod article;
mod lab;
mod news;
mod slider;

use leptos::prelude::*;
use leptos_router::components::{A, Route, Router, Routes};
use leptos_router::path;
use particle_sandbox::{ParticleField, Tool};

const BRAND: &str = "var(--brand), var(--second)";

#[component]
pub fn App() -> impl IntoView {
    view! {
        <Router>
            <nav>
                <A href="/">"Perihelion"</A>
                <A href="/lab">"Lab"</A>
                <A href="/article">"How orbits decay"</A>
                <A href="/news">"News"</A>
            </nav>
            <main>
                <Routes fallback=|| "There is no such page.">
                    <Route path=path!("/") view=Hero />
                    <Route path=path!("/lab") view=lab::Lab />
                    <Route path=path!("/article") view=article::Article />
                    <Route path=path!("/news") view=news::News />
                </Routes>
            </main>
        </Router>
    }
}

#[component]
fn Hero() -> impl IntoView {
    view! {
        <header class="hero">
            <ParticleField
                class="backdrop"
                shape_from=".hero > h1"
                tool=Tool::Repel
                wind=(30, -6)
            />
            <h1><em>"Gravity,"</em> " at your fingertips"</h1>
            <p>"Lessons and experiments from an observatory that never closes."</p>
        </header>
    }
}

/// Where the browser starts.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_body(App);
}
