//! Resolves and watches the `colors` and `background` options, and the colour behind the field.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::MutationObserverInit;

use super::behind::{self, Layer};
use super::swatch::{Swatch, split_list};
use super::{Emit, Surface};
use crate::browser::{Observer, listen, listen_passively, timeout, warn, weakly};
use crate::tables::text::quoted;
use crate::tables::theme::{HostColors, Ramp, Rgb};

const MAX_COLORS: usize = Ramp::MAX_SWATCHES;
const BATCH_MILLISECONDS: u32 = 100;

/// Emits new [`HostColors`] when the page changes them, as on a switch to dark mode.
pub struct ColorWatcher {
    surface: Rc<Surface>,
    emit: Emit<HostColors>,
    colors: RefCell<ColorOption>,
    background: RefCell<ColorOption>,
    /// `None` unless a missing `background` is inferred from the page.
    behind: RefCell<Option<InferredBackground>>,
    is_seen: Cell<bool>,
    last: RefCell<HostColors>,
}

/// An option whose value is a list of CSS colours.
#[derive(Default)]
struct ColorOption {
    text: Option<String>,
    swatches: Vec<(Swatch, EventListener)>,
    has_warned: bool,
}

struct InferredBackground {
    /// The CSS system colour `Canvas`: that of a page with no background, in its colour scheme.
    canvas: ColorOption,
    /// The layers, the `Canvas` colour under them, and what they composite to.
    cached: Option<(Vec<Layer>, Rgb, Rgb)>,
    /// `None` while the field is not on screen.
    guards: Option<(Observer, Vec<EventListener>)>,
    read_timer: Option<Timeout>,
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

    /// Returns the colours that the options resolve to. Only later changes are emitted.
    pub fn configure(
        self: &Rc<Self>,
        colors: Option<&str>,
        background: Option<&str>,
        infers_background: bool,
    ) -> HostColors {
        let mut has_changed = infers_background != self.behind.borrow().is_some();
        if has_changed {
            let (cached, guards, read_timer) = Default::default();
            let behind = || InferredBackground {
                canvas: self.watch_option(Some("Canvas")),
                cached,
                guards,
                read_timer,
            };
            self.behind.replace(infers_background.then(behind));
            self.watch_behind();
        }
        for (option, text) in [(&self.colors, colors), (&self.background, background)] {
            if option.borrow().text.as_deref() != text {
                option.replace(self.watch_option(text));
                has_changed = true;
            }
        }
        if has_changed {
            self.read();
        }
        self.last.borrow().clone()
    }

    /// Call this after every layout change: an element that is not displayed runs no transitions,
    /// so a change may have been missed.
    pub fn set_seen(self: &Rc<Self>, is_seen: bool) {
        if self.is_seen.replace(is_seen) != is_seen {
            self.watch_behind();
        }
        self.emit_if_changed();
    }

    /// A style sheet can change a background without firing an event.
    pub fn recheck_behind(&self) {
        if self.behind.borrow().is_some() {
            self.emit_if_changed();
        }
    }

    /// Takes one colour more than the maximum, so that a list that is too long can be detected.
    fn watch_option(self: &Rc<Self>, text: Option<&str>) -> ColorOption {
        let watched = |color| {
            let swatch = Swatch::new(&self.surface, color)?;
            let listener = listen(self, swatch.target(), "transitionend", |this, event| {
                event.stop_propagation();
                this.emit_if_changed();
            });
            Some((swatch, listener))
        };
        let colors = text.into_iter().flat_map(split_list).take(MAX_COLORS + 1);
        let swatches = colors.filter_map(watched).collect();
        ColorOption { text: text.map(str::to_owned), swatches, has_warned: false }
    }

    fn watch_behind(self: &Rc<Self>) {
        let Some(behind) = &mut *self.behind.borrow_mut() else { return };
        behind.read_timer = None;
        behind.guards = self.is_seen.get().then(|| {
            let window = self.surface.window();
            let mutations =
                Observer::of_mutations(&window, weakly(self, |this, _| this.read_soon()));
            let attributes = MutationObserverInit::new();
            attributes.set_attributes(true);
            for element in self.surface.ancestors() {
                mutations.observe_with(&element, &attributes);
            }
            let document = self.surface.document();
            let mut listeners =
                vec![listen_passively(self, &document, "transitionend", |this, _| {
                    this.read_soon()
                })];
            if let Ok(Some(scheme)) = window.match_media("(prefers-color-scheme: dark)") {
                listeners.push(listen_passively(self, &scheme, "change", |this, _| {
                    this.emit_if_changed()
                }));
            }
            (mutations, listeners)
        });
    }

    fn read_soon(self: &Rc<Self>) {
        let read = |this: &Rc<Self>, ()| {
            if let Some(behind) = &mut *this.behind.borrow_mut() {
                behind.read_timer = None;
            }
            this.emit_if_changed();
        };
        if let Some(behind) = &mut *self.behind.borrow_mut() {
            behind.read_timer.get_or_insert_with(|| timeout(self, BATCH_MILLISECONDS, read));
        }
    }

    fn emit_if_changed(&self) {
        let before = self.last.borrow().clone();
        self.read();
        let colors = self.last.borrow().clone();
        if colors != before {
            (self.emit)(colors);
        }
    }

    fn read(&self) {
        // Elements outside a document have no computed style, so the last colours are kept.
        if !self.surface.root().is_connected() {
            return;
        }
        let many = "one to six CSS colours, separated by commas";
        let colors = self.colors.borrow_mut().read("colors", MAX_COLORS, many);
        let given = self.background.borrow_mut().read("background", 1, "a CSS colour").pop();
        let background =
            given.or_else(|| Some(self.behind.borrow_mut().as_mut()?.read(&self.surface)));
        self.last.replace(HostColors { colors, background });
    }
}

impl ColorOption {
    /// Returns no colours, and warns once, if one is invalid or there are more than `most`.
    fn read(&mut self, name: &str, most: usize, accepts: &str) -> Vec<Rgb> {
        let colors = self.colors().filter(|colors| colors.len() <= most);
        if colors.is_none() && !std::mem::replace(&mut self.has_warned, true) {
            let text = quoted(self.text.as_deref().unwrap_or_default());
            warn(&format!(
                "Option \"{name}\" cannot be {text}, so it has its default. It accepts {accepts}."
            ));
        }
        colors.unwrap_or_default()
    }

    /// `None` if any is invalid or fully transparent.
    fn colors(&self) -> Option<Vec<Rgb>> {
        self.swatches.iter().map(|(swatch, _)| Some(swatch.read()?.0)).collect()
    }
}

impl InferredBackground {
    fn read(&mut self, surface: &Surface) -> Rgb {
        let canvas = self.canvas.colors().and_then(|mut colors| colors.pop()).unwrap_or(Rgb::WHITE);
        let layers = behind::layers(surface);
        match &self.cached {
            Some((known, under, color)) if (known, *under) == (&layers, canvas) => *color,
            _ => {
                let color = behind::color_of(&layers, canvas, surface);
                self.cached = Some((layers, canvas, color));
                color
            }
        }
    }
}
