use js_sys::Reflect;
use leptos::prelude::*;
use web_sys::UrlSearchParams;

use super::api::Api;
use crate::labels::Labels;
use crate::options::{OPTION_NAMES, Options, Touch};
use crate::runtime::{Change, warn};
use crate::ui::{Sandbox, SandboxHandle};

/// The sandbox as a whole page: its options come from the query, and it may use its own URL.
#[component]
pub fn Page(handle: SandboxHandle) -> impl IntoView {
    let on_change = Callback::new(move |change| {
        if matches!(change, Change::Ready) {
            _ = Reflect::set(&window(), &"particleSandbox".into(), &Api::from(handle).into());
        }
    });
    let (options, labels) =
        (Signal::stored(options_from_query()), Signal::stored(Labels::default()));
    view! { <Sandbox options labels handle on_change /> }
}

fn options_from_query() -> Options {
    let remember = Some("page".to_owned());
    let mut options = Options {
        standalone: true,
        autofocus: true,
        touch: Touch::Draw,
        remember,
        ..Options::default()
    };
    let query =
        window().location().search().and_then(|query| UrlSearchParams::new_with_str(&query)).ok();
    for name in OPTION_NAMES {
        if let Some(text) = query.as_ref().and_then(|query| query.get(name)) {
            options.set(name, Some(&text)).iter().for_each(|warning| warn(warning));
        }
    }
    options
}
