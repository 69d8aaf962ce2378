//! One person, however their name is spelt.
//!
//! ```
//! use golden_dot_engine::game::{Player, Roster};
//! use golden_dot_engine::names::{Found, Matcher};
//!
//! let mut roster = Roster::default();
//! let nora = roster.push(Player::new("Nora Quill", "")?)?;
//! assert_eq!(Matcher::new(&roster).find("QUILL, nora"), Found::Player(nora));
//! # Ok::<(), golden_dot_engine::game::GameError>(())
//! ```

pub(crate) mod identify;
pub(crate) mod matching;
pub(crate) mod near_miss;
pub(crate) mod words;

pub use matching::{Found, Matcher};
pub use near_miss::{Likeness, NearMiss};
