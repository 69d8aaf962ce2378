//! Labelled form controls. There are no `<form>` elements, which would invite password managers.

use web_sys::{Event, File, KeyboardEvent};

use crate::ui::keys::is_enter;
use crate::ui::prelude::*;

pub fn labelled(class: &'static str, id: String, label: String, hint: String, control: AnyView) -> AnyView {
    let hint = view! { <span class="hint" id=format!("{id}-hint")>{hint}</span> }.into_any();
    block(class, vec![view! { <label for=id>{label}</label> }.into_any(), hint, control])
}

pub struct TextField {
    label: String,
    hint: String,
    value: Var<String>,
    class: &'static str,
    autofocus: bool,
    submit: Box<dyn Fn()>,
}

impl TextField {
    /// `value` follows what is typed. Setting it later does not change the field.
    pub fn new(label: Phrase, value: Var<String>) -> Self {
        Self {
            label: label.into(),
            hint: String::new(),
            value,
            class: "field",
            autofocus: false,
            submit: Box::new(|| ()),
        }
    }

    /// For a label that is not a fixed phrase.
    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn narrow(self) -> Self {
        self.class("field narrow")
    }

    pub fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }

    pub fn on_enter(self, submit: impl Fn() + 'static) -> Self {
        Self { submit: Box::new(submit), ..self }
    }

    #[inline(never)]
    pub fn view(self) -> AnyView {
        let Self { label, hint, value, class, autofocus, submit } = self;
        let id = fresh_id();
        let key = on(move |event: KeyboardEvent| {
            if is_enter(&event) {
                event.prevent_default();
                submit();
            }
        });
        let input = view! {
            <input
                type="text"
                id=id.clone()
                autocomplete="off"
                spellcheck="false"
                aria-describedby=format!("{id}-hint")
                data-name=label.clone()
                data-autofocus=autofocus
                prop:value=String::clone(&value.peek())
                on:input=on(move |event: Event| value.set(page::input_of(&event).value()))
                on:keydown=key
            />
        };
        labelled(class, id, label, hint, input.into_any())
    }

    /// Several lines.
    pub fn area(self) -> AnyView {
        let Self { label, hint, value, class, autofocus, .. } = self;
        let id = fresh_id();
        let area = view! {
            <textarea
                id=id.clone()
                autocomplete="off"
                spellcheck="false"
                aria-describedby=format!("{id}-hint")
                data-name=label.clone()
                data-autofocus=autofocus
                prop:value=String::clone(&value.peek())
                on:input=on(move |event: Event| value.set(page::input_of(&event).value()))
            ></textarea>
        };
        labelled(class, id, label, hint, area.into_any())
    }
}

pub fn select(
    label: impl Into<String>,
    options: Vec<String>,
    chosen: usize,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    select_boxed(label.into(), options, chosen, Box::new(choose))
}

#[inline(never)]
fn select_boxed(label: String, options: Vec<String>, chosen: usize, choose: Box<dyn Fn(usize)>) -> AnyView {
    let id = fresh_id();
    let option = |(index, text): (usize, &String)| {
        view! { <option selected=index == chosen>{text.clone()}</option> }.into_any()
    };
    let elements: Vec<AnyView> = options.iter().enumerate().map(option).collect();
    let change = on(move |event: Event| {
        let picked = page::input_of(&event).value();
        options.iter().position(|option| *option == picked).map(&choose);
    });
    let control =
        view! { <select id=id.clone() data-name=label.clone() on:change=change>{elements}</select> };
    labelled("field", id, label, String::new(), control.into_any())
}

pub fn checkbox(label: Phrase, checked: bool, change: impl Fn(bool) + 'static) -> AnyView {
    checkbox_boxed(label, checked, Box::new(change))
}

#[inline(never)]
fn checkbox_boxed(label: Phrase, checked: bool, change: Box<dyn Fn(bool)>) -> AnyView {
    let change = on(move |event: Event| change(page::input_of(&event).checked()));
    view! {
        <label class="check">
            <input type="checkbox" checked=checked data-name=String::from(label) on:change=change />
            {label.get()}
        </label>
    }
    .into_any()
}

/// Looks like a button.
pub fn file_picker(label: Phrase, pick: fn(File)) -> AnyView {
    let change = on(move |event: Event| {
        let input = page::input_of(&event);
        input.files().and_then(|files| files.get(0)).map(pick);
        // So that picking the same file again, grown by a round, is noticed.
        input.set_value("");
    });
    view! {
        <label class="button file">
            <input type="file" on:change=change />
            {label.get()}
        </label>
    }
    .into_any()
}
