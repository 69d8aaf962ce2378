//! A screen's own state, repeated in the projector window.

use engine::sync::Wall;
use leptos::prelude::*;

use crate::state::{OpenGame, use_router};

/// A signal for one field of the wall. What the host sets, a projector window gets, and a slide that is turned
/// there turns for the host too. The field goes back to its default when the host's component leaves the view.
pub fn on_the_wall<T>(game: OpenGame, field: fn(&mut Wall) -> &mut T) -> RwSignal<T>
where
    T: Clone + Default + PartialEq + Send + Sync + 'static,
{
    let value = RwSignal::new(T::default());
    let is_projector = untrack(|| use_router().is_projector());
    if !is_projector && !untrack(|| game.is_writer()) {
        return value;
    }
    let shared = Memo::new(move |_| field(&mut game.wall()).clone());
    let follow = move |shared: &T, _: Option<&T>, _| {
        _ = (*shared != value.get_untracked()).then(|| value.set(shared.clone()))
    };
    Effect::watch(move || shared.get(), follow, is_projector);
    let send = move |value: T| game.update_wall(|wall| *field(wall) = value);
    Effect::watch(move || value.get(), move |value, _, _| send(value.clone()), false);
    if !is_projector {
        on_cleanup(move || send(T::default()));
    }
    value
}
