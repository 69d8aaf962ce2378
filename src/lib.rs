//! Golden Dot: everyone secretly writes a number from 0 to 100, and whoever is nearest to 0.618
//! times the mean wins. Built for WebAssembly, this crate is the host's app, and docs/architecture.md
//! is its map. Built for anything else, it is [`score_table`] alone.

#[cfg(target_arch = "wasm32")]
mod app;
mod command_line;
#[cfg(target_arch = "wasm32")]
mod components;
#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod screens;
#[cfg(target_arch = "wasm32")]
mod state;
#[cfg(target_arch = "wasm32")]
mod tournament;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use self::tournament::mount_tournament;
#[cfg(target_arch = "wasm32")]
pub use app::mount;
pub use command_line::{ScoreError, ScoredTable, score_table};
