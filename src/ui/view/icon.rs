//! The SVG icon component.

use leptos::prelude::*;

/// `path` is SVG path data on a 24×24 grid.
#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="ps-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
