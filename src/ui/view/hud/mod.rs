//! The HUD: the controls and counters over the field. CSS container queries lay out the same DOM in
//! either a wide or a compact layout.

mod buttons;
mod dock;
mod featured;
mod file_button;
mod focus;
mod force;
mod full_screen;
mod help;
mod menu;
mod peek;
mod prompts;
mod readouts;
mod recent;
mod scenes;
mod theme_button;
mod word_box;

use leptos::prelude::*;

use self::buttons::{CurrentToolButton, PanelButton};
pub use self::buttons::{Mute, Pause};
pub use self::dock::Tools;
use self::focus::use_panel_focus;
pub use self::force::Force;
use self::help::Help;
use self::menu::Menu;
use self::prompts::Prompts;
pub use self::readouts::{ParticleCount, Tallies};
pub use self::theme_button::ThemeButton;
use super::context::{use_sandbox, use_status};
use crate::tables::icons;
use crate::tables::labels::Label;
use crate::tables::modes::Hud;
use crate::tables::tool::ToolAccess;
use crate::toy::Panel;

#[component]
pub fn HudLayout() -> impl IntoView {
    let hud = use_status(|status| status.hud);
    let layout = use_status(|status| {
        let offer = (status.tools, status.tool_access, status.has_other_theme);
        (status.hud, status.input, offer, status.held_still, status.touch_borrowed)
    });
    measure_after(move || _ = layout.get());
    view! {
        <Show when=move || hud.get() == Hud::Full>
            <FullHud />
        </Show>
        <Show when=move || hud.get() == Hud::Minimal>
            <Pause class="ps-round ps-glass ps-lone" attr:data-covers="" />
        </Show>
        <Prompts />
    }
    .into_any()
}

/// Measures the HUD after each render that may move a part of it, so that no body is left under
/// one. `read` reads the signals that such a render follows.
fn measure_after(read: impl Fn() + 'static) {
    let sandbox = use_sandbox();
    Effect::new(move || {
        read();
        sandbox.labels.track();
        queue_microtask(move || sandbox.with_session(|session| session.measure_hud()));
    });
}

#[component]
fn FullHud() -> impl IntoView {
    let panel = use_status(|status| status.panel);
    let tool_access = use_status(|status| status.tool_access);
    let menu_icon =
        move || if panel.get() == Some(Panel::Menu) { icons::CLOSE } else { icons::MENU };
    let (sheet_ref, scenes_ref, help_ref) = (NodeRef::new(), NodeRef::new(), NodeRef::new());
    use_panel_focus([sheet_ref, scenes_ref], help_ref);
    view! {
        <div class="ps-hud">
            <TopRowBackground />
            <ParticleCount />
            <Show when=move || tool_access.get() == ToolAccess::Choice>
                <CurrentToolButton />
            </Show>
            <Pause class="ps-round ps-pause" />
            <PanelButton panel=Panel::Menu label=Label::Menu icon=menu_icon class="ps-round ps-compact ps-menu" />
            <PanelButton panel=Panel::Menu label=Label::Scenes icon=icons::SCENES class="ps-round ps-wide ps-menu" />
            <Menu sheet_ref scenes_ref />
            <Help node_ref=help_ref />
        </div>
    }
    .into_any()
}

/// Its `data-covers` keeps bodies out from under it.
#[component]
fn TopRowBackground() -> impl IntoView {
    view! { <div class="ps-pane ps-glass" data-covers></div> }
}
