//! Every number of a round, nearest first, and then who was absent.

use crate::analysis::by_nearness;
use crate::game::{Original, Seat};
use crate::rules::Outcome;
use crate::ui::corrections;
use crate::ui::names::{gain, public_name};
use crate::ui::prelude::*;

fn correction_note(seat: &Seat) -> Option<String> {
    Some(match seat.original.as_deref()? {
        Original::Wrote(entry) => t::CORRECTED_FROM.with(&[&entry.joined(t::AND.get())]),
        Original::Absent => t::ADDED_LATER.into(),
        Original::Unknown => t::CORRECTED.into(),
    })
}

/// With `editing`, each row can be corrected, and the table keeps its page through a correction.
pub fn number_table(game: &Rc<Game>, index: usize, editing: Option<(Session, TableState)>) -> Html {
    let round = &game.rounds()[index];
    let seats = round.seats().iter().enumerate();
    // A seat, and the position of one of its numbers.
    let places: Vec<(usize, usize)> = seats
        .clone()
        .flat_map(|(seat, own)| (0..own.numbers().len()).map(move |position| (seat, position)))
        .collect();
    let mut rows: Vec<(usize, usize)> =
        by_nearness(round.score(), &round.guesses()).into_iter().map(|at| places[at]).collect();
    rows.extend(seats.filter(|(_, own)| own.entry.is_none()).map(|(seat, _)| (seat, 0)));

    let (count, precision, shared) = (rows.len(), round.precision(), Rc::new((game.clone(), rows)));
    let keyed = shared.clone();
    let cells = move |row: usize| {
        let (game, rows) = &*shared;
        let (round, (seat, position)) = (&game.rounds()[index], rows[row]);
        let seat = &round.seats()[seat];
        let guess = seat.numbers().get(position);
        let (class, outcome) = match guess.map(|guess| round.score().outcome(guess)) {
            Some(Outcome::Nearest) => ("gain", t::NEAREST.get()),
            Some(Outcome::Farthest) => ("loss", t::FARTHEST.get()),
            Some(Outcome::Other) => ("", ""),
            None => ("muted", ""),
        };
        let (player, name) = (seat.player, public_name(game, seat.player, class == "gain"));
        let number = guess.map_or_else(|| t::ABSENT.into(), ToString::to_string);
        let edit = editing.map(|(session, _)| {
            Button::new(t::CORRECT, move || corrections::ask(session, index, player)).about(&name)
        });
        let cells = vec![
            group(vec![text(name), span("tag", outcome)]),
            group(vec![text(number), maybe(correction_note(seat).map(|note| span("note", note)))]),
            text(guess.map(|guess| precision.distance(round.score(), guess)).unwrap_or_default()),
            text(guess.map(|_| gain(round.points_at(seat, position))).unwrap_or_default()),
            maybe(edit),
        ];
        (class, cells)
    };
    let key = move |row: usize, column: usize| {
        let (game, rows) = &*keyed;
        let (round, (seat, position)) = (&game.rounds()[index], rows[row]);
        let seat = &round.seats()[seat];
        let guess = seat.numbers().get(position);
        match column {
            0 => SortKey::Text(public_name(
                game,
                seat.player,
                guess.is_some_and(|guess| round.score().outcome(guess) == Outcome::Nearest),
            )),
            1 => SortKey::Number(guess.map_or(f64::MAX, |guess| guess.approx())),
            2 => SortKey::count(row),
            _ => SortKey::Number(round.points_at(seat, position).into()),
        }
    };
    let columns = [
        (t::PLAYER, ""),
        (t::NUMBER, "figure long"),
        (t::DISTANCE, "figure long"),
        (t::POINTS, "figure"),
        (t::ACTIONS, "controls"),
    ];
    DataTable::new(t::EVERY_NUMBER, &columns[..4 + usize::from(editing.is_some())], count, cells)
        .sortable(Some(0), key)
        .view_in(editing.map_or_else(TableState::new, |(_, state)| state))
}
