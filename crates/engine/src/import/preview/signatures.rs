//! The names and IDs in a whole game's table. Each comes again in every round, and is read only once.

use std::collections::HashMap;

use crate::import::layout::fields::Fields;
use crate::import::rounds::summary::is_called_summary;

/// One way in which a table says who. Either part may be empty.
pub struct Writer {
    pub name: String,
    pub id: String,
    pub is_called_summary: bool,
}

#[derive(Default)]
pub struct Writers {
    pub all: Vec<Writer>,
    /// For each row, a place in `all`.
    pub of_rows: Vec<usize>,
}

impl Writers {
    pub fn of(fields: &Fields<'_>) -> Self {
        let (mut writers, mut places, mut key) =
            (Self::default(), HashMap::<String, usize>::new(), String::new());
        for row in fields.table.rows() {
            key.clear();
            fields.signature(row).for_each(|cell| key.extend([cell, "\0"]));
            let place = places.get(&key).copied().unwrap_or(writers.all.len());
            if place == writers.all.len() {
                let (name, id) = (fields.name(row), fields.id(row).into_owned());
                let is_called_summary = !fields.is_own_file && is_called_summary(&name);
                writers.all.push(Writer { name, id, is_called_summary });
                places.insert(key.clone(), place);
            }
            writers.of_rows.push(place);
        }
        writers
    }
}
