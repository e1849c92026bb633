//! The button component that all of the HUD uses.

use leptos::prelude::*;

use super::icon::Icon;

/// Its children are its accessible name, which CSS shows as text or as a tooltip.
#[component]
pub fn Button(
    /// `ps-round` or `ps-chip`, followed by any classes that position the button.
    #[prop(default = "ps-round")]
    class: &'static str,
    #[prop(optional, into)] icon: Option<Signal<&'static str>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] expanded: Option<Signal<bool>>,
    /// Sets `aria-disabled`, because `disabled` would make a focused button lose the focus.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    #[prop(into)] on_click: Callback<()>,
    children: Children,
) -> impl IntoView {
    let aria = |state: Option<Signal<bool>>| state.map(|state| move || state.get().to_string());
    view! {
        <button
            type="button"
            class=class
            aria-pressed=aria(pressed)
            aria-expanded=aria(expanded)
            aria-disabled=aria(disabled)
            // Leptos never delegates a capturing listener, so the host cannot stop it.
            on:click:capture=move |_| _ = on_click.try_run(())
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span class="ps-label">{children()}</span>
        </button>
    }
    .into_any()
}
