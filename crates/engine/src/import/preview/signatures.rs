//! The names and IDs in a whole game's table. Each comes again in every round, and is read only once.

use std::collections::HashMap;

use crate::import::layout::fields::Fields;
use crate::import::rounds::summary::is_called_summary;

/// One way in which a table says who. Either part may be empty.
pub struct Author {
    pub name: String,
    pub id: String,
    pub is_called_summary: bool,
}

#[derive(Default)]
pub struct Authors {
    pub all: Vec<Author>,
    /// For each row, a place in `all`.
    pub of_rows: Vec<usize>,
}

impl Authors {
    pub fn of(fields: &Fields<'_>) -> Self {
        let mut authors = Self::default();
        let mut places = HashMap::<String, usize>::new();
        let mut key = String::new();
        for row in fields.table.rows() {
            key.clear();
            fields.signature(row).for_each(|cell| key.extend([cell, "\0"]));
            let place = places.get(&key).copied().unwrap_or(authors.all.len());
            if place == authors.all.len() {
                let name = fields.name(row);
                let id = fields.id(row).into_owned();
                let is_called_summary = !fields.is_own_file && is_called_summary(&name);
                authors.all.push(Author { name, id, is_called_summary });
                places.insert(key.clone(), place);
            }
            authors.of_rows.push(place);
        }
        authors
    }
}
