use leptos::prelude::*;

/// A prop that the visitor can change too.
///
/// | You pass | What happens |
/// |---|---|
/// | a plain value | it is the starting value |
/// | a `ReadSignal`, `Memo` or `Signal` | the sandbox takes each new value |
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
