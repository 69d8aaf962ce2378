//! Tables of a game's numbers, rounds and standings.

pub mod number_table;
pub mod rounds_table;
pub mod standings_table;
