//! The public handle through which a host controls a `<ParticleEffect>`.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::Binding;
use super::handle::{Handle, Slot};
use crate::host::Mounted;
use crate::host::effect::ContentEffect;
use crate::interface::Error;

/// Controls a [`ParticleEffect`](crate::ParticleEffect) from your own code. Create one and pass it
/// as the `handle` prop, as you would a `NodeRef`.
///
/// Each operation starts at once, and returns a future that you need not await. That ends when the
/// motion has ended or been overtaken by another, or the effect is unmounted. On the server, before
/// mount and after unmount, it gives [`Error::NotMounted`].
///
/// ```
/// use leptos::prelude::*;
/// use leptos::task::spawn_local;
/// use particle_sandbox::{EffectHandle, ParticleEffect};
///
/// #[component]
/// fn Notice(on_gone: Callback<()>) -> impl IntoView {
///     let handle = EffectHandle::new();
///     let dismiss = move |_| {
///         spawn_local(async move {
///             _ = handle.dissolve().await;
///             on_gone.run(());
///         });
///     };
///     view! {
///         <ParticleEffect handle>
///             <p>"Saved. " <button on:click=dismiss>"Dismiss"</button></p>
///         </ParticleEffect>
///     }
/// }
/// ```
#[derive(Clone, Copy)]
pub struct EffectHandle {
    pub(super) slot: Slot<BoundEffect>,
}

/// An effect, and the prop that its handle's operations write back to.
pub struct BoundEffect {
    pub effect: Rc<ContentEffect>,
    pub shown: Binding<bool>,
}

impl Default for EffectHandle {
    fn default() -> Self {
        Self::new()
    }
}

impl EffectHandle {
    /// Creates a handle that is not yet attached to an effect.
    pub fn new() -> Self {
        Self { slot: Slot::new() }
    }

    /// Returns a signal of whether an effect is mounted, and so whether the operations work.
    pub fn is_mounted(&self) -> Signal<bool> {
        let slot = self.slot;
        Signal::derive(move || slot.is_filled())
    }

    /// Assembles the content from dust, unless it is there already. If `shown` is an `RwSignal`,
    /// this sets it.
    pub fn assemble(&self) -> impl Future<Output = Result<(), Error>> + use<> {
        self.play(|bound| bound.set_shown(true))
    }

    /// Turns the content to dust, after which it keeps its space but cannot be seen, focused or
    /// read out. If `shown` is an `RwSignal`, this sets it.
    pub fn dissolve(&self) -> impl Future<Output = Result<(), Error>> + use<> {
        self.play(|bound| bound.set_shown(false))
    }

    /// Sheds a puff of the content's own dust, and leaves it readable.
    pub fn burst(&self) -> impl Future<Output = Result<(), Error>> + use<> {
        self.play(|bound| bound.effect.burst())
    }

    fn play(
        &self,
        start: fn(&BoundEffect) -> Result<(), Error>,
    ) -> impl Future<Output = Result<(), Error>> + use<> {
        let finished =
            self.slot.get().and_then(|bound| start(&bound).map(|()| bound.effect.finished()));
        async move {
            // The promise never rejects.
            _ = JsFuture::from(finished?).await;
            Ok(())
        }
    }
}

impl BoundEffect {
    fn set_shown(&self, is_shown: bool) -> Result<(), Error> {
        self.effect.set_shown(is_shown)?;
        self.shown.notify(is_shown, None);
        Ok(())
    }
}

impl Mounted for BoundEffect {
    fn stop(&self) {
        self.effect.stop();
    }

    fn release(&self) {
        self.effect.release();
    }
}

impl Handle<BoundEffect> for EffectHandle {
    fn slot(self) -> Slot<BoundEffect> {
        self.slot
    }

    fn clear_signals(self) {}
}
