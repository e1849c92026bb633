//! Usage: `server ADDRESS FOLDER`, where the folder has the site's wasm.
//!
//! Every page has a strict CSP. `/` has the sandbox's CSS inline, under the request's nonce, and
//! `/linked` has it as a file. `/several` has three sandboxes and no script.

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::routing::get;
use axum_host::App;
use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos_axum::{ResponseOptions, render_app_to_stream};
use particle_sandbox::{Palette, ParticleSandbox, Theme};
use tower_http::services::ServeDir;

#[tokio::main(worker_threads = 4)]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, address, folder] = &arguments[..] else {
        return Err("usage: server ADDRESS FOLDER".into());
    };
    // A panic on any thread ends the server, where it would otherwise only end one request.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        std::process::exit(1);
    }));
    any_spawner::Executor::init_tokio()?;
    let stylesheet =
        || async { ([(header::CONTENT_TYPE, "text/css")], particle_sandbox::STYLESHEET) };
    let site = Router::new()
        .route("/", get(render_app_to_stream(|| shell(true))))
        .route("/linked", get(render_app_to_stream(|| shell(false))))
        .route("/several", get(render_app_to_stream(several)))
        .route("/particle-sandbox.css", get(stylesheet))
        .route("/favicon.ico", get(StatusCode::NO_CONTENT))
        .nest_service("/pkg", ServeDir::new(folder));
    Ok(axum::serve(tokio::net::TcpListener::bind(address).await?, site).await?)
}

fn shell(inline_styles: bool) -> impl IntoView {
    let nonce = use_nonce().map(|nonce| format!("'nonce-{nonce}'")).unwrap_or_default();
    let style_nonce = if inline_styles { &nonce } else { "" };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {nonce}; style-src 'self' {style_nonce}"
    );
    if let Ok(policy) = HeaderValue::from_str(&policy) {
        expect_context::<ResponseOptions>().insert_header(header::CONTENT_SECURITY_POLICY, policy);
    }
    let options = LeptosOptions::builder().output_name("site").build();
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>"A server-rendered host"</title>
                {(!inline_styles).then(|| view! { <link rel="stylesheet" href="/particle-sandbox.css" /> })}
                <HydrationScripts options islands=cfg!(feature = "islands") />
            </head>
            <body>
                <App inline_styles />
            </body>
        </html>
    }
}

/// They share one stylesheet, and each has its own colours.
fn several() -> impl IntoView {
    let brand =
        |background| Theme::Custom(Palette::new("brand", background, 0xffd166, [0x06d6a0; 4]));
    view! {
        <main>
            <Suspense>{move || view! { <ParticleSandbox theme=brand(0x101820) /> }}</Suspense>
            <ParticleSandbox theme=brand(0x301020) />
            <ParticleSandbox attr:class="mine" />
        </main>
    }
}
