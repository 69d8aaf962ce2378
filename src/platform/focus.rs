//! Where the keyboard is.
//!
//! A screen marks the control to start in with `autofocus`. A field that players type into without
//! looking is also marked `data-home`, and gets the keyboard back after anything else has had it.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement, KeyboardEvent, PointerEvent};

use super::page::{first_matching, listen, target_matches};

const TAKES_TEXT: &str = "input:not([type=checkbox], [type=radio], [type=file]), textarea, select";

pub fn watch() {
    listen("keydown", |event: &KeyboardEvent| {
        let is_character = event.key().chars().count() == 1 && event.key() != " ";
        if is_character && !event.ctrl_key() && !event.meta_key() && !target_matches(event, TAKES_TEXT) {
            go_home();
        }
    });
    // An input method needs the focus before its first key. On a touch screen that would raise the keypad.
    listen("pointerup", |event: &PointerEvent| {
        if event.pointer_type() == "mouse" && target_matches(event, "button") {
            go_home();
        }
    });
}

/// Gives the focus to the home field, if there is one and no dialog covers it.
pub fn go_home() {
    if let Some(field) = first_matching("[data-home]").filter(|_| !has_dialog()) {
        // When a dialog closes, Chromium gives a field its focus back but not its caret, and takes no keys.
        field.blur().ok();
        focus_in_place(&field);
    }
}

/// Unless something else has taken the focus meanwhile.
pub fn return_to(element: Option<Element>) {
    if document().active_element().is_none_or(|active| active.matches("body") == Ok(true)) {
        element.and_then(|element| element.dyn_into::<HtmlElement>().ok()?.focus().ok());
    }
}

pub fn has_dialog() -> bool {
    first_matching("dialog[open]").is_some()
}

pub fn is_in_a_field() -> bool {
    document().active_element().is_some_and(|active| active.matches("input, select") == Ok(true))
}

/// For something that has just appeared: its marked control, or else the screen's heading.
pub fn enter() {
    if has_dialog() {
        return;
    }
    if let Some(control) = first_matching("#app main [autofocus]") {
        focus_in_place(&control);
    } else if let Some(heading) = first_matching("#app h1") {
        heading.set_tab_index(-1);
        focus_in_place(&heading);
    }
}

/// Like [`enter`], from the top of the page.
pub fn enter_screen() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    enter();
}

/// Selects the text of the field in focus, so that typing replaces it.
pub fn select_text() {
    if let Some(field) = document().active_element().as_ref().and_then(Element::dyn_ref::<HtmlInputElement>) {
        field.select();
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}
