//! What each screen may show, as plain values with no wording.
//!
//! [`Naming`] is the one place that decides whose name appears. A function here gives `None` when
//! its round or player is gone, since a screen may ask once more just before it is replaced.

mod comparison;
mod ending;
mod entry;
mod findings;
mod groups;
mod hall;
mod held;
mod leaders;
mod naming;
mod reasons;
mod reveal;
mod roster;
mod round;
#[cfg(test)]
mod show_tests;
mod standings;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth_tests;

pub use comparison::*;
pub use ending::*;
pub use entry::*;
pub use findings::*;
pub use groups::*;
pub use hall::*;
pub use held::*;
pub use leaders::*;
pub use naming::*;
pub use reasons::*;
pub use reveal::*;
pub use roster::*;
pub use round::*;
pub use standings::*;
