//! After `scripts/build-hosts`, run `target/hosts/server-example 127.0.0.1:3000 target/hosts/example`.

use axum::Router;
use axum::http::header;
use axum::routing::get;
use example_site::App;
use leptos::prelude::*;
use leptos_axum::{LeptosRoutes, generate_route_list};
use tower_http::services::ServeDir;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, address, folder] = &arguments[..] else {
        return Err("give the address to listen on, and the folder with the site's wasm".into());
    };
    let options = LeptosOptions::builder().output_name("site").build();
    let page = options.clone();
    let site = Router::new()
        .leptos_routes(&options, generate_route_list(App), move || shell(page.clone()))
        .route(
            "/site.css",
            get(([(header::CONTENT_TYPE, "text/css")], include_str!("../site.css"))),
        )
        .nest_service("/pkg", ServeDir::new(folder))
        .with_state(options);
    Ok(axum::serve(tokio::net::TcpListener::bind(address).await?, site).await?)
}

fn shell(options: LeptosOptions) -> impl IntoView {
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>"Perihelion"</title>
                <link rel="icon" href="data:," />
                <link rel="stylesheet" href="/site.css" />
                <HydrationScripts options />
            </head>
            <body>
                <App />
            </body>
        </html>
    }
}
