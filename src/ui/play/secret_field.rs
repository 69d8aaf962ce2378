//! The field a number is typed into. What is typed stays in the element, and nowhere else.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent, KeyboardEvent, PointerEvent};

use crate::ui::keys::is_enter;
use crate::ui::prelude::*;

#[derive(Clone)]
pub struct SecretField {
    id: String,
    label: Phrase,
    /// False for one person against computers, who has nobody to hide from.
    masked: bool,
}

impl SecretField {
    pub fn new(label: Phrase, masked: bool) -> Self {
        Self { id: fresh_id(), label, masked }
    }

    fn input(&self) -> Option<HtmlInputElement> {
        page::element(&self.id).map(JsCast::unchecked_into)
    }

    pub fn value(&self) -> String {
        self.input().map(|input| input.value()).unwrap_or_default()
    }

    fn set_value(&self, value: &str) {
        if let Some(input) = self.input() {
            input.set_value(value);
        }
    }

    pub fn clear(&self) {
        self.set_value("");
    }

    pub fn has_focus(&self) -> bool {
        document().active_element().is_some_and(|active| active.id() == self.id)
    }

    /// Takes the focus. Masked text cannot be mended by eye, so it is cleared.
    pub fn start_over(&self) {
        if self.masked {
            self.clear();
        }
        self.input().map(|input| input.focus());
    }

    /// Switches between two names of one animation, which restarts it.
    fn pulse(&self) {
        self.input().map(|input| input.toggle_attribute("data-pulse"));
    }

    pub fn view(&self, hint: &str, first: bool, can_peek: bool, submit: Rc<dyn Fn()>) -> AnyView {
        let (keyed_in, typed_in) = (self.clone(), self.clone());
        let key = on(move |event: KeyboardEvent| {
            if is_enter(&event) {
                event.prevent_default();
                submit();
            } else if event.key() == "Escape" {
                keyed_in.clear();
            }
        });
        // Undo and redo would bring back what was cleared.
        let refuse_history = on(|event: InputEvent| {
            if event.input_type().starts_with("history") {
                event.prevent_default();
            }
        });
        let input = view! {
            <input
                id=self.id.clone()
                type=if self.masked { "password" } else { "text" }.to_owned()
                inputmode="decimal"
                enterkeyhint="done"
                autocomplete="off"
                placeholder=" "
                aria-describedby=format!("{}-hint", self.id)
                data-autofocus=first
                data-home=first
                on:keydown=key
                on:beforeinput=refuse_history
                on:input=on(move |_: Event| typed_in.pulse())
            />
        };
        let cover = self.masked.then(|| group(vec![span("mask", ""), span("mask-note", t::HIDDEN)]));
        let extras = vec![self.extra_keys(), maybe((can_peek && self.masked).then(|| self.peek_button()))];
        let control = group(vec![
            block(if self.masked { "secret masked" } else { "secret" }, vec![input.into_any(), maybe(cover)]),
            block("field-extras", extras),
        ]);
        labelled("field number-field", self.id.clone(), self.label.into(), hint.to_owned(), control)
    }

    /// A phone's decimal keyboard has no slash or space, and on some no point.
    fn extra_keys(&self) -> AnyView {
        let key = |&(label, typed, name): &(&str, &'static str, Phrase)| {
            let field = self.clone();
            let press = move || {
                field.set_value(&(field.value() + typed));
                field.pulse();
                field.input().map(|input| input.focus());
            };
            Button::new(label, press).named(name).view()
        };
        block(
            "touch-keys",
            [(".", ".", t::KEY_POINT), ("/", "/", t::KEY_SLASH), ("␣", " ", t::KEY_SPACE)]
                .iter()
                .map(key)
                .collect(),
        )
    }

    fn peek_button(&self) -> AnyView {
        let (shown, field) = (Var::new(String::new()), Var::new(self.clone()));
        let show = move || shown.set(field.peek().value());
        let hide = move || shown.set(String::new());
        let release = move || {
            hide();
            field.peek().input().map(|input| input.focus());
        };
        let is_press = |event: &KeyboardEvent| event.key() == " " || event.key() == "Enter";
        view! {
            <button
                type="button"
                class="peek"
                on:pointerdown=on(move |_: PointerEvent| show())
                on:pointerup=on(move |_: PointerEvent| release())
                on:pointerleave=on(move |_: PointerEvent| hide())
                on:keydown=on(move |event: KeyboardEvent| if is_press(&event) { show() })
                on:keyup=on(move |event: KeyboardEvent| if is_press(&event) { release() })
                on:blur=on(move |_: web_sys::FocusEvent| hide())
            >
                {t::HOLD_TO_CHECK.get()}
            </button>
            {spoken("status", "peeked", live(move || text(shown.get())))}
        }
        .into_any()
    }
}
