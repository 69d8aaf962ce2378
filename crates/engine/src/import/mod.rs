//! Pastes and files in.
//!
//! Text becomes a [`Table`], its columns get a [`ColumnRole`] each, and the rows become a plan for the
//! open round or for a whole game. Where the columns could be read in two ways, there is a [`Question`]
//! and no plan. A plan changes nothing until the host confirms it.
//!
//! ```
//! use golden_dot_engine::import::{GameChoices, GameFinding, Told, preview_game};
//!
//! let table = "round,player,guess\n1,Ada,20\n1,Bo,80\n2,Ada,15\n2,Bo,30";
//! let told = Told { is_game: true, ..Told::default() };
//! let Ok((_, GameFinding::Plan(Ok(plan)))) = preview_game(table, &told, GameChoices::default()) else {
//!     panic!("a clean table needs no question");
//! };
//! assert_eq!((plan.game.roster().len(), plan.game.rounds().len()), (2, 2));
//! ```

mod layout;
mod preview;
mod rounds;
mod text;
mod tokens;

#[cfg(test)]
mod tests;

pub use layout::choice::{Answer, Columns, Question};
pub use layout::fields::Pick;
pub use layout::remembered::{roles_for_game, roles_for_round};
pub use layout::roles::ColumnRole;
pub(crate) use preview::class_columns::ClassTable;
pub(crate) use preview::class_list::Listed;
pub use preview::class_list::{ClassList, Listing, read_class_list};
pub use preview::open_round::plan_round;
pub use preview::outline::{GameFinding, Outline, Told, preview_game, preview_round};
pub use preview::report::{Cause, Problem, Report};
pub use preview::round_plan::{Landmark, Query, QueryKind, RoundChoices, RoundPlan, RowChoice, TicketCounts};
pub use preview::sheets::best_sheet;
pub use preview::strangers::{Decision, Doubt, Mismatch, Stranger};
pub use preview::whole_game::{GameChoices, GamePlan, PlanError, plan_game};
pub use text::delimiter::Layout;
pub use text::grid::{MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_LINES, TableError, check_size, is_markup};
pub use text::table::{Reading, Table};
pub(crate) use tokens::cell::mask;
