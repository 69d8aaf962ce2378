//! Golden Dot without a browser: the rules, a game and its saved form, and all that is worked out
//! from one. It does no I/O. docs/architecture.md is its map.
//!
//! **Internal.** Any release may change this API. Programs use the `golden-dot` package.

pub mod analysis;
pub mod bots;
pub mod charts;
pub mod export;
pub mod forms;
pub mod game;
pub mod hall;
pub mod import;
pub mod marks;
pub mod names;
pub mod pausing;
pub mod present;
pub mod route;
pub mod rules;
pub mod sorting;
pub mod sync;
#[cfg(test)]
mod testing;
pub mod ticket;
pub mod workbook;
