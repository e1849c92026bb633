//! Listeners, observers and timers, which hold their owner weakly and are cancelled when dropped.
//! Listeners attach directly, since a host may turn on Leptos's event delegation for every crate.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, Node, Window};

use super::shared::marked_as_running;

/// Returns a callback that does nothing once `owner` is dropped.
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

/// Listens in the bubble phase, to one of the component's own elements. May prevent the default.
pub fn listen<T: 'static>(
    owner: &Rc<T>,
    target: &EventTarget,
    name: &'static str,
    handler: fn(&Rc<T>, &Event),
) -> EventListener {
    listen_with(EventListenerOptions::enable_prevent_default(), owner, target, name, handler)
}

/// Listens in the capture phase, so the host's page cannot stop the event from arriving.
pub fn listen_passively<T: 'static>(
    owner: &Rc<T>,
    target: &EventTarget,
    name: &'static str,
    handler: fn(&Rc<T>, &Event),
) -> EventListener {
    listen_with(EventListenerOptions::run_in_capture_phase(), owner, target, name, handler)
}

/// Listens in the capture phase, and may prevent the default.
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

/// Calls a JavaScript callback of this project's own, which reports its failures itself.
pub fn call_back(callback: &Function, arguments: &[JsValue]) {
    _ = callback.apply(&JsValue::NULL, &Array::from_iter(arguments));
}

/// Tests for `property`, because `instanceof` fails for an event from another window.
pub fn cast_event<'a, T: JsCast>(event: &'a Event, property: &str) -> Option<&'a T> {
    Reflect::has(event, &property.into()).ok()?.then(|| event.unchecked_ref())
}

/// `window` need not be the one that loaded this code. `None` if the class is missing or throws.
pub fn construct<T: JsCast>(window: &Window, class: &str, arguments: &[&JsValue]) -> Option<T> {
    let class: Function = Reflect::get(window, &class.into()).ok()?.unchecked_into();
    Reflect::construct(&class, &Array::from_iter(arguments)).ok().map(JsCast::unchecked_into)
}

#[wasm_bindgen]
extern "C" {
    /// A `ResizeObserver`, an `IntersectionObserver` or a `MutationObserver`.
    type AnyObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &AnyObserver, target: &Node, options: &JsValue);

    #[wasm_bindgen(method)]
    fn unobserve(this: &AnyObserver, target: &Node);

    #[wasm_bindgen(method)]
    fn disconnect(this: &AnyObserver);

    /// Throws for a `ResizeObserver`, which has no such method.
    #[wasm_bindgen(method, catch, js_name = takeRecords)]
    fn take_records(this: &AnyObserver) -> Result<Array, JsValue>;
}

pub struct Observer {
    /// `None` if the window lacks the class.
    observer: Option<AnyObserver>,
    _callback: Closure<dyn FnMut(Array)>,
}

impl Observer {
    pub fn of_sizes(window: &Window, callback: impl Fn(Array) + 'static) -> Self {
        Self::new(window, "ResizeObserver", &JsValue::UNDEFINED, Closure::new(callback))
    }

    /// `margin` is a CSS length: how far outside the viewport a target still counts as inside.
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

    /// A mutation observer requires `options`.
    pub fn observe_with(&self, target: &Node, options: &JsValue) {
        if let Some(observer) = &self.observer {
            observer.observe(target, options);
        }
    }

    /// A mutation observer has no such method.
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
            // Firefox still delivers entries that are already queued, to a callback that is gone.
            _ = observer.take_records();
        }
    }
}
