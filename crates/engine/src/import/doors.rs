//! What a file is, where the host has not said: which sheet has the data, and whether a table that was
//! offered as a game is a class list.

use super::cell::is_digits;
use super::class_list::{ClassList, read_class_list};
use super::headings::Hint;
use super::matching::Matcher;
use super::open_round::plan_round;
use super::roles::{ColumnRole, columns_with};
use super::round_columns::roles_for_round;
use super::round_plan::RoundChoices;
use super::table::{Reading, Table};
use super::whole_game::{GameChoices, plan_game, roles_for_game};
use crate::game::{Game, Roster};
use crate::ticket::holds_ticket;
use crate::workbook::Sheet;

/// So many lines of a sheet show what it holds.
const SAMPLE_LINES: usize = 2000;

/// Where a file comes in.
#[derive(Clone, Copy, Debug)]
pub enum Door<'a> {
    /// The open round of this game.
    Round(&'a Game),
    /// `Import game`.
    WholeGame,
    /// The names of a new game.
    ClassList,
}

/// The place of the sheet that gives the most at a door. Of equals it is the first, but for a round the last.
/// For a round, any sheet with tickets gives more than any without.
pub fn best_sheet(sheets: &[Sheet], door: Door<'_>) -> usize {
    if sheets.len() < 2 {
        return 0;
    }
    let matcher = if let Door::Round(game) = door { Matcher::new(game.roster()) } else { Matcher::default() };
    let worth = |&place: &usize| {
        let text = &sheets[place].text;
        let text = &text[..text.split_inclusive('\n').take(SAMPLE_LINES).map(str::len).sum()];
        let gives = match door {
            Door::Round(_) if holds_ticket(text) => Some([usize::MAX; 3]),
            Door::Round(game) => gives_round(text, game, &matcher),
            Door::WholeGame => {
                gives_game(text).or_else(|| gives_class(text).map(|[_, ids, names]| [0, ids, names]))
            }
            Door::ClassList => gives_class(text),
        };
        let order = if matches!(door, Door::Round(_)) { place } else { sheets.len() - place };
        (gives.is_some(), !sheets[place].hidden, gives, order)
    };
    (0..sheets.len()).max_by_key(worth).unwrap_or(0)
}

/// Counts, of which an earlier outweighs a later.
type Yield = Option<[usize; 3]>;

fn gives_round(text: &str, game: &Game, matcher: &Matcher) -> Yield {
    let table = Table::read(text, Reading::default(), matcher, game.rules().numbers_each()).ok()?;
    let roles = roles_for_round(&table, game, matcher);
    let plan = plan_round(
        &table,
        game,
        matcher,
        &RoundChoices { roles, anonymous: "?".into(), ..RoundChoices::default() },
    )?;
    let answers = plan.batch.entries.len();
    let is_fresh = answers > 0;
    (answers + plan.already_taken + plan.old_answers.len() > 0).then_some([
        usize::from(is_fresh),
        answers - plan.batch.newcomers.len().min(answers),
        answers,
    ])
}

fn gives_game(text: &str) -> Yield {
    let table = Table::read(text, Reading::default(), &Matcher::default(), 1).ok()?;
    let choices =
        GameChoices { roles: roles_for_game(&table, 1), anonymous: "?".into(), ..GameChoices::default() };
    let plan = plan_game(&table, &choices).ok().filter(|_| !is_register(&table, &choices.roles))?;
    let numbers =
        plan.game.rounds().iter().flat_map(|round| round.seats()).map(|seat| seat.numbers().len()).sum();
    (numbers > 0).then_some([1, usize::from(!plan.is_anonymous), numbers])
}

fn gives_class(text: &str) -> Yield {
    let players = read_class_list(text, &Roster::default()).ok()?.players;
    let with_ids = players.iter().filter(|player| !player.id().is_empty()).count();
    let are_names = players
        .iter()
        .filter(|player| player.name().len() < 30 && player.name().contains(char::is_alphabetic));
    Some([usize::from(players.len() > 1), with_ids, are_names.count()])
}

/// Whether a table with numbers in it is a gradebook or an attendance sheet: it has student numbers, no
/// times, and no column that is headed as guesses or that varies under a round's number.
fn is_register(table: &Table, roles: &[ColumnRole]) -> bool {
    let holds_guesses = |at: usize| {
        let column = &table.columns[at];
        let is_ticks = is_digits(&column.heading) && column.distinct <= 1;
        column.is(Hint::Number) || (column.is(Hint::RoundNumbers) && !is_ticks) || column.heading.is_empty()
    };
    table.columns.iter().any(|column| column.is(Hint::StudentNumber))
        && !roles.iter().any(|role| matches!(role, ColumnRole::Time | ColumnRole::Round))
        && !columns_with(roles, ColumnRole::Number).into_iter().any(holds_guesses)
}

/// The people in a text that came in as a game, if it is rather a list of them. `table` is that text as
/// read, with the roles proposed for it.
pub fn class_list_in(text: &str, table: &Table, roles: &[ColumnRole]) -> Option<ClassList> {
    let has_numbers = table.columns.iter().zip(roles).any(|(column, role)| {
        let is_flag = column.distinct <= 2 && matches!(&*column.first_cell, "0" | "1");
        let is_headed = column.is(Hint::Number) || column.is(Hint::RoundNumbers);
        let is_unexplained =
            column.hint.is_none() && column.is_small_numbers() && !column.counts_up && !is_flag;
        matches!(role, ColumnRole::Number | ColumnRole::Unused)
            && column.valid > 0
            && (is_headed || is_unexplained)
    });
    let is_standings = table.column_headed("rounds_played").is_some();
    if is_standings || (has_numbers && !is_register(table, roles)) {
        return None;
    }
    read_class_list(text, &Roster::default()).ok().filter(|list| list.players.len() >= 2)
}
