//! Watchers of the page around a field. Each owns its listeners and observers, and emits a typed
//! event when something has changed. None knows of another, nor of who hears it.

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
mod visible_part;
mod watchers;

pub use shape::trace_file;
pub use surface::{Surface, client_point};
pub use visible_part::VisiblePartWatcher;
pub use watchers::{PageEvent, Watchers};

/// How a watcher gives out its events. It may be called while the listener is busy.
type Emit<Event> = Box<dyn Fn(Event)>;

/// Within this of the screen, as a share of its size, something is about to scroll in.
const NEAR: &str = "50%";
