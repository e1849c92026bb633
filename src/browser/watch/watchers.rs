//! Groups the watchers of one field, and runs each only while it is needed.

use std::rc::Rc;

use super::colors::ColorWatcher;
use super::covered_button::CoveredButtonWatcher;
use super::host_use::HostUseWatcher;
use super::hover::HoverWatcher;
use super::layout::{Layout, LayoutEvent, LayoutWatcher};
use super::obstacles::ObstacleWatcher;
use super::reduced_motion::ReducedMotionWatcher;
use super::shape::ShapeWatcher;
use super::{Emit, Surface};
use crate::browser::Inbox;
use crate::config::options::Options;
use crate::engine::field::{Command, ShapeSource, Visibility};
use crate::engine::sim::Vec2;
use crate::interface::Error;
use crate::tables::modes::{Hud, Input};
use crate::tables::theme::HostColors;

pub enum PageEvent {
    Command(Command),
    Colors(HostColors),
    /// As when an image does not load, or memory runs out.
    ShapeFailed(Error),
    /// The visitor is scrolling or typing outside the field, so heavy frames should yield.
    HostInUse,
    Printing,
    /// The tab is being hidden or closed, or the field has been removed from the document.
    Leaving,
}

enum WatcherMessage {
    /// [`Watchers`] handles this itself.
    Layout(Layout),
    Page(PageEvent),
}

/// Starts and stops the watchers as the options and the field's visibility change.
pub struct Watchers {
    surface: Rc<Surface>,
    inbox: Rc<Inbox<WatcherMessage>>,
    visibility: Visibility,
    /// That of the latest `Resize`.
    size: Option<Vec2>,
    pixel_ratio: f32,
    follows_pointer: bool,
    has_lone_button: bool,
    layout: Rc<LayoutWatcher>,
    colors: Rc<ColorWatcher>,
    shape: Rc<ShapeWatcher>,
    obstacles: Option<Rc<ObstacleWatcher>>,
    hover: Option<Rc<HoverWatcher>>,
    covered_button: Option<Rc<CoveredButtonWatcher>>,
    reduced_motion: Option<Rc<ReducedMotionWatcher>>,
    host_use: Option<Rc<HostUseWatcher>>,
}

impl Watchers {
    /// `wake` is called whenever an event is queued for [`Watchers::next_event`].
    pub fn new(surface: Rc<Surface>, wake: impl Fn(()) + 'static) -> Self {
        let inbox = Rc::new(Inbox::new(wake));
        let on_layout = emitter(&inbox, |event| match event {
            LayoutEvent::Changed(layout) => WatcherMessage::Layout(layout),
            LayoutEvent::Printing => WatcherMessage::Page(PageEvent::Printing),
            LayoutEvent::Leaving => WatcherMessage::Page(PageEvent::Leaving),
        });
        let on_shape = emitter(&inbox, |event| match event {
            Ok(change) => command(change),
            Err(error) => WatcherMessage::Page(PageEvent::ShapeFailed(error)),
        });
        let on_colors = emitter(&inbox, |colors| WatcherMessage::Page(PageEvent::Colors(colors)));
        Self {
            layout: LayoutWatcher::new(&surface, on_layout),
            colors: ColorWatcher::new(&surface, on_colors),
            shape: ShapeWatcher::new(&surface, on_shape),
            visibility: Visibility::Detached,
            size: None,
            pixel_ratio: 1.0,
            follows_pointer: false,
            has_lone_button: false,
            covered_button: None,
            obstacles: None,
            hover: None,
            reduced_motion: None,
            host_use: None,
            surface,
            inbox,
        }
    }

    /// In a transparent field, the page's colour stands in for a missing `background`.
    pub fn configure(&mut self, options: &Options) -> HostColors {
        let selector = options.avoid.as_deref().filter(|text| !text.trim().is_empty());
        if selector != self.obstacles.as_deref().map(ObstacleWatcher::selector) {
            let on_obstacles =
                || emitter(&self.inbox, |boxes| command(Command::SetObstacles(boxes)));
            self.obstacles = selector
                .map(|selector| ObstacleWatcher::new(&self.surface, selector, on_obstacles()));
            if self.obstacles.is_none() {
                on_obstacles()(Vec::new());
            }
            self.watch_obstacles();
        }
        self.follows_pointer = options.input() == Input::Hover;
        self.has_lone_button = options.hud() == Hud::Minimal;
        self.watch_pointer();
        self.colors.configure(
            options.colors.as_deref(),
            options.background.as_deref(),
            options.transparent(),
        )
    }

