//! What props accept: plain values, signals and closures.

use leptos::prelude::*;

use crate::labels::Labels;
use crate::options::{Hud, Input, Renderer, Touch};
use crate::scene::{Preset, Scene};
use crate::theme::Theme;
use crate::tool::Tool;

/// An optional prop. It takes a [`PropValue`], or a signal or a closure that gives one.
///
/// ```
/// use leptos::prelude::*;
/// use particle_sandbox::{ParticleSandbox, Preset, Theme, Tool};
///
/// #[component]
/// fn Figure(#[prop(optional, into)] class: MaybeProp<String>) -> impl IntoView {
///     let (scene, is_dark) = (RwSignal::new(Preset::Binary), RwSignal::new(true));
///     view! {
///         <ParticleSandbox
///             class
///             scene
///             theme=move || if is_dark.get() { Theme::Ember } else { Theme::Paper }
///             shape_text=move || if is_dark.get() { "Night" } else { "Day" }
///             speed=move || is_dark.get().then_some(0.5)
///             tools=[Tool::Vortex, Tool::Freeze]
///         />
///     }
/// }
/// ```
pub struct Prop<T: Send + Sync + 'static>(MaybeProp<T>);

/// What can stand for a `T` in a prop: a `T`, an `Option<T>`, a [`Preset`] for a [`Scene`], a `&str`
/// for a `String`, and an array for a `Vec`.
pub trait PropValue<T> {
    /// `None` leaves the prop at its default.
    fn into_prop(self) -> Option<T>;
}

impl<T> PropValue<T> for T {
    fn into_prop(self) -> Option<T> {
        Some(self)
    }
}

impl<T> PropValue<T> for Option<T> {
    fn into_prop(self) -> Self {
        self
    }
}

/// `[generics] Other => T`, for each other type that can stand for a `T`.
macro_rules! stand_ins {
    ($([$($generics:tt)*] $other:ty => $type:ty,)+) => {$(
        impl<$($generics)*> PropValue<$type> for $other {
            fn into_prop(self) -> Option<$type> {
                Some(self.into())
            }
        }

        impl<$($generics)*> From<$other> for Prop<$type> {
            fn from(value: $other) -> Self {
                Self::from(<$type>::from(value))
            }
        }
    )+};
}
stand_ins! {
    [] Preset => Scene,
    [] &str => String,
    [const COUNT: usize] [Tool; COUNT] => Vec<Tool>,
    [const COUNT: usize] [Theme; COUNT] => Vec<Theme>,
}

impl PropValue<Scene> for Option<Preset> {
    fn into_prop(self) -> Option<Scene> {
        self.map(Scene::from)
    }
}

impl From<Preset> for MaybeProp<Scene> {
    fn from(preset: Preset) -> Self {
        Scene::from(preset).into()
    }
}

impl<T: Clone + Send + Sync> Prop<T> {
    pub(super) fn get(&self) -> Option<T> {
        self.0.try_get().flatten()
    }
}

impl<T: Send + Sync> Default for Prop<T> {
    fn default() -> Self {
        Self(MaybeProp::default())
    }
}

macro_rules! from_what_maybe_prop_takes {
    ($($source:ty),+) => {$(
        #[allow(deprecated, reason = "hosts may still have a `MaybeSignal`")]
        impl<T: Send + Sync> From<$source> for Prop<T> {
            fn from(source: $source) -> Self {
                Self(source.into())
            }
        }
    )+};
}
from_what_maybe_prop_takes!(
    T,
    Option<T>,
    MaybeProp<T>,
    MaybeSignal<Option<T>>,
    Option<MaybeSignal<Option<T>>>
);

macro_rules! from_signals {
    ($type:ty: $($signal:ident),+) => {$(
        impl<Value: PropValue<$type> + Clone + Send + Sync + 'static> From<$signal<Value>> for Prop<$type> {
            fn from(signal: $signal<Value>) -> Self {
                Self(MaybeProp::derive(move || signal.get().into_prop()))
            }
        }
    )+};
}

