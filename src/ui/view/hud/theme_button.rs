//! The HUD's theme button.

use leptos::prelude::*;

use crate::tables::labels::Label;
use crate::toy::Status;
use crate::toy::input::Intent;
use crate::ui::view::button::Button;
use crate::ui::view::context::{use_sandbox, use_status};
use crate::ui::view::live_text::LiveText;
use crate::ui::view::styling::use_style;

#[component]
pub fn ThemeButton() -> impl IntoView {
    let sandbox = use_sandbox();
    let theme = use_status(|status| status.settings.theme);
    let palette = use_status(Status::shown_palette);
    let has_other_theme = use_status(|status| status.has_other_theme);
    let color_at = |hue| use_style(move || palette.get().color(hue));
    view! {
        <div
            class="ps-theme"
            hidden=move || !has_other_theme.get()
            style=("--_first", color_at(0.0))
            style=("--_middle", color_at(0.5))
            style=("--_last", color_at(1.0))
        >
            <Button on_click=move || sandbox.intend(Intent::NextTheme)>
                <LiveText text=move || sandbox.words_with(Label::CurrentTheme, &theme.get().title()) />
            </Button>
        </div>
    }
}
