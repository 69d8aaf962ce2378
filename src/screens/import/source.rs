//! Pastes and drops anywhere on the page.

use engine::ticket::holds_ticket;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};
use wording::t;

use crate::platform::{focus, page};
use crate::state::{PendingImport, use_notices};

const LONGEST_TYPED: usize = 10_000;
const FIELDS: &str = "input[type=text], input[type=url], textarea";

/// How a screen can be given a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    /// A paste into one of its own fields is meant for that field.
    OutsideFields,
    Anywhere,
    /// Nothing, since its game has no round to come.
    NoMore,
}

/// `takes` says what the screen on show can be given now.
pub fn watch_pastes_and_drops(pending: PendingImport, takes: impl Fn() -> Option<Takes> + Copy + 'static) {
    let notices = use_notices();
    let takes = move || takes().filter(|_| !focus::has_dialog());
    let take_text = move |event: &Event, data: Option<DataTransfer>| {
        let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        // A single short line is someone's own number or name, unless it is a ticket.
        let is_table = text.len() > LONGEST_TYPED || text.trim().contains(['\n', '\r', '\t']);
        let is_taken = takes().is_some_and(|takes| match takes {
            Takes::Anywhere | Takes::NoMore => is_table || holds_ticket(&text),
            Takes::OutsideFields => is_table && !page::target_matches(event, FIELDS),
        });
        if is_taken {
            event.prevent_default();
            if takes() == Some(Takes::NoMore) {
                notices.notify(t!("no-round-open"))
            } else {
                pending.open_text(&text)
            }
        }
    };
    page::listen("paste", move |event: &ClipboardEvent| take_text(event, event.clipboard_data()));
    // Left to itself, the browser would leave the game to show the file, numbers and all.
    page::listen("dragover", move |event: &DragEvent| {
        let has_file = event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
        if has_file || takes() == Some(Takes::Anywhere) {
            event.prevent_default();
        }
    });
    page::listen("drop", move |event: &DragEvent| {
        let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) else {
            return take_text(event, event.data_transfer());
        };
        event.prevent_default();
        if page::target_matches(event, "[data-takes-files]") {
            return;
        }
        match takes() {
            None => notices.notify(t!("cannot-drop-here")),
            Some(Takes::NoMore) => notices.notify(t!("no-round-open")),
            Some(_) => pending.open_file(file),
        }
    });
}
