mod analysis;
mod bots;
mod command_line;
mod game;
mod order;
mod rules;
mod tables;
#[cfg(test)]
mod testing;
pub use command_line::{ScoreError, ScoredTable, score_table};
