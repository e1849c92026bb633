//! Watchers of the host's page. Each emits an event when something changes, stops when dropped, and
//! knows neither the others nor the code that handles its events.

mod behind;
mod colors;
mod host_use;
mod hover;
mod layout;
mod obstacles;
mod page_changes;
mod reduced_motion;
mod shape;
mod surface;
mod swatch;
mod visible_part_watcher;
mod watchers;

pub use shape::trace_file;
pub use surface::{Surface, client_point};
pub use visible_part_watcher::VisiblePartWatcher;
pub use watchers::{PageEvent, Watchers};

/// It may be called while the receiver is already running, so it must be safe to re-enter.
type Emit<Event> = Box<dyn Fn(Event)>;

/// How near the viewport an element counts as about to scroll into view.
const NEAR_MARGIN: &str = "50%";
