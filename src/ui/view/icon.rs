//! The SVG icon component.

use leptos::prelude::*;

/// A decorative icon. `path` is SVG path data on a 24×24 grid, from [`icons`](crate::tables::icons) or from
/// a tool's row.
#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="ps-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
