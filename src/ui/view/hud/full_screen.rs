//! The standalone page's full-screen button.

use leptos::prelude::*;

use crate::tables::icons;
use crate::tables::labels::Label;
use crate::ui::view::button::Button;
use crate::ui::view::context::{use_sandbox, use_status};

/// It is left out where the browser does not allow full screen, as on an iPhone.
#[component]
pub fn FullScreenButton() -> impl IntoView {
    let (sandbox, standalone) = (use_sandbox(), use_status(|status| status.standalone));
    // A refusal leaves the page as it is, which the visitor can see.
    let toggle = || match (document().fullscreen_element(), document().document_element()) {
        (None, Some(page)) => _ = page.request_fullscreen(),
        _ => document().exit_fullscreen(),
    };
    view! {
        <Show when=move || standalone.get() && document().fullscreen_enabled()>
            <Button icon=icons::FULL_SCREEN on_click=toggle>{sandbox.text(Label::FullScreen)}</Button>
        </Show>
    }
}
