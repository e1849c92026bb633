//! Watches the visitor's preference for reduced motion.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::MediaQueryList;

use super::{Emit, Surface};
use crate::browser::listen_passively;

/// Emits whether `prefers-reduced-motion` is on, at the start and whenever it changes.
pub struct ReducedMotionWatcher {
    /// `None` counts as no preference.
    query: Option<MediaQueryList>,
    emit: Emit<bool>,
    listener: OnceCell<EventListener>,
}

impl ReducedMotionWatcher {
    pub fn new(surface: &Surface, emit: Emit<bool>) -> Rc<Self> {
        let query = surface.window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        let this = Rc::new(Self { query, emit, listener: OnceCell::new() });
        if let Some(query) = &this.query {
            this.listener.get_or_init(|| {
                listen_passively(&this, query, "change", |this, _| this.emit_preference())
            });
        }
        this.emit_preference();
        this
    }

    fn emit_preference(&self) {
        (self.emit)(self.query.as_ref().is_some_and(MediaQueryList::matches));
    }
}
