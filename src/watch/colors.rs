//! Watches what the host's `colors` and `background` come to, and the colour behind the field.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::MutationObserverInit;

use super::behind::{self, Layer};
use super::swatch::{Swatch, split_list};
use super::{Emit, Surface};
use crate::browser::{Observer, listen, listen_passively, timeout, warn, weakly};
use crate::text::quoted;
use crate::theme::{HostColors, Rgb};

const MOST_COLORS: usize = 6;
/// Changes to the elements around the field that come within this are read together.
const GATHERING_MILLISECONDS: u32 = 100;

pub struct ColorWatcher {
    surface: Rc<Surface>,
    emit: Emit<HostColors>,
    colors: RefCell<ColorOption>,
    background: RefCell<ColorOption>,
    /// `None` unless the colour behind the field stands in for `background`.
    behind: RefCell<Option<Behind>>,
    is_seen: Cell<bool>,
    last: RefCell<HostColors>,
}

/// The colours of one option.
#[derive(Default)]
struct ColorOption {
    text: Option<String>,
    swatches: Vec<(Swatch, EventListener)>,
    has_warned: bool,
}

struct Behind {
    /// The colour of a page that has no background, which follows its colour scheme.
    canvas: ColorOption,
    /// What was last behind the field, and the colour that it came to.
    known: Option<(Vec<Layer>, Rgb, Rgb)>,
    /// `None` unless the field is seen.
    guards: Option<(Observer, Vec<EventListener>)>,
    reading: Option<Timeout>,
}

impl ColorWatcher {
    pub fn new(surface: &Rc<Surface>, emit: Emit<HostColors>) -> Rc<Self> {
        let (colors, background, behind, is_seen, last) = Default::default();
        Rc::new(Self {
            surface: Rc::clone(surface),
            emit,
            colors,
            background,
            behind,
            is_seen,
            last,
        })
    }

    /// Returns what the colours come to now. Only later changes are emitted.
    pub fn configure(
        self: &Rc<Self>,
        colors: Option<&str>,
        background: Option<&str>,
        looks_behind: bool,
    ) -> HostColors {
        let mut has_changed = looks_behind != self.behind.borrow().is_some();
        if has_changed {
            let (known, guards, reading) = Default::default();
            let behind = || Behind { canvas: self.option(Some("Canvas")), known, guards, reading };
            self.behind.replace(looks_behind.then(behind));
            self.watch_behind();
        }
        for (option, text) in [(&self.colors, colors), (&self.background, background)] {
            if option.borrow().text.as_deref() != text {
                option.replace(self.option(text));
                has_changed = true;
            }
        }
        if has_changed {
            self.read();
        }
        self.last.borrow().clone()
    }

    /// Call whenever the field's layout has changed: what is not displayed has no transitions.
    pub fn set_seen(self: &Rc<Self>, is_seen: bool) {
        if self.is_seen.replace(is_seen) != is_seen {
            self.watch_behind();
        }
        self.tell_if_changed();
    }

    /// A style sheet can change a background with no event.
    pub fn recheck_behind(&self) {
        if self.behind.borrow().is_some() {
            self.tell_if_changed();
        }
    }

    fn option(self: &Rc<Self>, text: Option<&str>) -> ColorOption {
        let watched = |color| {
            let swatch = Swatch::new(&self.surface, color)?;
            let listener = listen(self, swatch.target(), "transitionend", |this, event| {
                event.stop_propagation();
                this.tell_if_changed();
            });
            Some((swatch, listener))
        };
        let colors = text.into_iter().flat_map(split_list).take(MOST_COLORS + 1);
        let swatches = colors.filter_map(watched).collect();
        ColorOption { text: text.map(str::to_owned), swatches, has_warned: false }
    }

    fn watch_behind(self: &Rc<Self>) {
        let Some(behind) = &mut *self.behind.borrow_mut() else { return };
        behind.reading = None;
        behind.guards = self.is_seen.get().then(|| {
            let window = self.surface.window();
            let mutations =
                Observer::of_mutations(&window, weakly(self, |this, _| this.read_soon()));
            let attributes = MutationObserverInit::new();
            attributes.set_attributes(true);
            self.surface
                .ancestors()
                .for_each(|element| mutations.observe_with(&element, &attributes));
            let document = self.surface.document();
            let mut listeners =
                vec![listen_passively(self, &document, "transitionend", |this, _| {
                    this.read_soon()
                })];
            if let Ok(Some(scheme)) = window.match_media("(prefers-color-scheme: dark)") {
                listeners.push(listen_passively(self, &scheme, "change", |this, _| {
                    this.tell_if_changed()
                }));
            }
            (mutations, listeners)
        });
    }

    fn read_soon(self: &Rc<Self>) {
        let read = |this: &Rc<Self>, ()| {
            if let Some(behind) = &mut *this.behind.borrow_mut() {
                behind.reading = None;
            }
            this.tell_if_changed();
        };
        if let Some(behind) = &mut *self.behind.borrow_mut() {
            behind.reading.get_or_insert_with(|| timeout(self, GATHERING_MILLISECONDS, read));
        }
    }

    fn tell_if_changed(&self) {
        let before = self.last.borrow().clone();
        self.read();
        let colors = self.last.borrow().clone();
        if colors != before {
            (self.emit)(colors);
        }
    }

    fn read(&self) {
        // Outside a document, nothing has a style.
        if !self.surface.root().is_connected() {
            return;
        }
        let many = "one to six CSS colours, separated by commas";
        let colors = self.colors.borrow_mut().read(&self.surface, "colors", MOST_COLORS, many);
        let given =
            self.background.borrow_mut().read(&self.surface, "background", 1, "a CSS colour").pop();
        let background =
            given.or_else(|| Some(self.behind.borrow_mut().as_mut()?.read(&self.surface)));
        self.last.replace(HostColors { colors, background });
    }
}

impl ColorOption {
    /// No colours, unless all are good and there are at most `most`.
    fn read(&mut self, surface: &Surface, name: &str, most: usize, accepts: &str) -> Vec<Rgb> {
        let colors = self.colors(surface).filter(|colors| colors.len() <= most);
        if colors.is_none() && !std::mem::replace(&mut self.has_warned, true) {
            let text = quoted(self.text.as_deref().unwrap_or_default());
            warn(&format!(
                "Option \"{name}\" cannot be {text}, so it has its default. It accepts {accepts}."
            ));
        }
        colors.unwrap_or_default()
    }

    fn colors(&self, surface: &Surface) -> Option<Vec<Rgb>> {
        self.swatches.iter().map(|(swatch, _)| Some(swatch.read(surface)?.0)).collect()
    }
}

impl Behind {
    fn read(&mut self, surface: &Surface) -> Rgb {
        let canvas =
            self.canvas.colors(surface).and_then(|mut colors| colors.pop()).unwrap_or(Rgb::WHITE);
        let layers = behind::layers(surface);
        match &self.known {
            Some((known, under, color)) if (known, *under) == (&layers, canvas) => *color,
            _ => {
                let color = behind::color_of(&layers, canvas, surface);
                self.known = Some((layers, canvas, color));
                color
            }
        }
    }
}
