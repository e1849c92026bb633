//! Checks itself as it runs: a wrong result panics, and "done" never shows.

mod live;
#[macro_use]
mod values;
mod second;
mod third;

use leptos::prelude::*;
use leptos::task::spawn_local;

fn main() {
    console_error_panic_hook::set_once();
    if window().location().search().as_deref() == Ok("?474d6ba") {
        return mount_to_body(second::Host);
    }
    if window().location().search().as_deref() == Ok("?e834d77") {
        return mount_to_body(third::Host);
    }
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
