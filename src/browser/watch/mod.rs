//! Watchers of the host page around a field: its layout, colours, shape source, obstacles, pointer
//! and motion preference.
//!
//! Each watcher owns its listeners and observers, which stop when it is dropped, and emits a typed
//! event when something changes. The watchers do not depend on each other, or on the code that
//! handles their events. [`Watchers`] runs them for one field.

mod behind;
mod colors;
mod host_use;
mod hover;
mod layout;
mod obstacles;
mod on_screen;
mod page_changes;
mod reduced_motion;
mod shape;
mod surface;
mod swatch;
mod watchers;

pub use on_screen::VisiblePartWatcher;
pub use shape::trace_file;
pub use surface::{Surface, client_point};
pub use watchers::{PageEvent, Watchers};

/// The callback through which a watcher emits its events. It may be called while the receiver is
/// already running, so it must be safe to re-enter.
type Emit<Event> = Box<dyn Fn(Event)>;

/// The `IntersectionObserver` margin within which an element counts as about to scroll into view,
/// as a percentage of the viewport's size.
const NEAR_MARGIN: &str = "50%";
