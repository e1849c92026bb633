//! The button component that all of the HUD uses.

use leptos::prelude::*;

use super::icon::Icon;

/// A button of the HUD (the controls over the particles). Its children are its accessible name,
/// which CSS shows as text or as a tooltip.
#[component]
pub fn Button(
    /// The style, `ps-round` or `ps-chip`, followed by any classes that position the button.
    #[prop(default = "ps-round")]
    class: &'static str,
    /// The SVG path data of the button's icon.
    #[prop(optional, into)]
    icon: Option<Signal<&'static str>>,
    /// The value of `aria-pressed`, for a toggle button.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// The value of `aria-expanded`, for a button that opens a panel.
    #[prop(optional, into)]
    expanded: Option<Signal<bool>>,
    /// The value of `aria-disabled`. The `disabled` attribute is not used, because it would make a
    /// focused button lose the focus.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    #[prop(into)] on_click: Callback<()>,
    /// The button's accessible name, which CSS shows as text or as a tooltip.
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
            // Leptos never delegates a capturing listener, so the button works even if the host
            // stops clicks from bubbling.
            on:click:capture=move |_| _ = on_click.try_run(())
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span class="ps-label">{children()}</span>
        </button>
    }
    .into_any()
}
