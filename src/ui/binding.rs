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

    /// A two-way signal always has the last word, so a host can undo a visitor's change.
    pub(super) fn insists_on(&self) -> Option<T> {
        self.two_way?.try_get_untracked()
    }

    pub(super) fn write_back(&self, value: T) {
        if let Some(signal) = self.two_way.filter(|_| self.insists_on() != Some(value)) {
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
