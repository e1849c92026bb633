//! Joins the lower layers into a running field or sandbox, each behind [`Component`].

mod call;
#[cfg(test)]
mod catalog;
pub mod field;
#[cfg(any(not(feature = "field"), feature = "element"))]
pub mod sandbox;

#[cfg(any(feature = "web", test))]
pub use call::Method;
pub use call::{Call, Query, Reply};

use crate::interface::Error;

/// A mounted component, as its handle or its custom element reaches it. In return it emits
/// [`HostEvent`](crate::interface::HostEvent)s.
pub trait Component: 'static {
    /// A call that fails changes nothing.
    fn call(&self, call: Call) -> Result<Reply, Error>;

    /// Begins unmounting: no more events are emitted, and only a [`Query`] is answered. It is safe
    /// to call twice, and from an event's handler.
    fn stop(&self);

    /// Frees every listener, timer and buffer.
    fn release(&self);
}
