use leptos::html::Span;
use leptos::prelude::*;

/// Text that changes. Leptos would update its own text node, which a page translator may have
/// swapped for another, so this replaces whatever is in its element.
#[component]
pub fn LiveText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let span_ref = NodeRef::<Span>::new();
    let text = Memo::new(move |_| text.get());
    Effect::new(move || {
        if let Some(span) = span_ref.get() {
            span.set_text_content(Some(&text.read()));
        }
    });
    let first = Some(text.get_untracked()).filter(|first| !first.is_empty());
    view! { <span node_ref=span_ref>{first}</span> }
}
