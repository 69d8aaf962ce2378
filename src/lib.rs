//! Golden Dot: everyone secretly writes a number from 0 to 100, and whoever is nearest to 0.618
//! times the mean wins. This crate is the whole browser app; docs/architecture.md is its map.

// In the order of their layers. Each imports only from those above it.
mod order;

mod rules;

mod game;

mod analysis;

mod bots;

mod tables;

mod browser;

mod ui;

mod command_line;
#[cfg(test)]
mod testing;

pub use command_line::{ScoreError, ScoredTable, score_table};
pub use ui::mount;
