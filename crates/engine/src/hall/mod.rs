//! What opened tickets do to a game: which count, which are skipped, and which wait for the host.
//!
//! A [`Desk`] works on a copy and ends in one [`Batch`](crate::game::Batch), so a paste or a camera
//! frame changes the game whole or not at all. docs/phones.md has the table of cases.

mod camera;
mod decision;
mod desk;
mod hold;
mod paste;
mod results;
#[cfg(test)]
mod tests;

pub use camera::{LABEL_ROWS, Seen, place_labels, take_sightings};
pub use decision::{Decision, decide};
pub use desk::{Desk, Receipt, due, waiting};
pub use hold::{HoldReason, Named, Waiting};
pub use paste::{choices_beside_tickets, plan_paste};
pub use results::{LinkState, links};
