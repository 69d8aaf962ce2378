//! What stands in a cell or a line: times, addresses, IDs, numbers and words.

pub mod answer;
pub mod cell;
pub mod headings;
pub mod lines;
pub mod numbers;
pub mod stamp;
