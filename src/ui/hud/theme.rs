use leptos::prelude::*;

use super::Button;
use crate::input::Command;
use crate::labels::Label;
use crate::ui::context::{Ui, text};

/// A swatch of the theme, and its name. A press goes on to the next.
#[component]
pub fn ThemeControl(ui: Ui) -> impl IntoView {
    let node = NodeRef::new();
    ui.restyle(node, |style, status| {
        for (property, hue) in [("--_first", 0.0), ("--_middle", 0.5), ("--_last", 1.0)] {
            _ = style.set_property(property, status.theme.palette().color(hue).css(1.0).as_str());
        }
    });
    let name = text(move || ui.words(Label::CurrentTheme, &ui.status().theme.title()));
    let button = Button::new(name, move || ui.command(Command::NextTheme));
    view! { <div node_ref=node class="ps-theme">{button.view("ps-round")}</div> }.into_any()
}
