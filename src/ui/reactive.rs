//! Leptos signals and reactive views, behind erased types.
//!
//! Leptos compiles its machinery again for every value type and every closure. Going through one
//! signal type and one closure type keeps the download within its budget.

use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;

use leptos::either::Either;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::callback::Callback;
use super::focus;
use super::html::Html;

#[derive(Clone, Copy, PartialEq)]
struct Erased(RwSignal<Rc<dyn Any>, LocalStorage>);

impl Erased {
    #[inline(never)]
    fn new(value: Rc<dyn Any>) -> Self {
        Self(RwSignal::new_local(value))
    }

    #[inline(never)]
    fn get(self, tracked: bool) -> Rc<dyn Any> {
        if tracked {
            self.0.track();
        }
        self.0.get_untracked()
    }

    /// `None` if the signal's view is gone.
    #[inline(never)]
    fn swap(self, value: Rc<dyn Any>) -> Option<Rc<dyn Any>> {
        self.0.try_update(|old| std::mem::replace(old, value))
    }
}

/// A signal. Reading gives a snapshot, which later changes do not touch.
pub struct Var<T>(Erased, PhantomData<fn() -> T>);

impl<T> Clone for Var<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Var<T> {}

fn typed<T: 'static>(value: Rc<dyn Any>) -> Rc<T> {
    value.downcast().unwrap_or_else(|_| read_during_update())
}

#[inline(never)]
fn read_during_update() -> ! {
    panic!("a Var is not read during its own update")
}

impl<T: 'static> Var<T> {
    pub fn new(value: T) -> Self {
        Self(Erased::new(Rc::new(value)), PhantomData)
    }

    /// The enclosing [`live`] view is built again when the value changes.
    pub fn read(self) -> Rc<T> {
        typed(self.0.get(true))
    }

    pub fn peek(self) -> Rc<T> {
        typed(self.0.get(false))
    }

    /// Does nothing once the view that made the signal is gone.
    pub fn set(self, value: T) {
        self.0.swap(Rc::new(value));
    }

    pub fn is_gone(self) -> bool {
        self.0.0.is_disposed()
    }
}

impl<T: Clone + 'static> Var<T> {
    pub fn get(self) -> T {
        T::clone(&self.read())
    }

    /// In place, unless someone still holds a snapshot.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        if let Some(value) = self.0.swap(Rc::new(())) {
            let mut value = typed::<T>(value);
            change(Rc::make_mut(&mut value));
            self.0.swap(value);
        }
    }
}

/// A view that is built anew, from new elements, whenever a signal that it read changes.
pub fn live(build: impl Fn() -> Html + 'static) -> Html {
    live_boxed(Box::new(build))
}

#[inline(never)]
fn live_boxed(build: Box<dyn Callback<Html>>) -> Html {
    let (build, mut left) = (SendWrapper::new(build), false);
    // Changing sides stops Leptos from reusing elements, which would carry a field's undo history,
    // and so one player's number, into the next turn.
    Html::of(move || {
        focus::settle_soon();
        left = !left;
        let view = build.run().into_view();
        if left { Either::Left(view) } else { Either::Right(view) }
    })
}

/// A view that is built anew only when `key` gives another value.
pub fn keyed(key: impl Fn() -> String + 'static, build: impl Fn() -> Html + 'static) -> Html {
    keyed_boxed(Box::new(key), Box::new(build))
}

#[inline(never)]
fn keyed_boxed(key: Box<dyn Callback<String>>, build: Box<dyn Callback<Html>>) -> Html {
    let key = SendWrapper::new(key);
    let key = Memo::new(move |_| key.run());
    live(move || {
        key.with(|_| ());
        untracked(&*build)
    })
}

#[inline(never)]
pub fn untracked(build: &dyn Callback<Html>) -> Html {
    untrack(|| build.run())
}
