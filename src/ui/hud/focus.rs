//! Where the focus goes as panels open and close.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::runtime::focus;
use crate::toy::Panel;
use crate::ui::context::{use_sandbox, use_state};

/// Takes the focus into a panel that opens, and back to where it was when that closes.
///
/// `menu` has the menu's element in the compact layout, then in the wide one.
pub fn use_panel_focus(menu: [NodeRef<Div>; 2], help: NodeRef<Div>) {
    let (handle, panel) = (use_sandbox().handle, use_state().panel);
    let element = |node: NodeRef<Div>| node.try_get_untracked().flatten();
    Effect::new(move |last: Option<Option<(Panel, HtmlElement)>>| {
        let (last, panel) = (last.flatten(), panel.get());
        if panel == last.as_ref().map(|&(panel, _)| panel) {
            return last;
        }
        let session = handle.session().ok()?;
        let (field, focused) =
            (session.elements().field().clone(), session.elements().all(":focus").next());
        let Some(panel) = panel else {
            // Unless the visitor has already taken it elsewhere.
            let stranded = focused?.closest(".ps-sheet, .ps-help").ok()?.and(last)?;
            // The opener may itself be hidden by now.
            focus(&field);
            focus(&stranded.1);
            return None;
        };
        let opener = last.map(|(_, opener)| opener).or(focused).unwrap_or(field);
        let nodes = if panel == Panel::Menu { menu } else { [help; 2] };
        // Once the other effects have shown the panel.
        queue_microtask(move || {
            nodes
                .into_iter()
                .filter_map(element)
                .find(|panel| panel.offset_width() > 0)
                .inspect(|panel| focus(panel));
        });
        Some((panel, opener))
    });
}
