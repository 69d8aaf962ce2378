//! Numbers, rule settings and the scoring of one round. Everything here is exact and does no I/O.

mod decimal;
mod distances;
mod error;
mod formula;
mod guess;
mod parse;
mod precision;
mod ratio;
mod score;
mod settings;
mod sum;
#[cfg(test)]
mod tests;

pub use decimal::approximately;
pub use distances::Distances;
pub use error::RulesError;
pub use formula::{Formula, Statistic};
pub use guess::{Entry, Guess};
pub use parse::NumberError;
pub(crate) use parse::{ascii_digit, fold};
pub use precision::Precision;
pub use ratio::Ratio;
pub use score::{Outcome, Score};
pub use settings::{Preset, Rules};
