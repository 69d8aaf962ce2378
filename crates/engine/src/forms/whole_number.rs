//! Counts, as people type them.

use crate::rules::narrow;

/// A whole number in plain or full-width digits, with any space around it.
pub fn whole_number(text: &str) -> Option<usize> {
    text.trim().chars().map(narrow).collect::<String>().parse().ok()
}

/// Like [`whole_number`], for a field that may be left empty.
pub fn count_or_zero(text: &str) -> Option<usize> {
    if text.trim().is_empty() { Some(0) } else { whole_number(text) }
}
