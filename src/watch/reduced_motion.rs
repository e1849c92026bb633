//! Watches the visitor's preference for reduced motion.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::MediaQueryList;

use super::{Emit, Surface};
use crate::browser::listen_passively;

pub struct ReducedMotionWatcher {
    query: Option<MediaQueryList>,
    emit: Emit<bool>,
    listener: OnceCell<EventListener>,
}

impl ReducedMotionWatcher {
    /// It emits the present preference at once.
    pub fn new(surface: &Surface, emit: Emit<bool>) -> Rc<Self> {
        let query = surface.window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        let this = Rc::new(Self { query, emit, listener: OnceCell::new() });
        if let Some(query) = &this.query {
            this.listener
                .get_or_init(|| listen_passively(&this, query, "change", |this, _| this.tell()));
        }
        this.tell();
        this
    }

    fn tell(&self) {
        (self.emit)(self.query.as_ref().is_some_and(MediaQueryList::matches));
    }
}
