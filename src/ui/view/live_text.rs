//! Changing text that keeps updating on a translated page.

use leptos::html::Span;
use leptos::prelude::*;

/// A `<span>` whose whole content is replaced when `text` changes. Leptos would update only its own
/// text node, which a page translator may have swapped for another.
#[component]
pub fn LiveText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let span_ref = NodeRef::<Span>::new();
    let text = Memo::new(move |_| text.get());
    Effect::new(move || {
        if let Some(span) = span_ref.get() {
            span.set_text_content(Some(&text.read()));
        }
    });
    let initial = Some(text.get_untracked()).filter(|initial| !initial.is_empty());
    view! { <span node_ref=span_ref>{initial}</span> }
}
