//! `field-only`, without the field.

use leptos::prelude::*;

fn main() {
    let clicks = RwSignal::new(0);
    mount_to_body(move || {
        view! {
            <h1>"A page"</h1>
            <button on:click=move |_| *clicks.write() += 1>"Clicks: " {clicks}</button>
        }
    });
}
