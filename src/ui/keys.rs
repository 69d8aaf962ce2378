//! Input that matters on every screen: slips of the finger, and ending the reveal's animation.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent, MouseEvent};

use crate::browser::page::{self, first_matching, input_of, listen};

/// A second Enter this soon, with nothing between, is a slip of the finger.
const DOUBLED_MS: f64 = 700.0;
/// Matches the last beat in style/reveal.css.
const ANIMATION_MS: u32 = 2600;
const ANIMATING: &str = "data-revealing";

thread_local! {
    static LAST_ENTER: Cell<Option<(f64, Option<EventTarget>)>> = const { Cell::new(None) };
    static TYPED_SINCE_CLICK: Cell<bool> = const { Cell::new(false) };
    static ANIMATION_END: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

pub fn watch() {
    listen("keydown", on_key);
    listen("input", |_| {
        LAST_ENTER.set(None);
        TYPED_SINCE_CLICK.set(true);
    });
    listen("pointerdown", |_| {
        LAST_ENTER.set(None);
        finish_animation();
    });
}

/// False for the Enter that accepts an input method's text. Safari marks that one only by its code.
pub fn is_enter(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !event.is_composing() && event.key_code() != 229
}

/// The second click of a double click, which would land on the next player's button.
pub fn is_second_click(event: &MouseEvent) -> bool {
    let typed = if event.type_() == "click" { TYPED_SINCE_CLICK.take() } else { TYPED_SINCE_CLICK.get() };
    event.detail() > 1 && !typed
}

pub fn start_animation() {
    if !page::matches_media("(prefers-reduced-motion: reduce)") {
        page::root().set_attribute(ANIMATING, "").ok();
        ANIMATION_END.set(Some(Timeout::new(ANIMATION_MS, || _ = finish_animation())));
    }
}

/// Whether it was running.
pub fn finish_animation() -> bool {
    let was_running = page::root().has_attribute(ANIMATING);
    page::root().remove_attribute(ANIMATING).ok();
    was_running
}

fn on_key(event: &Event) {
    // Autofill sends a keydown that is not a keyboard event.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let (key, tag) = (event.key(), input_of(event).tag_name());
    let is_slip = if is_enter(event) && tag != "TEXTAREA" {
        let (now, last) = (page::milliseconds(), LAST_ENTER.take());
        // The same control may be pressed again at once, as when paging through a table.
        let pressed = last
            .filter(|(time, _)| now - time < DOUBLED_MS || event.repeat())
            .map_or(event.target(), |(_, target)| target);
        let is_slip = event.repeat() || pressed != event.target();
        LAST_ENTER.set(Some((now, pressed)));
        is_slip
    } else {
        LAST_ENTER.set(None);
        false
    };
    // The key that ends the animation must not also press the button under it.
    if is_slip || (finish_animation() && (key == "Enter" || key == " ")) {
        event.prevent_default();
        event.stop_propagation();
        return;
    }

    // The host clicked elsewhere, and a player has started to type.
    let is_digit = key.len() == 1 && key.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    if is_digit
        && !["INPUT", "TEXTAREA", "SELECT"].contains(&tag.as_str())
        && !event.ctrl_key()
        && !event.meta_key()
    {
        first_matching("input[data-home]").map(|field| field.focus());
    }
}
