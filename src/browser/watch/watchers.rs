//! Groups the watchers of one field, and runs each only while it is needed.

use std::rc::Rc;

use super::colors::ColorWatcher;
use super::host_use::HostUseWatcher;
use super::hover::HoverWatcher;
use super::layout::{Layout, LayoutEvent, LayoutWatcher};
use super::obstacles::ObstacleWatcher;
use super::reduced_motion::ReducedMotionWatcher;
use super::shape::{ShapeEvent, ShapeWatcher};
use super::{Emit, Surface};
use crate::browser::Inbox;
use crate::config::options::Options;
use crate::engine::field::{Command, ShapeSource, Visibility};
use crate::engine::sim::Vec2;
use crate::interface::Error;
use crate::tables::modes::Input;
use crate::tables::theme::HostColors;

/// A change in the host page that the owner of a field must handle.
pub enum PageEvent {
    /// A command to pass on to the field, such as a resize or new boxes for particles to flow
    /// around.
    Command(Command),
    /// The host's colour options, or the colour behind the field, resolve to new values.
    Colors(HostColors),
    /// The word, picture or element for the particles to form could not be turned into pixels, for
    /// example because an image did not load or memory ran out.
    ShapeFailed(Error),
    /// The visitor is scrolling or typing in the page outside the field, so expensive frames should
    /// yield to the page.
    HostInUse,
    /// The page is about to be printed.
    Printing,
    /// The tab is being hidden or closed, or the field has been removed from the document.
    Leaving,
}

/// A message that a watcher has queued for [`Watchers::next_event`].
enum WatcherMessage {
    /// A new layout, which [`Watchers`] handles itself by starting or stopping other watchers and
    /// queuing commands.
    Layout(Layout),
    /// An event to return to the field's owner as it is.
    Page(PageEvent),
}

/// The observers of the page around one particle field: its layout, colours, pointer, and the
/// elements that particles form or avoid. It starts and stops them as the options and the field's
/// visibility change, and queues their events for [`Watchers::next_event`].
pub struct Watchers {
    /// The field's canvas and wrapper elements, through which the page around them is read.
    surface: Rc<Surface>,
    /// The queue that every watcher posts its events to.
    inbox: Rc<Inbox<WatcherMessage>>,
    /// The field's visibility in the latest layout that was handled.
    visibility: Visibility,
    /// The size in the latest resize command, in CSS pixels, or `None` before the first.
    size: Option<Vec2>,
    /// Whether the `input` option asks the field to follow a hovering pointer.
    follows_pointer: bool,
    /// The watcher of the field's size, pixel ratio and visibility.
    layout: Rc<LayoutWatcher>,
    /// The watcher of the host's CSS colour options, and of the page's colour behind the field.
    colors: Rc<ColorWatcher>,
    /// The watcher of the word, picture or page element that the particles form.
    shape: Rc<ShapeWatcher>,
    /// The watcher of the page elements that particles flow around. It exists only while the
    /// `avoid` option has a selector.
    obstacles: Option<Rc<ObstacleWatcher>>,
    /// The pointer watcher, which exists only while the field follows the pointer and is on screen.
    hover: Option<Rc<HoverWatcher>>,
    /// The reduced motion watcher, which exists only while the field is in a document.
    reduced_motion: Option<Rc<ReducedMotionWatcher>>,
    /// The watcher of scrolling and typing, which exists only while the field animates on the main
    /// thread.
    host_use: Option<Rc<HostUseWatcher>>,
}

impl Watchers {
    /// Starts watching the page around the field whose DOM elements are `surface`. `wake` is called
    /// whenever an event is queued for [`Watchers::next_event`].
    pub fn new(surface: Rc<Surface>, wake: impl Fn(()) + 'static) -> Self {
        let inbox = Rc::new(Inbox::new(wake));
        let on_layout = emitter(&inbox, |event| match event {
            LayoutEvent::Changed(layout) => WatcherMessage::Layout(layout),
            LayoutEvent::Printing => WatcherMessage::Page(PageEvent::Printing),
            LayoutEvent::Leaving => WatcherMessage::Page(PageEvent::Leaving),
        });
        let on_shape = emitter(&inbox, |event| match event {
            ShapeEvent::Changed(shape) => command(Command::SetShape(shape)),
            ShapeEvent::Moved(to) => command(Command::MoveShape(to)),
            ShapeEvent::Released => command(Command::ReleaseShape),
            ShapeEvent::Failed(error) => WatcherMessage::Page(PageEvent::ShapeFailed(error)),
        });
        let on_colors = emitter(&inbox, |colors| WatcherMessage::Page(PageEvent::Colors(colors)));
        Self {
            layout: LayoutWatcher::new(&surface, on_layout),
            colors: ColorWatcher::new(&surface, on_colors),
            shape: ShapeWatcher::new(&surface, on_shape),
            visibility: Visibility::Detached,
            size: None,
            follows_pointer: false,
            obstacles: None,
            hover: None,
            reduced_motion: None,
            host_use: None,
            surface,
            inbox,
        }
    }