    /// The traced shape arrives as a [`PageEvent::Command`].
    pub fn set_shape(&mut self, source: ShapeSource) {
        self.shape.set_source(source);
    }

    /// `is_competing` is whether the field is drawing frames on the page's main thread.
    pub fn set_competing_with_host(&mut self, is_competing: bool) {
        if is_competing != self.host_use.is_some() {
            let on_use = || emitter(&self.inbox, |()| WatcherMessage::Page(PageEvent::HostInUse));
            self.host_use = is_competing.then(|| HostUseWatcher::new(&self.surface, on_use()));
        }
    }

    /// Gets the obstacles and the shape of a field that is off screen, for a method or printing.
    pub fn prepare_unseen(&mut self) {
        if self.visibility != Visibility::Seen {
            if let Some(obstacles) = &self.obstacles {
                obstacles.measure();
            }
            self.shape.set_needed(true);
        }
    }

    /// Polls for the page changes that fire no event.
    pub fn recheck(&mut self) {
        self.layout.recheck();
        self.colors.recheck_behind();
        self.shape.recheck(false);
        if let Some(obstacles) = &self.obstacles {
            obstacles.measure();
        }
    }

    pub fn next_event(&mut self) -> Option<PageEvent> {
        loop {
            match self.inbox.next()? {
                WatcherMessage::Page(event) => {
                    // A switch to dark mode may also have recoloured the shape's element.
                    if matches!(event, PageEvent::Colors(_)) {
                        self.shape.recheck(true);
                    }
                    return Some(event);
                }
                WatcherMessage::Layout(layout) => self.apply_layout(layout),
            }
        }
    }

    fn apply_layout(&mut self, Layout { size, viewport }: Layout) {
        self.visibility = viewport.visibility;
        let is_new_ratio =
            std::mem::replace(&mut self.pixel_ratio, viewport.pixel_ratio) != viewport.pixel_ratio;
        // An island's cleanup may never run, so a detached field must not listen to the page.
        let is_attached = self.visibility != Visibility::Detached;
        if is_attached != self.reduced_motion.is_some() {
            let on_change =
                || emitter(&self.inbox, |is_on| command(Command::SetReducedMotion(is_on)));
            self.reduced_motion =
                is_attached.then(|| ReducedMotionWatcher::new(&self.surface, on_change()));
        }
        if let Some(size) = size
            && self.size.replace(size) != Some(size)
        {
            self.inbox.post(command(Command::Resize(size)));
        }
        self.inbox.post(command(Command::SetViewport(viewport)));

        self.colors.set_seen(self.visibility == Visibility::Seen);
        self.watch_obstacles();
        self.watch_pointer();
        match self.visibility {
            Visibility::Seen | Visibility::Near => {
                self.shape.set_needed(true);
                self.shape.recheck(is_new_ratio);
            }
            Visibility::Far | Visibility::Detached => self.shape.set_needed(false),
            Visibility::Hidden => {}
        }
    }

    fn watch_obstacles(&self) {
        if let Some(obstacles) = &self.obstacles {
            obstacles.set_watching(self.visibility == Visibility::Seen);
            if self.visibility.needs_drawing() {
                obstacles.measure();
            }
        }
    }

    fn watch_pointer(&mut self) {
        let shows_button = self.has_lone_button && self.visibility == Visibility::Seen;
        if shows_button != self.covered_button.is_some() {
            self.covered_button = shows_button.then(|| CoveredButtonWatcher::new(&self.surface));
        }
        let is_wanted = self.follows_pointer && self.visibility == Visibility::Seen;
        if is_wanted != self.hover.is_some() {
            let on_hover = || emitter(&self.inbox, |at| command(Command::Hover(at)));
            self.hover = is_wanted.then(|| HoverWatcher::new(&self.surface, on_hover()));
            if !is_wanted {
                on_hover()(None);
            }
        }
    }
}

fn command(command: Command) -> WatcherMessage {
    WatcherMessage::Page(PageEvent::Command(command))
}

fn emitter<Event: 'static>(
    inbox: &Rc<Inbox<WatcherMessage>>,
    wrap: fn(Event) -> WatcherMessage,
) -> Emit<Event> {
    let inbox = Rc::clone(inbox);
    Box::new(move |event| inbox.post(wrap(event)))
}
