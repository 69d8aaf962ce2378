//! Past rounds: the list, and one round with its corrections.

use super::corrections;
use super::names::{name_list, public_list};
use super::play::{number_table, round_summary};
use super::prelude::*;
use crate::rules::Outcome;

pub fn overview(session: Session) -> Html {
    let state = TableState::new();
    let content = live(move || {
        let game = session.game.read();
        if game.rounds().is_empty() {
            line("muted", t::NO_ROUNDS_YET)
        } else {
            rounds_table(&game, Some(session)).view_in(state)
        }
    });
    block("page", vec![title("", t::HISTORY), content])
}

/// With a session, each round links to its own page.
pub fn rounds_table(game: &Rc<Game>, session: Option<Session>) -> DataTable {
    let (shown, keyed) = (game.clone(), game.clone());
    let cells = move |index: usize| {
        let round = &shown.rounds()[index];
        let (score, precision, label) =
            (round.score(), round.precision(), t::ROUND_NUMBER.with(&[&(index + 1)]));
        let marks = [(round.is_practice(), t::PRACTICE), (round.is_corrected(), t::CORRECTED)];
        let mut first = vec![session.map_or_else(
            || text(label.clone()),
            |session| link("", label.clone(), &session.route(Tab::Round(index + 1))),
        )];
        first.extend(marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| span("tag", mark)));
        let rest = [
            precision.figure(&score.g),
            precision.figure(&score.mean()),
            score.players.to_string(),
            name_list(&shown, &round.players_who_were(Outcome::Nearest), 2),
            match &round.players_who_were(Outcome::Farthest)[..] {
                [] => String::new(),
                farthest => public_list(&shown, farthest, false, 2),
            },
        ];
        ("", [group(first)].into_iter().chain(rest.map(text)).collect())
    };
    let key = move |index: usize, column: usize| {
        let round = &keyed.rounds()[index];
        match column {
            0 => SortKey::count(index),
            1 | 2 => SortKey::Number(round.score().g_approx()),
            3 => SortKey::count(round.score().players),
            4 => SortKey::Text(name_list(&keyed, &round.players_who_were(Outcome::Nearest), usize::MAX - 1)),
            _ => SortKey::Text(public_list(&keyed, &round.players_who_were(Outcome::Farthest), false, 2)),
        }
    };
    let columns = [
        (t::ROUND, ""),
        (t::G, "figure"),
        (t::MEAN, "figure wide-only"),
        (t::PLAYERS, "figure wide-only"),
        (t::NEAREST, "spaced"),
        (t::FARTHEST, ""),
    ];
    DataTable::new(t::HISTORY, &columns, game.rounds().len(), cells).sortable(Some(4), key)
}

pub fn one_round(session: Session, number: usize) -> Html {
    let (state, hosting) = (TableState::new(), session.is_writer());
    live(move || {
        let game = session.game.read();
        let all = link("button", t::ALL_ROUNDS, &session.route(Tab::History));
        let Some(index) = number.checked_sub(1).filter(|&index| index < game.rounds().len()) else {
            return block("page", vec![title("", t::NO_SUCH_ROUND), actions(vec![all])]);
        };
        let neighbour = |number: usize| {
            let exists = (1..=game.rounds().len()).contains(&number);
            maybe(exists.then(|| {
                link("button", t::ROUND_NUMBER.with(&[&number]), &session.route(Tab::Round(number)))
            }))
        };
        let links = vec![all, neighbour(number - 1), neighbour(number + 1)];
        let side = vec![actions(links), maybe(hosting.then(|| corrections::panel(session, &game, index)))];
        let table = block(
            "below",
            vec![heading(t::EVERY_NUMBER), number_table(&game, index, hosting.then_some((session, state)))],
        );
        block("split result", vec![round_summary(&game, index), block("side", side), table])
    })
}
