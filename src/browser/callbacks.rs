//! Listeners, observers and timers. Each is a guard that ends when it is dropped, and holds its owner
//! weakly, so that a late call finds nothing and does nothing.
//!
//! Listeners are attached directly, since a host may turn on Leptos's event delegation for every crate.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, Node, Window};

use super::shared::marked_as_running;

/// A function that calls `handler` with `owner` for as long as that lives.
pub fn weakly<T: 'static, Argument>(
    owner: &Rc<T>,
    handler: fn(&Rc<T>, Argument),
) -> impl Fn(Argument) + use<T, Argument> {
    let owner = Rc::downgrade(owner);
    move |argument| {
        if let Some(owner) = owner.upgrade() {
            marked_as_running(|| handler(&owner, argument));
        }
    }
}

/// Listens to one of our own elements. The handler may take the event.
pub fn listen<T: 'static>(
    owner: &Rc<T>,
    target: &EventTarget,
    name: &'static str,
    handler: fn(&Rc<T>, &Event),
) -> EventListener {
    listen_with(EventListenerOptions::enable_prevent_default(), owner, target, name, handler)
}

/// Hears the host's page, even where it stops an event from bubbling, and takes nothing.
pub fn listen_passively<T: 'static>(
    owner: &Rc<T>,
    target: &EventTarget,
    name: &'static str,
    handler: fn(&Rc<T>, &Event),
) -> EventListener {
    listen_with(EventListenerOptions::run_in_capture_phase(), owner, target, name, handler)
}

/// Hears of the host's events first, and may take them.
pub fn intercept<T: 'static>(
    owner: &Rc<T>,
    target: &EventTarget,
    name: &'static str,
    handler: fn(&Rc<T>, &Event),
) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    listen_with(options, owner, target, name, handler)
}

fn listen_with<T: 'static>(
    options: EventListenerOptions,
    owner: &Rc<T>,
    target: &EventTarget,
    name: &'static str,
    handler: fn(&Rc<T>, &Event),
) -> EventListener {
    let owner = Rc::downgrade(owner);
    EventListener::new_with_options(target, name, options, move |event| {
        if let Some(owner) = owner.upgrade() {
            marked_as_running(|| handler(&owner, event));
        }
    })
}

pub fn timeout<T: 'static>(owner: &Rc<T>, milliseconds: u32, handler: fn(&Rc<T>, ())) -> Timeout {
    let call = weakly(owner, handler);
    Timeout::new(milliseconds, move || call(()))
}

/// `event` as the type that has `property`. By that and not by `instanceof`, which fails for an
/// event of another window.
pub fn event_with<'a, T: JsCast>(event: &'a Event, property: &str) -> Option<&'a T> {
    Reflect::has(event, &property.into()).ok()?.then(|| event.unchecked_ref())
}

/// Makes an instance of `window`'s own class, which need not be that of the window that loaded us.
pub fn construct<T: JsCast>(window: &Window, class: &str, arguments: &[&JsValue]) -> Option<T> {
    let class: Function = Reflect::get(window, &class.into()).ok()?.unchecked_into();
    Reflect::construct(&class, &Array::from_iter(arguments)).ok().map(JsCast::unchecked_into)
}

#[wasm_bindgen]
extern "C" {
    /// What the browser's observers of size, intersection and mutation have in common.
    type AnyObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &AnyObserver, target: &Node, options: &JsValue);

    #[wasm_bindgen(method)]
    fn unobserve(this: &AnyObserver, target: &Node);

    #[wasm_bindgen(method)]
    fn disconnect(this: &AnyObserver);
}

pub struct Observer {
    /// `None` in a window that lacks the class, where nothing is observed.
    observer: Option<AnyObserver>,
    _callback: Closure<dyn FnMut(Array)>,
}

impl Observer {
    pub fn of_sizes(window: &Window, callback: impl Fn(Array) + 'static) -> Self {
        Self::new(window, "ResizeObserver", &JsValue::UNDEFINED, Closure::new(callback))
    }

    /// `margin` is how far beyond the screen a target counts as on it, as a CSS length.
    pub fn of_intersections(
        window: &Window,
        margin: &str,
        callback: impl Fn(Array) + 'static,
    ) -> Self {
        let options = web_sys::IntersectionObserverInit::new();
        options.set_root_margin(margin);
        Self::new(window, "IntersectionObserver", &options, Closure::new(callback))
    }

    pub fn of_mutations(window: &Window, callback: impl Fn(Array) + 'static) -> Self {
        Self::new(window, "MutationObserver", &JsValue::UNDEFINED, Closure::new(callback))
    }

    fn new(
        window: &Window,
        class: &str,
        options: &JsValue,
        callback: Closure<dyn FnMut(Array)>,
    ) -> Self {
        Self {
            observer: construct(window, class, &[callback.as_ref(), options]),
            _callback: callback,
        }
    }

    pub fn observe(&self, target: &Node) {
        self.observe_with(target, &JsValue::UNDEFINED);
    }

    pub fn observe_with(&self, target: &Node, options: &JsValue) {
        if let Some(observer) = &self.observer {
            observer.observe(target, options);
        }
    }

    /// An observer of mutations cannot do this.
    pub fn unobserve(&self, target: &Node) {
        if let Some(observer) = &self.observer {
            observer.unobserve(target);
        }
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
