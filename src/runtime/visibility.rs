//! Watches the field's size, and whether anyone can see it.

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    Event, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit,
    MediaQueryList, ResizeObserver,
};

use super::engine::Engine;
use super::speaker::Speaker;
use super::{Elements, Session};
use crate::model::VisiblePart;
use crate::options::Input;
use crate::sim::{Rect, Vec2};

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
/// So near the screen, a field is made ready, to be there when it scrolls in.
const NEAR: &str = "50%";

type Callback = Closure<dyn FnMut(Array)>;

pub struct Visibility {
    resizes: Option<ResizeObserver>,
    crossings: Option<IntersectionObserver>,
    approaches: Option<IntersectionObserver>,
    _callbacks: [Callback; 3],
    /// Only while the sandbox is in the document: an island's cleanup may never run.
    page: Option<PageWatch>,
    /// A guess until the observer has spoken, so that the first paint has a picture.
    in_view: bool,
    is_near: bool,
    pub visible_part: VisiblePart,
    /// Of a field that is far larger than the screen.
    pub painted_part: Option<Rect>,
    /// While there is one.
    scrolling: Option<EventListener>,
    /// The last real size, and its pixel ratio.
    fitted: Option<(Vec2, f64)>,
}

struct PageWatch {
    ratio: f64,
    reduced_motion: Option<MediaQueryList>,
    _listeners: Vec<EventListener>,
}

impl Visibility {
    pub fn new(session: &Session) -> Self {
        let callback = |handle: fn(&Session, Array)| {
            let weak = session.downgrade();
            Callback::new(move |entries| weak.with(|session| handle(session, entries)))
        };
        let on_resize = callback(|session, _| {
            session.elements().rescue_focus();
            _ = session.update(|engine| engine.look(session));
        });
        let on_crossing = callback(|session, entries| {
            let entry: IntersectionObserverEntry = entries.at(-1).unchecked_into();
            let visible_part = session.elements().visible_part(&entry.intersection_rect());
            _ = session.update(|engine| {
                engine.visibility.in_view = entry.is_intersecting();
                engine.visibility.visible_part = visible_part.unwrap_or_default();
                engine.look(session);
            });
        });
        let on_approach = callback(|session, entries| {
            let entry: IntersectionObserverEntry = entries.at(-1).unchecked_into();
            _ = session.update(|engine| {
                engine.visibility.is_near = entry.is_intersecting();
                engine.look(session);
            });
        });
        let near = IntersectionObserverInit::new();
        near.set_root_margin(NEAR);
        let (elements, field) = (session.elements(), &session.elements().field);
        let resizes = elements.construct::<ResizeObserver>("ResizeObserver", &[on_resize.as_ref()]);
        let crossings = elements
            .construct::<IntersectionObserver>("IntersectionObserver", &[on_crossing.as_ref()]);
        let approaches = elements.construct::<IntersectionObserver>(
            "IntersectionObserver",
            &[on_approach.as_ref(), &near],
        );
        Self {
            approaches: approaches.inspect(|observer| observer.observe(field)),
            resizes: resizes.inspect(|observer| observer.observe(field)),
            crossings: crossings.inspect(|observer| observer.observe(field)),
            _callbacks: [on_resize, on_crossing, on_approach],
            page: None,
            in_view: elements.is_in_window(),
            is_near: false,
            painted_part: None,
            scrolling: None,
            visible_part: VisiblePart::default(),
            fitted: None,
        }
    }

    /// Has the observer say again what shows of the field, which it does only for a new target.
    pub fn remeasure(&self, elements: &Elements) {
        if let Some(crossings) = &self.crossings {
            crossings.unobserve(&elements.field);
            crossings.observe(&elements.field);
        }
    }

    /// The screen's pixels for each CSS pixel.
    pub fn ratio(&self) -> f32 {
        self.fitted.map_or(1.0, |(_, ratio)| ratio as f32)
    }

    pub fn is_attached(&self) -> bool {
        self.page.is_some()
    }
}

impl Drop for Visibility {
    fn drop(&mut self) {
        self.resizes.iter().for_each(ResizeObserver::disconnect);
        self.crossings.iter().chain(&self.approaches).for_each(IntersectionObserver::disconnect);
    }
}

impl PageWatch {
    fn new(session: &Session, ratio: f64) -> Self {
        let (window, document) = (session.elements().window(), session.elements().document());
        let query = |text: &str| window.match_media(text).ok().flatten();
        let look = |session: &Session, _: &Event| _ = session.update(|engine| engine.look(session));
        let reduced_motion = query(REDUCED_MOTION);
        // This query stops matching when the ratio changes, as on a move to another monitor.
        let [low, high] = [0.999, 1.001].map(|margin| ratio * margin);
        let same_ratio =
            query(&format!("(min-resolution: {low}dppx) and (max-resolution: {high}dppx)"));
        let queries = reduced_motion.iter().chain(&same_ratio);
        let mut listeners: Vec<_> =
            queries.map(|query| session.overhear(query, "change", look)).collect();
        listeners.push(session.overhear(&document, "visibilitychange", look));
        listeners.push(session.overhear(&window, "pagehide", |session, _| {
            _ = session.update(|engine| engine.save_for_return());
        }));
        listeners.push(session.overhear(&window, "resize", look));
        listeners.push(session.overhear(&window, "beforeprint", |session, _| {
            _ = session.draw_whole();
        }));
        Self { ratio, reduced_motion, _listeners: listeners }
    }
}

impl Engine {
    pub fn measure_hud(&mut self, elements: &Elements) {
        let takes_pointer = self.model.options().input() == Input::Full;
        self.model.set_covered(if takes_pointer { elements.covered_parts() } else { Vec::new() });
    }

    /// Takes in how things stand now.
    pub fn look(&mut self, session: &Session) {
        let (elements, ratio) =
            (session.elements(), session.elements().window().device_pixel_ratio());
        if !elements.root.is_connected() || elements.document().hidden() {
            self.save_for_return();
        }
        if !elements.root.is_connected() {
            (self.visibility.page, self.visibility.scrolling, self.speaker) =
                (None, None, Speaker::default());
            self.screen.release();
            return self.model.set_seen(false);
        }
        elements.adopt_styles();
        // What is not displayed has no transitions to tell of a change.
        self.read_colors(elements, false);
        let page = self.visibility.page.take().filter(|page| page.ratio == ratio);
        let page =
            self.visibility.page.insert(page.unwrap_or_else(|| PageWatch::new(session, ratio)));
        self.model
            .set_prefers_still(page.reduced_motion.as_ref().is_some_and(MediaQueryList::matches));

        let size = elements.size();
        if let Some(size) = size
            && self.visibility.fitted.replace((size, ratio)) != Some((size, ratio))
        {
            self.model.resize(size);
            self.readouts_due = true;
            self.measure_hud(elements);
        }
        self.remeasure(session);
        self.visibility.scrolling = self.visibility.painted_part.map(|_| {
            session.overhear(&elements.document(), "scroll", |session, _| {
                _ = session.update(|engine| engine.follow_viewport(session.elements()));
            })
        });

        let Visibility { in_view, is_near, .. } = self.visibility;
        let could_show = size.is_some() && !elements.document().hidden();
        self.model.set_seen(could_show && in_view);
        if could_show && (in_view || is_near) {
            self.model.wake();
            self.follow_options(session);
            // Now, as an observer is the last to run before the browser paints.
            self.catch_up_if_stale();
        } else {
            self.screen.release();
        }
    }
}
