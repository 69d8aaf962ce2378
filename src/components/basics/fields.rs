//! Labelled controls that follow their values. There is no `<form>`, which would invite autofill.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement, KeyboardEvent};

use super::binding::Binding;
use crate::platform::page::unique_id;
use crate::platform::slips::is_enter;

/// A label and a hint above the control with this `id`. The hint's own ID is `ID-hint`.
#[component]
pub fn Labelled(
    id: String,
    label: String,
    #[prop(optional)] hint: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let hint_id = format!("{id}-hint");
    view! {
        <div class=format!("field {class}")>
            <label for=id>{label}</label>
            <span class="hint" id=hint_id>
                {hint}
            </span>
            {children()}
        </div>
    }
}

#[component]
pub fn TextField(
    label: String,
    #[prop(into)] value: Binding<String>,
    #[prop(optional)] hint: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] autofocus: bool,
    /// Gets the keyboard back after anything else has had it.
    #[prop(optional)]
    home: bool,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    /// Called on Enter, or on leaving the field, after an edit.
    #[prop(optional, into)]
    on_commit: Option<Callback<()>>,
) -> impl IntoView {
    let id = unique_id();
    let input = NodeRef::<Input>::new();
    Effect::new(move || {
        // Writing what is there already would upset an input method.
        let text = value.get();
        if let Some(input) = input.get().filter(|input| input.value() != text) {
            input.set_value(&text);
        }
    });
    let on_key = move |event: KeyboardEvent| {
        if let Some(on_enter) = on_enter.filter(|_| is_enter(&event)) {
            event.prevent_default();
            on_enter.run(());
        }
    };
    view! {
        <Labelled id=id.clone() label hint class>
            <input
                node_ref=input
                aria-describedby=format!("{id}-hint")
                id=id
                type="text"
                autocomplete="off"
                spellcheck="false"
                autofocus=autofocus
                data-home=home
                value=untrack(|| value.get())
                on:input=move |event| value.set(event_target_value(&event))
                on:change=move |_| _ = on_commit.map(|on_commit| on_commit.try_run(()))
                on:keydown=on_key
            />
        </Labelled>
    }
}

#[component]
pub fn TextArea(
    label: String,
    hint: String,
    #[prop(into)] value: Binding<String>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let id = unique_id();
    let area = NodeRef::<Textarea>::new();
    Effect::new(move || {
        let text = value.get();
        if let Some(area) = area.get().filter(|area| area.value() != text) {
            area.set_value(&text);
        }
    });
    view! {
        <Labelled id=id.clone() label hint>
            <textarea
                node_ref=area
                aria-describedby=format!("{id}-hint")
                id=id
                autocomplete="off"
                spellcheck="false"
                autofocus=autofocus
                on:input=move |event| value.set(event_target_value(&event))
            />
        </Labelled>
    }
}

#[component]
pub fn Checkbox(#[prop(into)] label: Signal<String>, #[prop(into)] checked: Binding<bool>) -> impl IntoView {
    let change = move |event| {
        checked.set(event_target_checked(&event));
        // The change may have been refused.
        event_target::<HtmlInputElement>(&event).set_checked(checked.get());
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=move || checked.get() on:change=change />
            {label}
        </label>
    }
}

/// Looks like a button.
#[component]
pub fn FilePicker(label: String, on_pick: impl Fn(File) + 'static) -> impl IntoView {
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).map(&on_pick);
        // So that picking the same file again, grown by a round, is noticed.
        input.set_value("");
    };
    view! {
        <label class="button file">
            <input type="file" on:change=pick />
            {label}
        </label>
    }
}

/// Shows and speaks a refusal whenever there is one.
#[component]
pub fn ErrorLine(#[prop(into)] error: Signal<Option<String>>) -> impl IntoView {
    view! {
        <div class="error" role="alert">
            {move || error.get()}
        </div>
    }
}
