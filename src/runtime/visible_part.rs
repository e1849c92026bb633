//! Watches the part of the field that is on screen, but only while something has to be kept within it.

use std::rc::Rc;

use gloo_events::EventListener;

use super::Session;
use crate::browser::{listen_passively, weakly};
use crate::input::VisiblePart;
use crate::toy::Toy;
use crate::watch::VisiblePartWatcher;

#[derive(Default)]
pub struct VisiblePartTracker {
    watcher: Option<Rc<VisiblePartWatcher>>,
    /// Hears of a pinch, for as long as that could leave a finger with no way back.
    pinches: Option<EventListener>,
}

impl VisiblePartTracker {
    /// Starts or stops watching as `toy` needs, and returns the part unless that is the whole field.
    pub fn update(&mut self, session: &Rc<Session>, toy: &Toy) -> Option<VisiblePart> {
        let surface = session.elements().surface();
        let viewport = if toy.takes_fingers() { surface.window().visual_viewport() } else { None };
        if let Some(viewport) = &viewport {
            self.pinches.get_or_insert_with(|| {
                listen_passively(session, viewport, "resize", |session, _| session.settle())
            });
        } else {
            self.pinches = None;
        }
        if toy.has_overlay() || viewport.is_some_and(|viewport| viewport.scale() > 1.0) {
            let on_change = || Box::new(weakly(session, |session, ()| session.settle()));
            self.watcher.get_or_insert_with(|| VisiblePartWatcher::new(surface, on_change())).part()
        } else {
            self.watcher = None;
            None
        }
    }

    /// Call when the field has a new size.
    pub fn recheck(&self) {
        if let Some(watcher) = &self.watcher {
            watcher.recheck();
        }
    }
}
