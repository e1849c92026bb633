use leptos::prelude::*;

use crate::ui::context::{MaybeText, Text, maybe, true_or_false};
use crate::ui::icons::Icon;

/// Every button of the HUD. Its label is its name, and CSS shows that as text or as a tooltip.
pub struct Button {
    label: Text,
    on_click: Box<dyn Fn()>,
    icon: Option<MaybeText>,
    pressed: MaybeText,
    expanded: MaybeText,
    disabled: MaybeText,
}

fn state(holds: impl Fn() -> bool + Send + 'static) -> MaybeText {
    maybe(move || Some(true_or_false(holds())))
}

impl Button {
    pub fn new(label: Text, on_click: impl Fn() + 'static) -> Self {
        let absent = || maybe(|| None);
        Self {
            label,
            on_click: Box::new(on_click),
            icon: None,
            pressed: absent(),
            expanded: absent(),
            disabled: absent(),
        }
    }

    pub fn icon(self, path: &'static str) -> Self {
        self.changing_icon(move || path)
    }

    pub fn changing_icon(self, path: impl Fn() -> &'static str + Send + 'static) -> Self {
        Self { icon: Some(maybe(move || Some(path()))), ..self }
    }

    pub fn pressed(self, holds: impl Fn() -> bool + Send + 'static) -> Self {
        Self { pressed: state(holds), ..self }
    }

    pub fn expanded(self, holds: impl Fn() -> bool + Send + 'static) -> Self {
        Self { expanded: state(holds), ..self }
    }

    /// By ARIA alone: a button that is really disabled drops the focus that it had.
    pub fn disabled(self, holds: impl Fn() -> bool + Send + 'static) -> Self {
        Self { disabled: state(holds), ..self }
    }

    pub fn view(self, class: &'static str) -> AnyView {
        let Self { label, on_click, icon, pressed, expanded, disabled } = self;
        view! {
            <button
                type="button"
                class=class
                aria-pressed=pressed
                aria-expanded=expanded
                aria-disabled=disabled
                // Leptos never delegates a capturing listener, so a host that stops clicks cannot break it.
                on:click:capture=move |_| on_click()
            >
                {icon.map(|path| view! { <Icon path /> }).into_any()}
                <span class="ps-label">{label}</span>
            </button>
        }
        .into_any()
    }
}
