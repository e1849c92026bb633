//! [`Prop`] and [`Binding`], and the conversions that let them take values, signals and closures.

use leptos::prelude::*;

use crate::config::scene::{Preset, Scene};
use crate::tables::labels::Labels;
use crate::tables::modes::{Enter, Hud, Input, Renderer, Touch};
use crate::tables::text::rounded;
use crate::tables::theme::Theme;
use crate::tables::tool::Tool;

/// An optional component prop. Pass it any [`PropValue`], or a signal or a closure that returns
/// one. With a signal or a closure, the component follows each change.
///
/// ```
/// use leptos::prelude::*;
/// use particle_sandbox::{ParticleSandbox, Preset, Theme, Tool};
///
/// #[component]
/// fn Figure(#[prop(optional, into)] class: MaybeProp<String>) -> impl IntoView {
///     let (scene, is_dark) = (RwSignal::new(Preset::Binary), RwSignal::new(true));
///     let slider: RwSignal<f64> = RwSignal::new(1.0);
///     view! {
///         <ParticleSandbox
///             class
///             scene
///             theme=move || if is_dark.get() { Theme::Ember } else { Theme::Paper }
///             shape_text=move || if is_dark.get() { "Night" } else { "Day" }
///             speed=move || is_dark.get().then_some(0.5)
///             tools=[Tool::Vortex, Tool::Freeze]
///         />
///         <ParticleSandbox speed=1 force=2 wind=(40, -5) colors=["#f00", "#00f"] />
///         <ParticleSandbox speed=slider force=slider wind=move || (slider.get(), 0.0) />
///     }
/// }
/// ```
pub struct Prop<T: Send + Sync + 'static>(MaybeProp<T>);

/// A value that can be passed to a prop of type `T`. That is a `T` itself, or one of these:
///
/// | The prop's type | It also accepts |
/// |---|---|
/// | any `T` | an `Option<T>` |
/// | `f32`, or a pair of them | `f64` and `i32` |
/// | `String` | a `&str`, or a list of strings to join with commas (for `colors` and `avoid`) |
/// | [`Scene`] | a [`Preset`] |
/// | `Vec` | an array |
pub trait PropValue<T> {
    /// Converts the value to the prop's type. Returning `None` leaves the prop at its default.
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

/// Each row, `[generics] Other => T: conversion`, makes a prop of type `T` accept an `Other`.
macro_rules! conversions {
    ($([$($generics:tt)*] $other:ty => $type:ty: $convert:expr,)+) => {$(
        impl<$($generics)*> PropValue<$type> for $other {
            fn into_prop(self) -> Option<$type> {
                Some(self).map($convert)
            }
        }

        impl<$($generics)*> From<$other> for Prop<$type> {
            fn from(value: $other) -> Self {
                Self::from(PropValue::<$type>::into_prop(value))
            }
        }
    )+};
}
conversions! {
    [] Preset => Scene: Scene::from,
    [] f64 => f32: |number| number as f32,
    [] i32 => f32: |number| number as f32,
    [] (f64, f64) => (f32, f32): |(x, y)| (x as f32, y as f32),
    [] (i32, i32) => (f32, f32): |(x, y)| (x as f32, y as f32),
    [] &str => String: String::from,
    [] Vec<&str> => String: |list| list.join(", "),
    [] Vec<String> => String: |list| list.join(", "),
    [const COUNT: usize] [&str; COUNT] => String: |list| list.join(", "),
    [const COUNT: usize] [String; COUNT] => String: |list| list.join(", "),
    [const COUNT: usize] [Tool; COUNT] => Vec<Tool>: Vec::from,
    [const COUNT: usize] [Theme; COUNT] => Vec<Theme>: Vec::from,
}

impl PropValue<Scene> for Option<Preset> {
    fn into_prop(self) -> Option<Scene> {
        self.map(Scene::from)
    }
}

impl PropValue<f32> for Option<f64> {
    fn into_prop(self) -> Option<f32> {
        self.map(|number| number as f32)
    }
}

impl From<Preset> for MaybeProp<Scene> {
    fn from(preset: Preset) -> Self {
        Scene::from(preset).into()
    }
}

impl<T: Clone + Send + Sync> Prop<T> {
    /// `None` if the prop is unset, or its signal has been disposed of.
    pub(super) fn get(&self) -> Option<T> {
        self.0.try_get().flatten()
    }
}

impl<T: Send + Sync> Clone for Prop<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Prop<T> {}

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

/// The types are listed because a generic impl would overlap with the one for a plain `T`. Closures
/// are left out on nightly Rust, where Leptos can make its signals implement `Fn`.
macro_rules! reactive_props {
    ($($type:ty),+) => {$(
        from_signals!($type: Signal, ReadSignal, RwSignal, Memo);

        #[rustversion::not(nightly)]
        #[diagnostic::do_not_recommend]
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
    Enter,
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
        #[diagnostic::do_not_recommend]
        impl<Value: PropValue<$type>, F: Fn() -> Value + Send + Sync + 'static> From<F> for Binding<$type> {
            fn from(derive: F) -> Self {
                Self::one_way(move || derive().into_prop())
            }
        }
    )+};
}
closure_bindings!(Tool, Theme, f32, bool);

