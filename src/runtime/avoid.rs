//! Follows the host's elements that the field flows around.
//!
//! To measure may force a layout, so it is done after something has happened, and not on every frame.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, MutationObserver, MutationObserverInit, MutationRecord, Node, ShadowRoot};

use super::engine::Engine;
use super::{Elements, Session, warn};
use crate::model::RunState;
use crate::sim::{MAX_OBSTACLES, Obstacle, Rect, Vec2};
use crate::text::quoted;

/// Changes that come within this are measured together.
const GATHERING_MILLISECONDS: u32 = 60;
/// Besides scrolling and mutations, what may have moved an element.
const SIGNS: [&str; 5] =
    ["load", "transitionrun", "transitionend", "animationstart", "animationend"];

#[derive(Default)]
pub struct Avoidance {
    selector: Option<String>,
    has_warned: bool,
    /// Only while the field is seen.
    watch: Option<Watch>,
}

struct Watch {
    mutations: Option<MutationObserver>,
    _callback: Closure<dyn FnMut(Array)>,
    _listeners: Vec<EventListener>,
    due: Option<Timeout>,
    last: Vec<Obstacle>,
}

impl Engine {
    pub(super) fn follow_avoid_option(&mut self, session: &Session) {
        let selector = self.model.options().avoid.as_deref().filter(|text| !text.trim().is_empty());
        let is_new = selector != self.avoidance.selector.as_deref();
        if is_new {
            self.avoidance =
                Avoidance { selector: selector.map(str::to_owned), ..Avoidance::default() };
        }
        let watches = selector.is_some() && self.model.run_state() != RunState::Asleep;
        let begins = watches && self.avoidance.watch.is_none();
        if begins || !watches {
            self.avoidance.watch = watches.then(|| Watch::new(session));
        }
        if is_new && selector.is_none() {
            self.model.set_obstacles(Vec::new());
        } else if is_new || begins {
            self.measure_obstacles(session);
        }
    }

    pub(super) fn measure_obstacles(&mut self, session: &Session) {
        let Avoidance { selector: Some(selector), has_warned, watch } = &mut self.avoidance else {
            return;
        };
        let found = session.elements().obstacles(selector);
        let problem = match &found {
            None => Some("is not a CSS selector, so nothing is avoided".to_owned()),
            Some(found) if found.len() > MAX_OBSTACLES => Some(format!(
                "matches more than {MAX_OBSTACLES} elements over the field, so the rest are not avoided"
            )),
            Some(_) => None,
        };
        if let Some(problem) = problem.filter(|_| !*has_warned) {
            *has_warned = true;
            warn(&format!("Option \"avoid\" is {}, which {problem}.", quoted(selector)));
        }
        let obstacles: Vec<_> = found.into_iter().flatten().take(MAX_OBSTACLES).collect();
        // What has just moved may still be moving.
        if let Some(watch) = watch.as_mut().filter(|watch| watch.last != obstacles) {
            watch.last.clone_from(&obstacles);
            watch.measure_soon(session);
        }
        self.model.set_obstacles(obstacles);
    }
}

impl Watch {
    fn new(session: &Session) -> Self {
        let (elements, weak) = (session.elements(), session.downgrade());
        let callback = Closure::new(move |records: Array| {
            weak.with(|session| {
                let is_hosts = |record| {
                    !session
                        .elements()
                        .frame()
                        .contains(MutationRecord::from(record).target().as_ref())
                };
                if records.iter().any(is_hosts) {
                    session.expect_movement();
                }
            });
        });
        let mutations =
            elements.construct::<MutationObserver>("MutationObserver", &[callback.as_ref()]);
        let everything = MutationObserverInit::new();
        everything.set_subtree(true);
        everything.set_child_list(true);
        everything.set_attributes(true);
        everything.set_character_data(true);
        let mut listeners = Vec::new();
        for scope in elements.scopes() {
            mutations
                .iter()
                .for_each(|observer| _ = observer.observe_with_options(&scope, &everything));
            listeners.extend(SIGNS.map(|name| {
                session.overhear(&scope, name, |session, _| session.expect_movement())
            }));
            // To scroll changes no layout, and a box that lagged would show.
            listeners.push(session.overhear(&scope, "scroll", |session, _| {
                _ = session.update(|engine| engine.measure_obstacles(session));
            }));
        }
        Self { mutations, _callback: callback, _listeners: listeners, due: None, last: Vec::new() }
    }

