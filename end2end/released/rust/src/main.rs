//! Checks itself as it runs: a wrong result panics, and "done" never shows.

mod live;
mod values;

use leptos::prelude::*;
use leptos::task::spawn_local;

fn main() {
    console_error_panic_hook::set_once();
    values::check();
    mount_to_body(|| {
        let (host, done) = (live::Host::new(), RwSignal::new(false));
        let run = move || {
            spawn_local(async move {
                host.check().await;
                done.set(true);
            });
        };
        view! {
            {host.view(run)}
            <output>{move || if done.get() { "done" } else { "running" }}</output>
        }
    });
}
