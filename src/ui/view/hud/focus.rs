//! Moves the keyboard focus as panels open and close.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::host::sandbox::focus;
use crate::toy::Panel;
use crate::ui::view::context::{use_sandbox, use_status};

/// `menu` is the menu's element in the compact layout, and then in the wide one.
pub fn use_panel_focus(menu: [NodeRef<Div>; 2], help: NodeRef<Div>) {
    let (handle, panel) = (use_sandbox().handle, use_status(|status| status.panel));
    let element = |node: NodeRef<Div>| node.try_get_untracked().flatten();
    // The effect's value is the open panel, with the element that had the focus before it opened.
    Effect::new(move |last: Option<Option<(Panel, HtmlElement)>>| {
        let (last, panel) = (last.flatten(), panel.get());
        if panel == last.as_ref().map(|&(panel, _)| panel) {
            return last;
        }
        let session = handle.slot.get().ok()?;
        let (field, focused) =
            (session.elements().field().clone(), session.elements().all(":focus").next());
        let Some(panel) = panel else {
            // The visitor may have already moved the focus out of the panel.
            let is_in_panel = focused?.closest(".ps-sheet, .ps-help").ok()?.is_some();
            if is_in_panel && let Some((_, opener)) = last {
                // The field is a fallback, for an opener that has since been hidden.
                focus(&field);
                focus(&opener);
            }
            return None;
        };
        let opener = last.map(|(_, opener)| opener).or(focused).unwrap_or(field);
        let nodes = if panel == Panel::Menu { menu } else { [help; 2] };
        // Wait for the other effects to show the panel, as a hidden element cannot take the focus.
        queue_microtask(move || {
            let mut panels = nodes.into_iter().filter_map(element);
            if let Some(visible) = panels.find(|panel| panel.offset_width() > 0) {
                focus(&visible);
            }
        });
        Some((panel, opener))
    });
}
