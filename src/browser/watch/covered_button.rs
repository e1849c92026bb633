//! Lets the visitor press a backdrop's button through the transparent elements that lie over it.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event, PointerEvent};

use super::surface::{Surface, client_point, computed};
use crate::browser::{cast_event, listen};

/// A click on one of these, or inside it, is the host's.
const HOSTS_OWN: &str = "a[href], button, input, select, textarea, label, summary, dialog, iframe, \
    video, img, [role=dialog], [role=button], [popover], [contenteditable]";

/// A backdrop is under the page's content, so even an empty wrapper takes its button's clicks.
/// Raising the button instead would put it over the host's own controls and dialogs.
pub struct CoveredButtonWatcher {
    surface: Rc<Surface>,
    listener: OnceCell<EventListener>,
}

impl CoveredButtonWatcher {
    pub fn new(surface: &Rc<Surface>) -> Rc<Self> {
        let this = Rc::new(Self { surface: Rc::clone(surface), listener: OnceCell::new() });
        this.listener.get_or_init(|| {
            listen(&this, &surface.window(), "click", |this, event| {
                // Unlike `click()`, this does not bubble back to the listener that is running.
                if let Some(button) = this.button_meant_by(event)
                    && let Ok(click) = Event::new("click")
                {
                    _ = button.dispatch_event(&click);
                }
            })
        });
        this
    }

    fn button_meant_by(&self, event: &Event) -> Option<Element> {
        let (click, frame) = (cast_event::<PointerEvent>(event, "clientX")?, self.surface.frame());
        // A click from a key or a script has no count.
        if click.detail() == 0
            || event.default_prevented()
            || event.composed_path().includes(frame, 0)
        {
            return None;
        }
        let (at, scope) = (client_point(click), frame.get_root_node());
        // A shadow root has the same method, and only its own looks inside it.
        let stack = scope.unchecked_ref::<Document>().elements_from_point(at.x, at.y);
        let mut stack = stack.iter().map(Element::unchecked_from_js);
        let first = stack.find(|each| frame.contains(Some(each)) || keeps_clicks(each))?;
        first.closest("button").ok()?.filter(|button| frame.contains(Some(button)))
    }
}

/// Whether `element` is a control, or hides what is under it, or is the shade behind a dialog.
fn keeps_clicks(element: &Element) -> bool {
    let color = computed(element, "background-color");
    let is_opaque = !color.starts_with("rgba") && !color.contains('/');
    let is_shade = color != "rgba(0, 0, 0, 0)" && computed(element, "position") == "fixed";
    // The body's background is painted under everything.
    ((is_opaque || is_shade) && element.local_name() != "body")
        || computed(element, "cursor") == "pointer"
        || element.closest(HOSTS_OWN).is_ok_and(|control| control.is_some())
}