    /// Starts or stops watchers to match `options`, and returns the options' resolved colours.
    ///
    /// With `infers_background`, the page's colour behind the field is used if there is no
    /// `background` option.
    pub fn configure(&mut self, options: &Options, infers_background: bool) -> HostColors {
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
        self.watch_pointer();
        self.colors.configure(
            options.colors.as_deref(),
            options.background.as_deref(),
            infers_background,
        )
    }

    /// Sets the word, picture or page element that the particles should form. Its pixels arrive as
    /// a [`PageEvent::Command`].
    pub fn set_shape(&mut self, source: ShapeSource) {
        self.shape.set_source(source);
    }

    /// Starts or stops watching for the visitor scrolling or typing, so that frames can yield to
    /// the page. Pass whether the field is drawing frames on the page's main thread.
    /// [`PageEvent::HostInUse`] is emitted only while it is.
    pub fn set_competing_with_host(&mut self, is_competing: bool) {
        if is_competing != self.host_use.is_some() {
            let on_use = || emitter(&self.inbox, |()| WatcherMessage::Page(PageEvent::HostInUse));
            self.host_use = is_competing.then(|| HostUseWatcher::new(&self.surface, on_use()));
        }
    }

    /// Measures the page elements that particles flow around, and reads the word, picture or
    /// element that they form, even though the field is not on screen. Call it when a method or
    /// printing needs the particles.
    pub fn prepare_unseen(&mut self) {
        if self.visibility != Visibility::Seen {
            if let Some(obstacles) = &self.obstacles {
                obstacles.measure();
            }
            self.shape.set_needed(true);
        }
    }

    /// Polls for the page changes that fire no event. Call it periodically while the field
    /// animates.
    pub fn recheck(&mut self) {
        self.layout.recheck();
        self.colors.recheck_behind();
        self.shape.recheck();
        if let Some(obstacles) = &self.obstacles {
            obstacles.measure();
        }
    }

    /// Removes and returns the oldest queued event, if there is one.
    pub fn next_event(&mut self) -> Option<PageEvent> {
        loop {
            match self.inbox.next()? {
                WatcherMessage::Page(event) => {
                    // A page that switches to dark mode may also have recoloured the shape's
                    // element.
                    if matches!(event, PageEvent::Colors(_)) {
                        self.shape.recheck();
                    }
                    return Some(event);
                }
                WatcherMessage::Layout(layout) => self.apply_layout(layout),
            }
        }
    }

    /// Queues the commands for a new layout, and starts or stops the watchers that depend on the
    /// field's visibility.
    fn apply_layout(&mut self, Layout { size, viewport }: Layout) {
        self.visibility = viewport.visibility;
        // A Leptos island's cleanup may never run, so a field that is out of the document must hold
        // no listeners on the page.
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
                self.shape.recheck();
            }
            Visibility::Far | Visibility::Detached => self.shape.set_needed(false),
            Visibility::Hidden => {}
        }
    }

    /// Keeps the obstacles (page elements that particles flow around) up to date. It tracks their
    /// changes only while the field is on screen, and measures them now if it is on or near the
    /// screen.
    fn watch_obstacles(&self) {
        if let Some(obstacles) = &self.obstacles {
            obstacles.set_watching(self.visibility == Visibility::Seen);
            if self.visibility.needs_drawing() {
                obstacles.measure();
            }
        }
    }

    /// Starts or stops the hover watcher to match the options and the field's visibility. Stopping
    /// it also clears the hover position.
    fn watch_pointer(&mut self) {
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

/// Wraps a field command as a message for the queue.
fn command(command: Command) -> WatcherMessage {
    WatcherMessage::Page(PageEvent::Command(command))
}

/// Returns a callback for a watcher, which converts each event with `wrap` and posts it to `inbox`.
fn emitter<Event: 'static>(
    inbox: &Rc<Inbox<WatcherMessage>>,
    wrap: fn(Event) -> WatcherMessage,
) -> Emit<Event> {
    let inbox = Rc::clone(inbox);
    Box::new(move |event| inbox.post(wrap(event)))
}
