//! Watchers of the host's page. Each emits an event when something changes, stops when dropped, and
//! knows neither the others nor the code that handles its events.

mod behind;
mod colors;
mod content_watcher;
mod covered_button;
mod host_use;
mod hover;
mod layout;
mod obstacles;
mod page_changes;
mod reduced_motion;
mod scratch_canvas;
mod shape;
mod snapshot;
mod surface;
mod swatch;
mod visible_part_watcher;
mod watchers;

use std::rc::Rc;

pub use content_watcher::{ContentEvent, ContentWatcher, allows_motion};
pub use shape::trace_file;
pub use snapshot::{
    OVERLAY_ATTRIBUTE, SnapshotWatcher, Veil, boxes_of, content_box, has_endless_animation,
};
pub use surface::{Surface, ancestors_of, box_in_window, client_point, computed, viewport_of};
pub use visible_part_watcher::VisiblePartWatcher;
pub use watchers::{PageEvent, Watchers};

use crate::engine::sim::Rect;
use crate::engine::stencil::Stencil;
use crate::interface::Error;

/// It may be called while the receiver is already running, so it must be safe to re-enter.
type Emit<Event> = Box<dyn Fn(Event)>;

/// Where the page's own content must show, and not particles in its place.
const PLAIN_MEDIA: &str = "print, (forced-colors: active)";
/// How near the viewport an element counts as about to scroll into view.
const NEAR_MARGIN: &str = "50%";

/// A result of *tracing*: drawing a word, a picture or an element, and reading its pixels back.
pub enum Trace {
    /// For an element, the box is where the stencil belongs, in field coordinates.
    Found(Rc<Stencil>, Option<Rect>),
    /// The content has changed, so the next stencil is a new shape and not a redrawing of this one.
    Replaced,
    /// An element looks the same, but its stencil now belongs in this box.
    Moved(Rect),
    /// There is nothing to trace.
    Nothing,
    /// It was traced, and no pixel shows.
    Blank,
    Failed(Error),
}
