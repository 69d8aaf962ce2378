//! The field a number is typed into. What is typed stays in the element, and nowhere else.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::ui::keys::is_enter;
use crate::ui::prelude::*;

#[derive(Clone)]
pub struct SecretField {
    id: String,
    label: Phrase,
    /// False for one person against computers, who has nobody to hide from.
    masked: bool,
}

/// Digits typed after a click elsewhere go to the field that was being filled in.
fn make_home(field: &HtmlInputElement) {
    page::first_matching("[data-home]").map(|former| former.remove_attribute("data-home"));
    field.set_attribute("data-home", "").ok();
}

impl SecretField {
    pub fn new(label: Phrase, masked: bool) -> Self {
        Self { id: fresh_id(), label, masked }
    }

    fn input(&self) -> Option<HtmlInputElement> {
        page::by_id(&self.id).map(JsCast::unchecked_into)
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

    pub fn view(&self, hint: &str, first: bool, can_peek: bool, submit: Rc<dyn Callback>) -> Html {
        let (keyed_in, typed_in) = (self.clone(), self.clone());
        let input = without_undo(element("input"))
            .attr("id", &self.id)
            .attr("type", if self.masked { "password" } else { "text" })
            .attr("inputmode", "decimal")
            .attr("enterkeyhint", "done")
            .attr("placeholder", " ")
            .attr("aria-describedby", &hint_id(&self.id))
            .attr_if(first, "data-autofocus", "")
            .attr_if(first, "data-home", "")
            .on("focus", |event: &Event| make_home(&page::input_of(event)))
            .on("input", move |_: &Event| typed_in.pulse())
            .on("keydown", move |event: &KeyboardEvent| {
                if is_enter(event) {
                    event.prevent_default();
                    submit.run();
                } else if event.key() == "Escape" {
                    keyed_in.clear();
                }
            });
        let cover = self.masked.then(|| group(vec![span("mask", ""), span("mask-note", t::HIDDEN)]));
        let extras = vec![self.extra_keys(), maybe((can_peek && self.masked).then(|| self.peek_button()))];
        let control = group(vec![
            block(if self.masked { "secret masked" } else { "secret" }, vec![input.empty(), maybe(cover)]),
            block("field-extras", extras),
        ]);
        labelled("field number-field", &self.id, self.label.get(), hint, control)
    }

    /// A phone's decimal keyboard has no slash or space, and on some no point.
    fn extra_keys(&self) -> Html {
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

    fn peek_button(&self) -> Html {
        let (shown, field) = (Var::new(String::new()), Var::new(self.clone()));
        let show = move || shown.set(field.peek().value());
        let hide = move || shown.set(String::new());
        let release = move || {
            hide();
            field.peek().input().map(|input| input.focus());
        };
        let is_press = |event: &KeyboardEvent| event.key() == " " || event.key() == "Enter";
        let button = element("button")
            .attr("type", "button")
            .class("peek")
            .on("pointerdown", move |_: &Event| show())
            .on("pointerup", move |_: &Event| release())
            .on("pointerleave", move |_: &Event| hide())
            .on("blur", move |_: &Event| hide())
            .on("keydown", move |event: &KeyboardEvent| {
                if is_press(event) {
                    show()
                }
            })
            .on("keyup", move |event: &KeyboardEvent| {
                if is_press(event) {
                    release()
                }
            });
        group(vec![
            button.text(t::HOLD_TO_CHECK.get()),
            spoken("status", "peeked", live(move || text(shown.get()))),
        ])
    }
}
