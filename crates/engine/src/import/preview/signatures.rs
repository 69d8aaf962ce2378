//! The names and IDs in a whole game's table. Each comes again in every round, and is read only once.

use itertools::Itertools;

use crate::import::layout::Fields;
use crate::import::rounds::{is_called_summary, numbered};
use crate::import::text::Row;

/// One way in which a table says who. Either part may be empty.
pub struct Author {
    pub name: String,
    pub id: String,
    pub is_called_summary: bool,
}

pub struct Authors {
    pub all: Vec<Author>,
    /// For each row, a place in `all`.
    pub of_rows: Vec<usize>,
}

impl Authors {
    pub fn of(fields: &Fields<'_>) -> Self {
        let of_rows = numbered(fields.table.rows().map(|row| fields.signature(row).collect_vec()));
        let read = |(row, _): (Row<'_>, _)| {
            let name = fields.name(row);
            let is_called_summary = !fields.is_own_file && is_called_summary(&name);
            Author { name, id: fields.id(row).into_owned(), is_called_summary }
        };
        let all = fields.table.rows().zip(&of_rows).unique_by(|(_, place)| **place).map(read).collect();
        Self { all, of_rows }
    }
}
