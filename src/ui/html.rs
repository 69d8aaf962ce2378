//! Pieces of a page, and the elements they are made of.
//!
//! `view!` compiles Leptos's rendering again for every tag, attribute and event that it names.
//! These types hand Leptos one of each, which keeps the download within its budget.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use leptos::{ev, html, svg};
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::callback::Handler;

/// Leptos's `AnyView` behind one pointer. Screens do little but hand views around, and moving
/// the unboxed one takes a dozen instructions each time.
pub struct Html(Box<AnyView>);

impl Html {
    pub fn of(view: impl IntoAny) -> Self {
        Self(Box::new(view.into_any()))
    }

    pub fn into_view(self) -> AnyView {
        *self.0
    }
}

#[inline(never)]
pub fn group(children: Vec<Html>) -> Html {
    Html::of(children.into_iter().map(Html::into_view).collect::<Vec<_>>())
}

pub struct Element(Box<Parts>);

struct Parts {
    tag: &'static str,
    attributes: Vec<AnyAttribute>,
}

#[inline(never)]
pub fn element(tag: &'static str) -> Element {
    Element(Box::new(Parts { tag, attributes: Vec::new() }))
}

impl Element {
    /// Leptos sets values and text through the DOM, so they are never read as markup.
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push(custom_attribute(name, value.to_owned()).into_any_attr());
        self
    }

    pub fn attr_if(self, present: bool, name: &'static str, value: &str) -> Self {
        if present { self.attr(name, value) } else { self }
    }

    pub fn class(self, class: &str) -> Self {
        self.attr_if(!class.is_empty(), "class", class)
    }

    /// Set as a property, since the Content-Security-Policy refuses the `style` attribute.
    pub fn style(mut self, property: &'static str, value: String) -> Self {
        self.0.attributes.push(leptos::tachys::html::style::style((property, value)).into_any_attr());
        self
    }

    /// `E` is the type of the event with that name.
    pub fn on<E: JsCast>(self, event: &'static str, handle: impl Fn(&E) + 'static) -> Self {
        self.on_boxed(event, Box::new(move |event: Event| handle(event.unchecked_ref())))
    }

    #[inline(never)]
    fn on_boxed(mut self, event: &'static str, handler: Box<dyn Handler<Event>>) -> Self {
        let handle = move |event| handler.handle(event);
        self.0.attributes.push(ev::on(ev::Custom::<Event>::new(event), handle).into_any_attr());
        self
    }

    pub fn empty(self) -> Html {
        self.holding(Html::of(()))
    }

    #[inline(never)]
    pub fn text(self, content: &str) -> Html {
        self.holding(Html::of(content.to_owned()))
    }

    pub fn children(self, children: Vec<Html>) -> Html {
        self.holding(group(children))
    }

    #[inline(never)]
    pub fn holding(self, content: Html) -> Html {
        let (Parts { tag, attributes }, content) = (*self.0, content.into_view());
        match tag {
            "svg" => Html::of(svg::svg().add_any_attr(attributes).child(content)),
            "path" => Html::of(svg::path().add_any_attr(attributes).child(content)),
            "text" => Html::of(svg::text().add_any_attr(attributes).child(content)),
            _ => Html::of(html::custom(tag).add_any_attr(attributes).child(content)),
        }
    }
}
