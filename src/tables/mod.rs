//! CSV out, and pastes and files in. No I/O.

mod cell;
mod export;
#[cfg(test)]
mod tests;

pub use export::{Dialect, HistoryCsv, history_csv, standings_csv};
