//! What ties a control to its value.

use leptos::prelude::*;

/// A value that a control shows, and where its changes go. It can be made from a signal, from a
/// `slice!` of one, or from two closures.
pub struct Binding<T: Send + Sync + 'static> {
    value: Signal<T>,
    /// Not a mapped `SignalSetter`, which aborts the app if its closure makes a signal.
    setter: Callback<T>,
}

impl<T: Send + Sync> Clone for Binding<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Binding<T> {}

impl<T: Clone + Send + Sync> Binding<T> {
    pub fn new(get: impl Fn() -> T + Send + Sync + 'static, set: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self { value: Signal::derive(get), setter: Callback::new(set) }
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    pub fn set(self, value: T) {
        self.setter.try_run(value);
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.set(value);
    }

    /// A binding to one field of this one's value.
    pub fn field<F: Clone + Send + Sync>(self, field: fn(&mut T) -> &mut F) -> Binding<F> {
        let set = move |new| self.update(|whole| *field(whole) = new);
        Binding::new(move || field(&mut self.get()).clone(), set)
    }
}

impl<T: Send + Sync> From<RwSignal<T>> for Binding<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self { value: signal.into(), setter: Callback::new(move |value| signal.set(value)) }
    }
}

impl<T: Send + Sync> From<(Signal<T>, SignalSetter<T>)> for Binding<T> {
    fn from((value, setter): (Signal<T>, SignalSetter<T>)) -> Self {
        Self { value, setter: Callback::new(move |value| setter.set(value)) }
    }
}