// Type by type, as the compiler cannot tell a signal or a closure of any `T` from a plain `T`. On
// nightly Rust, Leptos can make its signals functions too, and then not even that way.
macro_rules! reactive_props {
    ($($type:ty),+) => {$(
        from_signals!($type: Signal, ReadSignal, RwSignal, Memo);

        #[rustversion::not(nightly)]
        impl<Value: PropValue<$type>, F: Fn() -> Value + Send + Sync + 'static> From<F> for Prop<$type> {
            fn from(derive: F) -> Self {
                Self(MaybeProp::derive(move || derive().into_prop()))
            }
        }
    )+};
}
reactive_props!(
    bool,
    usize,
    i64,
    f32,
    (f32, f32),
    String,
    Scene,
    Labels,
    Hud,
    Input,
    Touch,
    Renderer,
    Vec<Tool>,
    Vec<Theme>
);

macro_rules! closure_bindings {
    ($($type:ty),+) => {$(
        #[rustversion::not(nightly)]
        impl<F: Fn() -> $type + Send + Sync + 'static> From<F> for Binding<$type> {
            fn from(derive: F) -> Self {
                Signal::derive(derive).into()
            }
        }
    )+};
}
closure_bindings!(Tool, Theme, f32, bool);

/// A prop that the visitor can change too.
///
/// | You pass | What happens |
/// |---|---|
/// | a plain value | it is the starting value |
/// | a closure, `ReadSignal`, `Memo` or `Signal` | the sandbox takes each new value |
/// | an `RwSignal` | that, and the sandbox writes the visitor's changes back |
pub struct Binding<T: Send + Sync + 'static> {
    source: Option<Signal<T>>,
    two_way: Option<RwSignal<T>>,
}

impl<T: Copy + PartialEq + Send + Sync> Binding<T> {
    pub(super) fn get(&self) -> Option<T> {
        self.source?.try_get()
    }

    /// A two-way signal always has the last word, so a host can undo a visitor's change: `apply`
    /// gets every value that it is set to, even one that it had before.
    pub(super) fn insist(self, apply: impl Fn(T) + 'static) {
        if let Some(signal) = self.two_way {
            Effect::watch(move || signal.try_get(), move |value, _, _| value.map(&apply), false);
        }
    }

    pub(super) fn write_back(&self, value: T) {
        if let Some(signal) =
            self.two_way.filter(|signal| signal.try_get_untracked() != Some(value))
        {
            signal.try_set(value);
        }
    }
}

impl<T: Send + Sync> Default for Binding<T> {
    fn default() -> Self {
        Self { source: None, two_way: None }
    }
}

impl<T: Send + Sync> Clone for Binding<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Binding<T> {}

impl<T: Send + Sync> From<Signal<T>> for Binding<T> {
    fn from(signal: Signal<T>) -> Self {
        Self { source: Some(signal), two_way: None }
    }
}

impl<T: Send + Sync> From<T> for Binding<T> {
    fn from(value: T) -> Self {
        Signal::stored(value).into()
    }
}

impl<T: Send + Sync> From<ReadSignal<T>> for Binding<T> {
    fn from(signal: ReadSignal<T>) -> Self {
        Signal::<T>::from(signal).into()
    }
}

impl<T: Send + Sync> From<Memo<T>> for Binding<T> {
    fn from(memo: Memo<T>) -> Self {
        Signal::<T>::from(memo).into()
    }
}

impl<T: Send + Sync> From<RwSignal<T>> for Binding<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self { source: Some(signal.into()), two_way: Some(signal) }
    }
}

/// Runs a callback prop, if the host has given one and it has not been disposed of.
pub(super) fn call<T: 'static>(callback: Option<Callback<T>>, value: T) {
    if let Some(callback) = callback {
        callback.try_run(value);
    }
}
