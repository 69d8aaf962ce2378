//! Buttons and links.

use web_sys::MouseEvent;

use crate::ui::prelude::*;

pub struct Button {
    label: String,
    /// For assistive technology, where the label alone does not say enough.
    name: Option<String>,
    class: &'static str,
    autofocus: bool,
    repeats: bool,
    action: Box<dyn Fn()>,
}

pub fn button(label: impl Into<String>, action: impl Fn() + 'static) -> AnyView {
    Button::new(label, action).view()
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Fn() + 'static) -> Self {
        Self::boxed(label.into(), Box::new(action))
    }

    #[inline(never)]
    fn boxed(label: String, action: Box<dyn Fn()>) -> Self {
        Self { label, name: None, class: "", autofocus: false, repeats: false, action }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// One of a row's small buttons, named for what it acts on.
    pub fn about(self, subject: &str) -> AnyView {
        let name = format!("{} {subject}", self.label);
        self.named(name).class("quiet").view()
    }

    pub fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }

    /// Lets both clicks of a double click count.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn primary(self) -> AnyView {
        self.class("primary").view()
    }

    #[inline(never)]
    pub fn view(self) -> AnyView {
        let Self { label, name, class, autofocus, repeats, action } = self;
        // The second click of a double click would land on the next player's button.
        let click = on(move |event: MouseEvent| {
            if repeats || event.detail() <= 1 {
                action();
            }
        });
        let focus_name = name.clone().unwrap_or_else(|| label.clone());
        view! {
            <button type="button" class=class aria-label=name data-name=focus_name data-autofocus=autofocus on:click=click>
                {label}
            </button>
        }
        .into_any()
    }
}

pub fn link(class: &'static str, label: impl Into<String>, route: &Route) -> AnyView {
    anchor(class, label.into(), route.link())
}

/// The class `current` marks the link to this very page.
#[inline(never)]
fn anchor(class: &'static str, label: String, href: String) -> AnyView {
    let current = (class == "current").then(|| "page".to_owned());
    view! { <a class=class href=href aria-current=current>{label}</a> }.into_any()
}
