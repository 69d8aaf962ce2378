//! Where the keyboard is after the page has changed.

use std::cell::{Cell, RefCell};

use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use crate::browser::page::{first_matching, input_of, listen};

/// Marks an element that takes the focus once, when it appears.
const WANTS_FOCUS: &str = "data-autofocus";
/// Holds a control's name, so that the focus finds its successor when a view is built anew.
const NAME: &str = "data-name";

thread_local! {
    static SCHEDULED: Cell<bool> = const { Cell::new(false) };
    static NEW_SCREEN: Cell<bool> = const { Cell::new(false) };
    static LAST_NAME: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn watch() {
    listen("focusin", |event| {
        // Firefox also sends this to the document, which has no attributes.
        if let Some(element) = input_of(event).dyn_ref::<HtmlElement>() {
            LAST_NAME.set(Some(element.get_attribute(NAME).unwrap_or_default()));
        }
    });
}

/// Starts a new screen at its top, with the focus on its heading unless a control asks for it.
pub fn enter_screen() {
    NEW_SCREEN.set(true);
    settle_soon();
}

/// Runs once the views being built are on the page, and before the next key can arrive.
pub fn settle_soon() {
    if !SCHEDULED.replace(true) {
        spawn_local(async {
            SCHEDULED.set(false);
            settle();
        });
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

fn settle() {
    // A dialog cannot take the focus until it opens, and settles again when it has.
    if first_matching("dialog:not([open])").is_some() {
        return;
    }
    let scope = if first_matching("dialog[open]").is_some() { "dialog[open]" } else { "#app" };
    let new_screen = NEW_SCREEN.take();
    if new_screen {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    if let Some(wanting) = first_matching(&format!("{scope} [{WANTS_FOCUS}]")) {
        wanting.remove_attribute(WANTS_FOCUS).ok();
        return focus_in_place(&wanting);
    }
    let is_lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    let Some(last_name) = LAST_NAME.with_borrow(Clone::clone).filter(|_| is_lost || new_screen) else {
        return;
    };
    let successor = (!new_screen).then(|| named(scope, &last_name)).flatten();
    if let Some(element) =
        successor.or_else(|| first_matching("[data-home]")).or_else(|| first_matching("#app h1"))
    {
        if element.tag_name() == "H1" {
            element.set_tab_index(-1);
        }
        focus_in_place(&element);
    }
}

fn named(scope: &str, name: &str) -> Option<HtmlElement> {
    let controls = document().query_selector_all(&format!("{scope} [{NAME}]")).ok()?;
    let mut controls = (0..controls.length())
        .filter_map(|index| controls.get(index))
        .map(JsCast::unchecked_into::<HtmlElement>);
    controls.find(|control| control.get_attribute(NAME).as_deref() == Some(name))
}
