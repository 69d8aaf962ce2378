//! From a text to one table of cells.

pub mod delimiter;
pub mod grid;
pub mod header;
pub mod orientation;
pub mod sections;
pub mod table;
