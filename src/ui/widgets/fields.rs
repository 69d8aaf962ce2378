//! Labelled form controls. There are no `<form>` elements, which would invite password managers.

use web_sys::{Event, File, InputEvent, KeyboardEvent};

use crate::ui::html::Element;
use crate::ui::keys::is_enter;
use crate::ui::prelude::*;

pub fn hint_id(control_id: &str) -> String {
    format!("{control_id}-hint")
}

pub fn labelled(class: &'static str, id: &str, label: &str, hint: &str, control: Html) -> Html {
    let hint = element("span").class("hint").attr("id", &hint_id(id)).text(hint);
    block(class, vec![element("label").attr("for", id).text(label), hint, control])
}

/// For a field that takes secrets: neither undo, redo nor Back brings back what it held.
pub fn without_undo(field: Element) -> Element {
    field.attr("autocomplete", "off").on("beforeinput", |event: &InputEvent| {
        if event.input_type().starts_with("history") {
            event.prevent_default();
        }
    })
}

/// Boxed for the same reason as [`Html`].
pub struct TextField(Box<Parts>);

struct Parts {
    label: String,
    hint: String,
    value: Var<String>,
    class: &'static str,
    autofocus: bool,
    submit: Box<dyn Callback>,
}

impl TextField {
    /// `value` follows what is typed. Setting it later does not change the field.
    pub fn new(label: impl Into<String>, value: Var<String>) -> Self {
        Self(Box::new(Parts {
            label: label.into(),
            hint: String::new(),
            value,
            class: "field",
            autofocus: false,
            submit: Box::new(|| ()),
        }))
    }

    pub fn hint(mut self, hint: Phrase) -> Self {
        self.0.hint = hint.into();
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn narrow(self) -> Self {
        self.class("field narrow")
    }

    pub fn autofocus(mut self) -> Self {
        self.0.autofocus = true;
        self
    }

    pub fn on_enter(mut self, submit: impl Fn() + 'static) -> Self {
        self.0.submit = Box::new(submit);
        self
    }

    pub fn view(self) -> Html {
        self.view_as("input")
    }

    /// Several lines.
    pub fn area(self) -> Html {
        self.view_as("textarea")
    }

    #[inline(never)]
    fn view_as(self, tag: &'static str) -> Html {
        let Parts { label, hint, value, class, autofocus, submit } = *self.0;
        let id = fresh_id();
        let field = element(tag)
            .attr("id", &id)
            .attr("autocomplete", "off")
            .attr("spellcheck", "false")
            .attr("aria-describedby", &hint_id(&id))
            .attr("data-name", &label)
            .attr_if(autofocus, "data-autofocus", "")
            .on("input", move |event: &Event| value.set(page::input_of(event).value()));
        let submit_on_enter = move |event: &KeyboardEvent| {
            if is_enter(event) {
                event.prevent_default();
                submit.run();
            }
        };
        let field = match tag {
            "input" => {
                field.attr("type", "text").attr("value", &value.peek()).on("keydown", submit_on_enter).empty()
            }
            _ => field.text(&value.peek()),
        };
        labelled(class, &id, &label, &hint, field)
    }
}

pub fn select(
    label: impl Into<String>,
    options: Vec<String>,
    chosen: usize,
    choose: impl Fn(usize) + 'static,
) -> Html {
    select_boxed(label.into(), options, chosen, Box::new(choose))
}

#[inline(never)]
fn select_boxed(label: String, options: Vec<String>, chosen: usize, choose: Box<dyn Handler<usize>>) -> Html {
    let id = fresh_id();
    let option = |(index, text): (usize, &String)| {
        element("option").attr_if(index == chosen, "selected", "").text(text)
    };
    let elements = options.iter().enumerate().map(option).collect();
    let control =
        element("select").attr("id", &id).attr("data-name", &label).on("change", move |event: &Event| {
            let picked = page::input_of(event).value();
            if let Some(index) = options.iter().position(|option| *option == picked) {
                choose.handle(index);
            }
        });
    labelled("field", &id, &label, "", control.children(elements))
}

pub fn checkbox(label: Phrase, checked: bool, change: impl Fn(bool) + 'static) -> Html {
    checkbox_boxed(label, checked, Box::new(change))
}

#[inline(never)]
fn checkbox_boxed(label: Phrase, checked: bool, change: Box<dyn Handler<bool>>) -> Html {
    let input = element("input")
        .attr("type", "checkbox")
        .attr_if(checked, "checked", "")
        .attr("data-name", label.get())
        .on("change", move |event: &Event| change.handle(page::input_of(event).checked()));
    element("label").class("check").children(vec![input.empty(), text(label)])
}

/// Looks like a button.
pub fn file_picker(label: Phrase, pick: fn(File)) -> Html {
    let input = element("input").attr("type", "file").on("change", move |event: &Event| {
        let input = page::input_of(event);
        input.files().and_then(|files| files.get(0)).map(pick);
        // So that picking the same file again, grown by a round, is noticed.
        input.set_value("");
    });
    element("label").class("button file").children(vec![input.empty(), text(label)])
}
