//! Tracks which part of the field is on screen, but only while a control must stay inside it.

use std::rc::Rc;

use gloo_events::EventListener;

use super::Session;
use crate::browser::watch::VisiblePartWatcher;
use crate::browser::{listen_passively, weakly};
use crate::toy::Toy;
use crate::toy::input::VisiblePart;

#[derive(Default)]
pub struct VisiblePartTracker {
    /// Exists while an overlay such as the tool wheel shows, or while the field takes all touches
    /// on a pinch-zoomed page.
    watcher: Option<Rc<VisiblePartWatcher>>,
    /// Exists while the field takes all touches, which could leave no way to zoom back out.
    pinch_listener: Option<EventListener>,
}

impl VisiblePartTracker {
    /// Returns `None` if the whole field is visible, or nothing is being watched.
    pub fn update(&mut self, session: &Rc<Session>, toy: &Toy) -> Option<VisiblePart> {
        let surface = session.elements().surface();
        let viewport = if toy.input.captures_touches(&toy.setup) {
            surface.window().visual_viewport()
        } else {
            None
        };
        if let Some(viewport) = &viewport {
            self.pinch_listener.get_or_insert_with(|| {
                listen_passively(session, viewport, "resize", |session, _| session.settle())
            });
        } else {
            self.pinch_listener = None;
        }
        if toy.input.has_overlay(&toy.setup)
            || viewport.is_some_and(|viewport| viewport.scale() > 1.0)
        {
            let on_change = || Box::new(weakly(session, |session, ()| session.settle()));
            self.watcher.get_or_insert_with(|| VisiblePartWatcher::new(surface, on_change())).part()
        } else {
            self.watcher = None;
            None
        }
    }

    pub fn recheck(&self) {
        if let Some(watcher) = &self.watcher {
            watcher.recheck();
        }
    }
}
