//! The names and IDs in a whole game's table. Each comes again in every round, and is read only once.

use itertools::Itertools;

use crate::import::layout::Fields;
use crate::import::rounds::{GroupLabels, is_called_summary, numbered};
use crate::import::text::Row;
use crate::import::tokens::is_digits;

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
    pub fn of(fields: &Fields<'_>, groups: &GroupLabels<'_>) -> Self {
        let rows = || fields.table.rows().enumerate();
        // Where players are numbered within each group, the group is a part of the name.
        let seats = || {
            rows().map(|(index, row)| {
                (row.cell_if(fields.round), fields.signature(row).collect_vec(), groups.label(index, None))
            })
        };
        let is_numbered = !fields.is_own_file
            && !fields.is_anonymous()
            && rows().all(|(_, row)| fields.signature(row).all(is_digits));
        let shared = || seats().unique().map(|(round, who, _)| (round, who)).duplicates().count();
        let is_local =
            is_numbered && shared() * 4 > seats().map(|(round, who, _)| (round, who)).unique().count();
        let group = |index: usize| if is_local { groups.label(index, None) + "-" } else { String::new() };
        let of_rows =
            numbered(rows().map(|(index, row)| (group(index), fields.signature(row).collect_vec())));
        let read = |(index, row): (usize, Row<'_>)| {
            let [name, id] = [fields.name(row), fields.id(row).into_owned()]
                .map(|part| if part.is_empty() { part } else { group(index) + &part });
            Author { is_called_summary: !fields.is_own_file && is_called_summary(&name), name, id }
        };
        Self { all: rows().unique_by(|&(index, _)| of_rows[index]).map(read).collect(), of_rows }
    }
}
