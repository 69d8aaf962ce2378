//! Modal dialogs. One is open for as long as it is in the view, so it closes with its screen.

use leptos::html;
use leptos::prelude::*;
use wording::t;

use crate::platform::focus;

/// Starts in the child that has `autofocus`, with any text there selected.
#[component]
pub fn Dialog(
    title: String,
    /// Takes the dialog out of the view. Esc calls it.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        dialog.get().map(|dialog| dialog.show_modal());
        focus::select_text();
    });
    on_cleanup(move || {
        // Closing, rather than just removing, gives the focus back to where it was.
        dialog.try_get_untracked().flatten().inspect(|dialog| dialog.close());
        focus::go_home();
    });
    let name = title.clone();
    view! {
        <dialog node_ref=dialog aria-label=name on:cancel=move |_: web_sys::Event| on_close.run(())>
            <h2>{title}</h2>
            {children()}
        </dialog>
    }
}

#[component]
pub fn CancelButton(
    #[prop(into)] on_close: Callback<()>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    view! {
        <button autofocus=autofocus on:click=move |_| on_close.run(())>
            {t!("cancel")}
        </button>
    }
}

/// Asks first. The safe answer has the focus, so that typing on cannot agree.
#[component]
pub fn Confirm(
    question: String,
    explanation: String,
    yes: String,
    #[prop(into)] on_yes: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let agree = move |_| {
        on_yes.run(());
        on_close.run(());
    };
    view! {
        <Dialog title=question on_close>
            <p>{explanation}</p>
            <div class="actions">
                <button class="primary" on:click=agree>
                    {yes}
                </button>
                <CancelButton on_close autofocus=true />
            </div>
        </Dialog>
    }
}
