//! Views that come and go.
//!
//! Leptos's `Show` and `For` are compiled again for each use. Here the part that touches the page is
//! not generic, so the app holds one copy of it.

use std::sync::Arc;

use leptos::prelude::*;

/// Leptos's `Show`, for any children.
#[component]
pub fn When(
    #[prop(into)] is: Signal<bool>,
    #[prop(optional, into)] otherwise: ViewFn,
    children: ChildrenFn,
) -> AnyView {
    view! {
        <Show when=move || is.get() fallback=otherwise>
            {children()}
        </Show>
    }
    .into_any()
}

/// Builds its children anew, from new elements and with new state, whenever `by` has another value.
/// A plain closure would have Leptos patch the old elements instead.
#[component]
pub fn Keyed<Source, Key, Build, View>(by: Source, children: Build) -> AnyView
where
    Source: Get<Value = Key> + Send + Sync + 'static,
    Key: Clone + PartialEq + Send + Sync + 'static,
    Build: Fn(Key) -> View + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let latest = StoredValue::new(None);
    let has_changed = move || {
        let key = Some(by.get());
        let has_changed = *latest.read_value() != key;
        latest.set_value(key);
        has_changed
    };
    let build = move || children(latest.get_value().expect("the key is read before the view")).into_any();
    rebuilt(Box::new(has_changed), Arc::new(build))
}

fn rebuilt(has_changed: Box<dyn Fn() -> bool + Send + Sync>, build: ChildrenFn) -> AnyView {
    let changes = Memo::new(move |before| before.unwrap_or(&0) + usize::from(has_changed()));
    view! { <For each=move || [changes.get()] key=|count| *count children=move |_| build() /> }.into_any()
}
