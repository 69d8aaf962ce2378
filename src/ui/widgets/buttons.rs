//! Buttons and links.

use web_sys::MouseEvent;

use crate::ui::keys::is_second_click;
use crate::ui::prelude::*;

/// Boxed for the same reason as [`Html`].
pub struct Button(Box<Parts>);

struct Parts {
    label: String,
    /// For assistive technology, where the label alone does not say enough.
    name: Option<String>,
    successor: Option<String>,
    class: &'static str,
    autofocus: bool,
    repeats: bool,
    action: Box<dyn Callback>,
}

pub fn button(label: impl Into<String>, action: impl Fn() + 'static) -> Html {
    Button::new(label, action).view()
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Fn() + 'static) -> Self {
        Self::boxed(label.into(), Box::new(action))
    }

    #[inline(never)]
    fn boxed(label: String, action: Box<dyn Callback>) -> Self {
        Self(Box::new(Parts {
            label,
            name: None,
            successor: None,
            class: "",
            autofocus: false,
            repeats: false,
            action,
        }))
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.0.name = Some(name.into());
        self
    }

    /// One of a row's small buttons, named for what it acts on.
    pub fn about(self, subject: &str) -> Html {
        let name = format!("{} {subject}", self.0.label);
        self.named(name).class("quiet").view()
    }

    /// The name of the button that takes this one's place when it is pressed, and then its focus.
    pub fn toggles_to(mut self, name: impl Into<String>) -> Self {
        self.0.successor = Some(name.into());
        self
    }

    pub fn autofocus(mut self) -> Self {
        self.0.autofocus = true;
        self
    }

    /// Lets both clicks of a double click count.
    pub fn repeating(mut self) -> Self {
        self.0.repeats = true;
        self
    }

    pub fn primary(self) -> Html {
        self.class("primary").view()
    }

    #[inline(never)]
    pub fn view(self) -> Html {
        let Parts { label, name, successor, class, autofocus, repeats, action } = *self.0;
        let full_name = name.as_deref().unwrap_or(&label);
        element("button")
            .attr("type", "button")
            .class(class)
            .attr_if(name.is_some(), "aria-label", full_name)
            .attr("data-name", successor.as_deref().map_or(full_name, |other| other.min(full_name)))
            .attr_if(autofocus, "data-autofocus", "")
            .on("mousedown", move |event: &MouseEvent| {
                // A stray second click must not take the focus from the next player's field.
                if !repeats && is_second_click(event) {
                    event.prevent_default();
                }
            })
            .on("click", move |event: &MouseEvent| {
                if !is_second_click(event) || repeats {
                    action.run();
                }
            })
            .text(&label)
    }
}

/// The class `current` marks the link to this very page.
pub fn link(class: &'static str, label: impl Into<String>, route: &Route) -> Html {
    let anchor = element("a").class(class).attr("href", &route.link());
    anchor.attr_if(class == "current", "aria-current", "page").holding(text(label))
}
