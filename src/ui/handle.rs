//! What the public handles share: their link to a mounted [`Component`], and its methods.

use std::rc::Rc;

use leptos::prelude::*;
use send_wrapper::SendWrapper;

use crate::host::{Call, Component, Mounted, Reply};
use crate::interface::Error;

/// Holds the component that a handle controls. It is filled only in a browser, which has one
/// thread, so the `SendWrapper` cannot panic.
pub struct Slot<C>(RwSignal<Option<SendWrapper<Rc<C>>>>);

impl<C> Clone for Slot<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for Slot<C> {}

impl<C: Mounted> Slot<C> {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    /// A reactive caller does not subscribe to this.
    pub fn get(self) -> Result<Rc<C>, Error> {
        self.0
            .try_with_untracked(|slot| slot.as_deref().cloned())
            .flatten()
            .ok_or(Error::NotMounted)
    }

    pub fn is_filled(self) -> bool {
        self.0.try_with(Option::is_some).unwrap_or(false)
    }

    pub fn call<T: TryFrom<Reply, Error = Error>>(self, call: Call) -> Result<T, Error>
    where
        C: Component,
    {
        self.get()?.call(call)?.try_into()
    }

    pub fn shares_with(self, other: Self) -> bool {
        other.get().is_ok_and(|component| self.holds(&component))
    }

    fn holds(self, component: &Rc<C>) -> bool {
        self.get().is_ok_and(|own| Rc::ptr_eq(&own, component))
    }
}

/// A public handle on a component of type `C`.
pub trait Handle<C>: Copy + Send + Sync + 'static {
    fn slot(self) -> Slot<C>;

    /// Resets the signals that described the component.
    fn clear_signals(self);
}

/// Attaches `handles` to `component`, and unmounts it when the current owner is cleaned up. Returns
/// a function that detaches them sooner, for a start that fails.
pub fn attach_until_cleanup<C: Mounted, H: Handle<C>>(
    component: &Rc<C>,
    handles: Vec<H>,
) -> impl FnOnce() + use<C, H> {
    let component = SendWrapper::new(Rc::clone(component));
    for handle in &handles {
        handle.slot().0.try_set(Some(component.clone()));
    }
    let attached = component.clone();
    let detach = move || {
        // A router may mount the next component on a handle before it cleans up this one.
        for handle in handles.into_iter().filter(|handle| handle.slot().holds(&attached)) {
            handle.slot().0.try_set(None);
            handle.clear_signals();
        }
    };
    let detach_later = detach.clone();
    on_cleanup(move || {
        component.stop();
        // Writing to the handles during cleanup would trigger the host's effects, whose signals are
        // about to be disposed of.
        queue_microtask(move || {
            component.release();
            detach_later();
        });
    });
    detach
}

/// Gives a handle a method for each [`Call`].
macro_rules! shared_methods {
    ($handle:ty) => {
        const _: () = {
            use $crate::browser::render::finish_png;
            use $crate::engine::sim::{BodyId, BodyKind, Vec2};
            use $crate::host::{Call, Query};
            use $crate::interface::{BodyUpdate, Brush, Error, Stats};

            /// The operations that every component has.
            impl $handle {
                /// Starts or resumes the particles. This overrides the visitor's preference for
                /// reduced motion, so call it only at their request.
                pub fn play(&self) -> Result<(), Error> {
                    self.slot.call(Call::SetPlaying(true))
                }

                /// Pauses the particles.
                pub fn pause(&self) -> Result<(), Error> {
                    self.slot.call(Call::SetPlaying(false))
                }

                /// Immediately runs `count` steps of 1/60 s, even while paused, and draws the
                /// result. `count` may be at most 36,000, or less in a dense field.
                pub fn step(&self, count: usize) -> Result<(), Error> {
                    self.slot.call(Call::Step(count))
                }

                /// Places a scripted cursor that applies the active tool, or removes it if `brush`
                /// is `None`. The visitor's own pointers keep working.
                pub fn set_brush(&self, brush: Option<Brush>) -> Result<(), Error> {
                    self.slot.call(Call::SetBrush(brush))
                }

                /// Pushes the particles away from (`x`, `y`) once, whichever tool is active.
                /// `strength` is from 0 to 10, and 1 is a firm push.
                pub fn burst(&self, x: f32, y: f32, strength: f32) -> Result<(), Error> {
                    self.slot.call(Call::Burst { at: Vec2::new(x, y), strength })
                }

                /// Adds a black hole or a bubble of mass 1 at (`x`, `y`), and returns its id. A
                /// position outside the field is moved to the nearest edge.
                pub fn add_body(&self, kind: BodyKind, x: f32, y: f32) -> Result<BodyId, Error> {
                    self.slot.call(Call::AddBody(kind, Vec2::new(x, y)))
                }

                /// Changes the position, mass or growth of the black hole or bubble with this `id`.
                /// It restarts nothing, runs no callback and adds no undo step, so you can call it
                /// on every frame.
                pub fn update_body(&self, id: BodyId, update: BodyUpdate) -> Result<(), Error> {
                    self.slot.call(Call::UpdateBody(id, update))
                }

                /// Removes the black hole or bubble with this `id`.
                pub fn remove_body(&self, id: BodyId) -> Result<(), Error> {
                    self.slot.call(Call::RemoveBody(id))
                }

                /// Returns a snapshot of the field's counts, size, settings, black holes and bubbles.
                pub fn stats(&self) -> Result<Stats, Error> {
                    self.slot.call(Call::Read(Query::Stats))
                }

                /// Returns the position of every particle, as `[x0, y0, x1, y1, …]`, in no
                /// particular order.
                pub fn positions(&self) -> Result<Vec<f32>, Error> {
                    self.slot.call(Call::Read(Query::Positions))
                }

                /// Captures the field at the time of this call, without the controls over it, and
                /// returns a future of it as a PNG.
                pub fn to_blob(
                    &self,
                ) -> impl Future<Output = Result<web_sys::Blob, Error>> + use<> {
                    finish_png(self.slot.call(Call::ToBlob))
                }
            }
        };
    };
}
pub(super) use shared_methods;