/// A prop for a setting that the visitor can also change, such as the tool or the theme.
///
/// | You pass | What happens |
/// |---|---|
/// | a plain value | It is the starting value. |
/// | a closure, `ReadSignal`, `Memo` or `Signal` | The component applies each new value. |
/// | an `RwSignal` | The component applies each new value, and writes the visitor's changes back. |
pub struct Binding<T: Send + Sync + 'static> {
    source: Option<Signal<Option<T>>>,
    /// Only a two-way binding has this.
    write: Option<Callback<T>>,
}

impl<T: Send + Sync> Binding<T> {
    fn one_way(read: impl Fn() -> Option<T> + Send + Sync + 'static) -> Self {
        Self { source: Some(Signal::derive(read)), write: None }
    }
}

impl<T: Copy + PartialEq + Send + Sync> Binding<T> {
    /// `None` if the prop is unset, or its signal has been disposed of.
    pub(super) fn get(&self) -> Option<T> {
        self.source?.try_get()?
    }

    /// Calls `apply` whenever a two-way signal is set, even to the value that it had. This lets a
    /// host revert a visitor's change.
    pub(super) fn on_host_write(self, apply: impl Fn(T) + 'static) {
        if self.write.is_some() {
            Effect::watch(
                move || self.get(),
                move |value, _, _| {
                    if let Some(value) = *value {
                        apply(value);
                    }
                },
                false,
            );
        }
    }

    pub(super) fn notify(&self, value: T, callback: Option<Callback<T>>) {
        if untrack(|| self.get()) != Some(value) {
            call(self.write, value);
        }
        call(callback, value);
    }
}

impl<T: Send + Sync> Default for Binding<T> {
    fn default() -> Self {
        Self { source: None, write: None }
    }
}

impl<T: Send + Sync> Clone for Binding<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Binding<T> {}

impl<T: Clone + Send + Sync> From<T> for Binding<T> {
    fn from(value: T) -> Self {
        Self::one_way(move || Some(value.clone()))
    }
}

impl From<f64> for Binding<f32> {
    fn from(number: f64) -> Self {
        Self::from(number as f32)
    }
}

impl From<i32> for Binding<f32> {
    fn from(number: i32) -> Self {
        Self::from(number as f32)
    }
}

macro_rules! one_way_bindings {
    ($($signal:ident),+) => {$(
        impl<T: Clone + Send + Sync> From<$signal<T>> for Binding<T> {
            fn from(signal: $signal<T>) -> Self {
                Self::one_way(move || signal.try_get())
            }
        }

        impl From<$signal<f64>> for Binding<f32> {
            fn from(signal: $signal<f64>) -> Self {
                Self::one_way(move || signal.try_get().into_prop())
            }
        }
    )+};
}
one_way_bindings!(Signal, ReadSignal, Memo);

impl<T: Clone + Send + Sync> From<RwSignal<T>> for Binding<T> {
    fn from(signal: RwSignal<T>) -> Self {
        let write = Callback::new(move |value| _ = signal.try_set(value));
        Self { write: Some(write), ..Self::one_way(move || signal.try_get()) }
    }
}

impl From<RwSignal<f64>> for Binding<f32> {
    fn from(signal: RwSignal<f64>) -> Self {
        // Round the value, or a force of 1.1 would reach the host as 1.100000023841858.
        let write = Callback::new(move |value| _ = signal.try_set(rounded(value, 6)));
        Self { write: Some(write), ..Self::one_way(move || signal.try_get().into_prop()) }
    }
}

/// Does nothing if the callback has been disposed of.
pub fn call<T: 'static>(callback: Option<Callback<T>>, value: T) {
    if let Some(callback) = callback {
        callback.try_run(value);
    }
}
