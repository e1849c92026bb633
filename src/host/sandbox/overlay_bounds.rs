//! Tracks which part of the field is on screen, but only while a control has to be kept inside that
//! part.

use std::rc::Rc;

use gloo_events::EventListener;

use super::Session;
use crate::browser::watch::VisiblePartWatcher;
use crate::browser::{listen_passively, weakly};
use crate::toy::Toy;
use crate::toy::input::VisiblePart;

/// Tracks which part of the field is on screen, so that the tool wheel and panels can stay inside
/// it. It runs a [`VisiblePartWatcher`] only while the sandbox needs one.
#[derive(Default)]
pub struct VisiblePartTracker {
    /// Measures which part of the field is on screen. It exists while an overlay such as the tool
    /// wheel is showing, or while the field takes all touches on a pinch-zoomed page.
    watcher: Option<Rc<VisiblePartWatcher>>,
    /// Detects pinch-zoom while the field takes all touches, when the visitor could otherwise be
    /// left with no way to zoom back out.
    pinch_listener: Option<EventListener>,
}

impl VisiblePartTracker {
    /// Returns the part of the field that is on screen, after starting or stopping the watcher as
    /// `toy` needs. It is `None` if the whole field is visible or nothing is being watched.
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

    /// Measures again which part of the field is on screen, if that is being watched. Call it when
    /// the field is resized.
    pub fn recheck(&self) {
        if let Some(watcher) = &self.watcher {
            watcher.recheck();
        }
    }
}
