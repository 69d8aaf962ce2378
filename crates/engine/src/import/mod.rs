//! Pastes and files in. No I/O.
//!
//! Text becomes a [`Table`], its columns get a [`ColumnRole`] each, and the rows become a plan for the
//! open round or for a whole game. Wherever there is a roster, a [`Matcher`] asks which of its players a
//! column, a row or a message is from. A plan changes nothing until the host confirms it.

// Words, numbers and times within a text.
mod answer;
mod cell;
mod headings;
mod message;
mod stamp;
mod words;

// Who a text is about.
mod identify;
mod matching;
mod near_miss;

// From text to a table.
mod chat;
mod column;
mod grid;
mod header;
mod layout;
mod lines;
mod report;
mod sender;
mod table;
mod turning;
mod typed;

// From columns and rows to people and numbers.
mod fields;
mod fingerprint;
mod labels;
mod own_columns;
mod proposal;
mod roles;
mod round_columns;
mod submissions;
mod summary;
mod writers;

// The three doors.
mod class_list;
mod class_table;
mod doors;
mod gathering;
mod open_round;
mod round_groups;
mod round_plan;
mod rounds;
mod strangers;
mod whole_game;

#[cfg(test)]
mod tests;

pub(crate) use cell::mask;
pub use class_list::{ClassList, for_names_box, read_class_list};
pub use column::Column;
pub use doors::{Door, best_sheet, class_list_in};
pub use fields::Pick;
pub use grid::{MAX_BYTES, MAX_COLUMNS, MAX_LINES, TableError, check_size};
pub use layout::Layout;
pub use matching::{Found, Matcher};
pub use near_miss::{Likeness, NearMiss};
pub use open_round::plan_round;
pub use report::{Cause, Problem, Report};
pub use roles::ColumnRole;
pub use round_columns::roles_for_round;
pub use round_plan::{Landmark, Query, QueryKind, RoundChoices, RoundPlan, RowChoice, Takings};
pub use strangers::{Decision, Doubt, Mismatch, Stranger};
pub use table::{Reading, Table};
pub use whole_game::{
    GameChoices, GamePlan, PlanError, plan_game, plan_game_with_pauses, roles_for_game, stated_rules,
};