    fn measure_soon(&mut self, session: &Session) {
        let weak = session.downgrade();
        let measure = move |engine: &mut Engine, session: &Session| {
            engine.avoidance.watch.iter_mut().for_each(|watch| watch.due = None);
            engine.measure_obstacles(session);
        };
        let fire =
            move || weak.with(|session| _ = session.update(|engine| measure(engine, session)));
        self.due.get_or_insert_with(|| Timeout::new(GATHERING_MILLISECONDS, fire));
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.mutations.iter().for_each(MutationObserver::disconnect);
    }
}

impl Session {
    fn expect_movement(&self) {
        _ = self.update(|engine| {
            engine.avoidance.watch.iter_mut().for_each(|watch| watch.measure_soon(self))
        });
    }
}

impl Elements {
    /// The shadow roots around the sandbox, from the inside out, and then the document.
    fn scopes(&self) -> impl Iterator<Item = Node> + use<> {
        let outer = |scope: &Node| {
            (scope.node_type() == Node::DOCUMENT_FRAGMENT_NODE)
                .then(|| scope.unchecked_ref::<ShadowRoot>().host())
                .filter(|host| !host.is_undefined())
                .map(|host| host.get_root_node())
        };
        std::iter::successors(Some(self.root.get_root_node()), outer)
    }

    /// The boxes over the field, up to one more than may be avoided. `None` is a bad selector.
    fn obstacles(&self, selector: &str) -> Option<Vec<Obstacle>> {
        // A document and a shadow root have this method too.
        let lists = self
            .scopes()
            .map(|scope| scope.unchecked_ref::<Element>().query_selector_all(selector).ok());
        let matches = lists
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .flat_map(|list| (0..).map_while(move |nth| list.get(nth)));
        let (Some(locate), Some(size)) = (self.locator(), self.size()) else {
            return Some(Vec::new());
        };
        let field = self.part_to_paint(size).unwrap_or(Rect::from_origin(size));
        let obstacle = |node: Node| {
            let element: Element = node.unchecked_into();
            let on_screen = element.get_bounding_client_rect();
            let corner = |x: f64, y: f64| {
                locate(Vec2::new(x as f32, y as f32))
                    .map(|at| Vec2::new(at.x.round(), at.y.round()))
            };
            let rect = Rect::around(&[
                corner(on_screen.left(), on_screen.top())?,
                corner(on_screen.right(), on_screen.bottom())?,
            ]);
            // One that holds the whole field leaves it nowhere to go.
            let is_in_the_way = rect.size().area() > 0.0
                && rect.overlaps(field)
                && rect.joined(field) != rect
                && !self.frame().contains(Some(&element));
            let is_visible =
                || self.style_of(&element, "visibility").is_some_and(|value| value == "visible");
            (is_in_the_way && is_visible()).then(|| {
                Obstacle::new(rect, self.corner_radius(&element, rect.size()).unwrap_or(0.0))
            })
        };
        Some(matches.filter_map(obstacle).take(MAX_OBSTACLES + 1).collect())
    }

    /// The least of its corners', so that the whole box is kept clear.
    fn corner_radius(&self, element: &Element, size: Vec2) -> Option<f32> {
        let pixels = |length: &str| match length.strip_suffix('%') {
            Some(percent) => {
                percent.parse().map_or(0.0, |percent: f32| percent / 100.0 * size.x.min(size.y))
            }
            None => length.trim_end_matches("px").parse().unwrap_or(0.0),
        };
        self.style_of(element, "border-radius")?
            .split(' ')
            .filter(|&word| word != "/")
            .map(pixels)
            .reduce(f32::min)
    }
}
