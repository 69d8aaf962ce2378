//! Marks for a course: each student's record over some games, what that is worth, and a grade book with it added.
//!
//! ```
//! use golden_dot_engine::marks::{Record, Weights};
//!
//! let weights = Weights::read(["6", "3", "1"]).unwrap();
//! let record = Record { taking_part: 1.0, closeness: 0.5, points: 0.25 };
//! assert_eq!(weights.mark(record).to_string(), "7.75");
//! ```

mod grade_book;
mod students;
#[cfg(test)]
mod tests;
mod weights;

pub use grade_book::{GradeBookError, MarkColumn, Marked, Unmatched, add_marks};
pub use students::{Record, Student, students};
pub use weights::Weights;
