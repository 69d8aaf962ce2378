//! The small buttons in a row of a list.

use leptos::prelude::*;
use wording::t;

/// Its name says what it acts on, which the eye gets from the row.
#[component]
pub fn RowButton(
    label: String,
    about: String,
    /// A prop, since an `on:click` on a component keeps its first handler when its row is patched.
    #[prop(into)]
    on_press: Callback<()>,
) -> impl IntoView {
    let name = t!("action-on", action = &label, subject = about);
    view! {
        <button class="quiet" aria-label=name on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}
