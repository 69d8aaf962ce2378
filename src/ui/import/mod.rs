//! Pastes and files: getting their text, and previewing it. Nothing changes until the host agrees.

mod backup;
mod columns;
mod game_preview;
mod round_preview;
mod source;

pub use game_preview::whole_game;
pub use round_preview::into_round;
pub use source::{Source, open_empty, open_file, watch_pastes_and_drops};

use super::prelude::*;
use crate::tables::Report;

fn cancel_button() -> Html {
    button(t::CANCEL, || app().source.set(None))
}

/// Every row that will not count, with its cause. No number is shown.
fn problem_table(report: &Report) -> Html {
    let problems = Rc::new(report.problems.clone());
    if problems.is_empty() {
        return nothing();
    }
    let (shown, keyed) = (problems.clone(), problems.clone());
    let cells = move |row: usize| {
        (
            "",
            [shown[row].row.to_string(), shown[row].name.clone(), t::cause(&shown[row].cause)]
                .map(text)
                .into(),
        )
    };
    let key = move |row: usize, column: usize| match column {
        0 => SortKey::count(row),
        1 => SortKey::Text(keyed[row].name.clone()),
        _ => SortKey::Text(t::cause(&keyed[row].cause)),
    };
    let table = DataTable::new(
        t::UNUSED_ROWS,
        &[(t::ROW, "rank"), (t::NAME, ""), (t::CAUSE, "")],
        problems.len(),
        cells,
    );
    group(vec![heading(t::UNUSED_ROW_COUNT.with(&[&problems.len()])), table.sortable(Some(1), key).view()])
}

/// A line for each count that is not 0.
fn notes(counts: &[(usize, Phrase)]) -> Html {
    let lines = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, phrase)| item("", vec![text(phrase.with(&[count]))]));
    list("notes", lines.collect())
}

/// Something to check, with the button that mends it.
fn advice(message: String, remedy: Html) -> Html {
    block("banner warning", vec![line("", message), remedy])
}
