//! Watches the content of an effect. It runs no timer, and hears only the content's own events.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, IntersectionObserverEntry, MediaQueryList, PointerEvent, Window};

use super::page_changes::everything;
use super::{Emit, NEAR_MARGIN, PLAIN_MEDIA, ancestors_of, boxes_of, client_point, computed};
use crate::browser::{Observer, cast_event, listen_passively, weakly};
use crate::engine::field::Visibility;
use crate::engine::sim::Vec2;

pub enum ContentEvent {
    /// A pointer that is not pressed has moved over the content, or a finger has tapped it. The
    /// point is in viewport coordinates.
    Pointer(Vec2),
    PointerLeft,
    /// Its words, elements or pictures have changed, and the browser has yet to paint that.
    Changed,
    Visibility(Visibility),
    /// The page is about to be printed, or [`allows_motion`] may have changed.
    Interrupted,
}

pub struct ContentWatcher {
    host: Element,
    window: Window,
    emit: Emit<ContentEvent>,
    /// The content's boxes that are near the viewport, and those that are in it.
    crossed: [RefCell<Vec<Element>>; 2],
    intersections: RefCell<Option<[Observer; 2]>>,
    guards: OnceCell<(Observer, Vec<EventListener>)>,
}

impl ContentWatcher {
    /// `host` is the element that wraps the content.
    pub fn new(host: Element, window: Window, emit: Emit<ContentEvent>) -> Rc<Self> {
        let (crossed, intersections, guards) = Default::default();
        let this = Rc::new(Self { host, window, emit, crossed, intersections, guards });
        let (host, interrupt) =
            (&this.host, |this: &Rc<Self>, _: &Event| (this.emit)(ContentEvent::Interrupted));
        let mut listeners = vec![
            listen_passively(&this, &this.window, "beforeprint", interrupt),
            listen_passively(&this, host, "load", |this, _| (this.emit)(ContentEvent::Changed)),
        ];
        listeners.extend(
            still_media(&this.window)
                .map(|media| listen_passively(&this, &media, "change", interrupt)),
        );
        for name in ["pointermove", "pointerup", "pointerleave"] {
            listeners.push(listen_passively(&this, host, name, Self::on_pointer));
        }
        let on_mutations = weakly(&this, |this, _| {
            (this.emit)(ContentEvent::Changed);
            this.observe_boxes();
        });
        let (mutations, options) =
            (Observer::of_mutations(&this.window, on_mutations), everything());
        // Other attributes change only the style, or else lead to a `load`.
        options.set_attribute_filter(&Array::of2(&"d".into(), &"href".into()));
        mutations.observe_with(host, &options);
        this.guards.get_or_init(|| (mutations, listeners));
        this.observe_boxes();
        this
    }

    /// The host has no box, so it never intersects anything itself.
    fn observe_boxes(self: &Rc<Self>) {
        let around =
            || ancestors_of(&self.host).find(|each| computed(each, "display") != "contents");
        let boxes = boxes_of(&self.host)
            .filter(|boxes| !boxes.is_empty())
            .unwrap_or_else(|| around().into_iter().collect());
        for crossed in &self.crossed {
            crossed.borrow_mut().retain(|known| boxes.contains(known));
        }
        let observers = [
            Observer::of_intersections(
                &self.window,
                NEAR_MARGIN,
                weakly(self, |this, entries| this.on_crossing(0, &entries)),
            ),
            Observer::of_intersections(
                &self.window,
                "0px",
                weakly(self, |this, entries| this.on_crossing(1, &entries)),
            ),
        ];
        for observer in &observers {
            for each in &boxes {
                observer.observe(each);
            }
        }
        self.intersections.replace(Some(observers));
    }

    fn on_crossing(&self, nth: usize, entries: &Array) {
        for entry in entries.iter().map(IntersectionObserverEntry::unchecked_from_js) {
            let mut crossed = self.crossed[nth].borrow_mut();
            crossed.retain(|known| *known != entry.target());
            crossed.extend(entry.is_intersecting().then(|| entry.target()));
        }
        let visibility = match self.crossed.each_ref().map(|crossed| !crossed.borrow().is_empty()) {
            [_, true] => Visibility::Seen,
            [true, false] => Visibility::Near,
            [false, false] => Visibility::Far,
        };
        (self.emit)(ContentEvent::Visibility(visibility));
    }

    /// A finger that scrolls is cancelled, and so never comes up.
    fn on_pointer(self: &Rc<Self>, event: &Event) {
        let Some(pointer) = cast_event::<PointerEvent>(event, "pointerType") else { return };
        let is_host = || event.target().as_ref() == Some(&*self.host);
        match (event.type_().as_str(), pointer.pointer_type() == "touch") {
            ("pointerup", true) => (self.emit)(ContentEvent::Pointer(client_point(pointer))),
            ("pointermove", false) if pointer.buttons() == 0 => {
                (self.emit)(ContentEvent::Pointer(client_point(pointer)))
            }
            ("pointerleave", false) if is_host() => (self.emit)(ContentEvent::PointerLeft),
            _ => {}
        }
    }
}

/// False in print, in forced colours and under reduced motion.
pub fn allows_motion(window: &Window) -> bool {
    !still_media(window).is_some_and(|media| media.matches())
}

fn still_media(window: &Window) -> Option<MediaQueryList> {
    window.match_media(&format!("{PLAIN_MEDIA}, (prefers-reduced-motion: reduce)")).ok()?
}
