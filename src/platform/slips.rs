//! Slips of the finger. A held or doubled Enter, or the second click of a double click, would land
//! on whatever has just taken the place of its target: often the next player's turn.

use std::cell::Cell;

use web_sys::{Event, EventTarget, KeyboardEvent, MouseEvent};

use super::page::{listen, milliseconds, target_matches};

/// A second Enter this soon, with nothing between, is a slip.
const DOUBLED_MS: f64 = 700.0;

thread_local! {
    static LAST_ENTER: Cell<Option<(f64, Option<EventTarget>)>> = const { Cell::new(None) };
    static TYPED_SINCE_CLICK: Cell<bool> = const { Cell::new(false) };
}

/// Drops slips before any control sees them. A button marked `data-repeats` takes every click.
pub fn watch() {
    listen("keydown", |event: &KeyboardEvent| {
        if is_doubled_enter(event) {
            swallow(event);
        }
    });
    // The masked field cancels its edits, so it has only the first of these.
    for edit in ["beforeinput", "input"] {
        listen(edit, |_: &Event| {
            LAST_ENTER.set(None);
            TYPED_SINCE_CLICK.set(true);
        });
    }
    listen("pointerdown", |_: &Event| LAST_ENTER.set(None));
    // A second mousedown would take the focus from the next player's field.
    listen("mousedown", |event: &MouseEvent| {
        if is_second_click(event) {
            swallow(event);
        }
    });
    listen("click", |event: &MouseEvent| {
        if is_second_click(event) {
            swallow(event);
        }
        TYPED_SINCE_CLICK.set(false);
    });
}

/// The next Enter is meant, however soon it comes. A held one is still dropped.
pub fn expect_enter() {
    LAST_ENTER.set(None);
}

/// False for the Enter that accepts an input method's text. Safari marks that one only by its code.
pub fn is_enter(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !is_for_input_method(event)
}

pub fn is_for_input_method(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// Keeps an event from both the browser and the page.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

fn is_second_click(event: &MouseEvent) -> bool {
    event.detail() > 1 && !TYPED_SINCE_CLICK.get() && target_matches(event, "button:not([data-repeats])")
}

fn is_doubled_enter(event: &KeyboardEvent) -> bool {
    let now = milliseconds();
    let last = LAST_ENTER.take();
    if !is_enter(event) || target_matches(event, "textarea") {
        return false;
    }
    // The same control may be pressed again at once, as when paging through a table.
    let first_target = last
        .filter(|(time, _)| now - time < DOUBLED_MS || event.repeat())
        .map_or(event.target(), |(_, target)| target);
    let is_slip = event.repeat() || first_target != event.target();
    LAST_ENTER.set(Some((now, first_target)));
    is_slip
}
