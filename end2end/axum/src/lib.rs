//! The site's one page, shared by the server and the browser.

use leptos::prelude::*;
use particle_sandbox::{BodyKind, ParticleSandbox, SandboxHandle, Theme};

/// `inline_styles` is off where the server links to the stylesheet instead.
#[component]
pub fn App(inline_styles: bool) -> impl IntoView {
    let greeting = Resource::new(|| (), |()| greeting());
    view! {
        <main>
            <h1>"Rendered on a server"</h1>
            <Suspense fallback=|| "Waiting…">
                <p>{move || greeting.get()}</p>
            </Suspense>
            <Toy inline_styles />
        </main>
    }
}

/// Takes a moment, as a database would, so that the render moves between the server's threads.
async fn greeting() -> String {
    #[cfg(feature = "ssr")]
    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    "Hello from a resource.".to_owned()
}

#[cfg_attr(feature = "islands", island)]
#[cfg_attr(not(feature = "islands"), component)]
fn Toy(inline_styles: bool) -> impl IntoView {
    let handle = SandboxHandle::new();
    let early = handle.reset().err().map(|error| error.to_string());
    view! {
        <ParticleSandbox handle theme=Theme::Orchid inline_styles />
        <button on:click=move |_| _ = handle.add_body(BodyKind::Repulsor, 200.0, 200.0)>"Add a bubble"</button>
        <p>"Before mount: " {early}</p>
        <p>"Mounted: " {handle.is_mounted()}</p>
    }
}

/// Where the browser starts.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    #[cfg(feature = "islands")]
    leptos::mount::hydrate_islands();
    #[cfg(not(feature = "islands"))]
    leptos::mount::hydrate_body(|| view! { <App inline_styles=true /> });
}
