//! Joins the lower layers into a running field, effect or sandbox. Each emits
//! [`HostEvent`](crate::interface::HostEvent)s.

mod call;
#[cfg(test)]
mod catalog;
mod dom;
pub mod effect;
pub mod field;
#[cfg(any(not(feature = "field"), feature = "element"))]
pub mod sandbox;
mod solo_stage;

#[cfg(any(feature = "web", test))]
pub use call::Method;
pub use call::{Call, Query, Reply};
pub use solo_stage::{SendCommands, SoloStage, StageCommand, StageReport, StageStatus};

use crate::interface::Error;

/// A running field, effect or sandbox.
pub trait Mounted: 'static {
    /// Begins unmounting: no more events are emitted, and only a [`Query`] is answered. It is safe
    /// to call twice, and from an event's handler.
    fn stop(&self);

    /// Frees every listener, timer and buffer.
    fn release(&self);
}

/// A field or a sandbox, as its handle or its custom element reaches it.
pub trait Component: Mounted {
    /// A call that fails changes nothing.
    fn call(&self, call: Call) -> Result<Reply, Error>;
}
