//! The standings: the top of them beside a result, and all of them as a table.

use crate::game::Standing;
use crate::order::sorted;
use crate::ui::names::{gain, name_of, total};
use crate::ui::prelude::*;

const TOP: usize = 10;

/// As they stood after `rounds` rounds. If only winners are named, only they are listed.
pub fn public_standings(game: &Game, rounds: usize) -> Vec<Standing> {
    let mut standings = game.standings_after(rounds);
    standings.retain(|standing| standing.wins > 0 || standing.leads || !game.options().winners_only);
    standings
}

pub fn after_round(game: &Rc<Game>, index: usize) -> Html {
    let (round, standings) = (&game.rounds()[index], public_standings(game, index + 1));
    let gains: Vec<i32> =
        standings.iter().map(|row| round.seat(row.player).map_or(0, |seat| round.points(seat))).collect();
    let before = |place: usize| (gains[place] - standings[place].total, standings[place].player);
    let order_before = sorted(standings.len(), &|a, b| before(a).cmp(&before(b)));
    let shown = standings.len().min(TOP + 1);
    let rows = standings[..shown].iter().enumerate().map(|(place, standing)| {
        let place_before = order_before.iter().take(shown).position(|&other| other == place).unwrap_or(shown);
        let (class, change) = match gains[place] {
            0 => ("", String::new()),
            // A loss beside a name would say who was farthest.
            ..0 if game.options().winners_only => ("", String::new()),
            points => (if points > 0 { "gain" } else { "loss" }, gain(points)),
        };
        let cells = vec![
            span("place", standing.rank.to_string()),
            span("who", name_of(game, standing.player)),
            span(class, change),
            span("total", total(standing.total)),
        ];
        element("li").style("--rows-moved", (place_before as i32 - place as i32).to_string()).children(cells)
    });
    let snapshot = game.clone();
    let show_all = Button::new(t::ALL_PLAYERS.with(&[&standings.len()]), move || {
        let game = snapshot.clone();
        open_dialog(t::STANDINGS, move || {
            group(vec![standings_table(&game, index + 1), actions(vec![button(t::CLOSE, close_dialog)])])
        });
    });
    let more = (standings.len() > shown).then(|| show_all.class("quiet").view());
    block("standings", vec![heading(t::STANDINGS), list("ranking", rows.collect()), maybe(more)])
}

pub fn standings_table(game: &Rc<Game>, rounds: usize) -> Html {
    let shared = Rc::new((game.clone(), public_standings(game, rounds)));
    let (count, keyed) = (shared.1.len(), shared.clone());
    let cells = move |row: usize| {
        let (game, Standing { player, rank, leads, total: points, wins, played }) =
            (&shared.0, shared.1[row]);
        let cells =
            [rank.to_string(), name_of(game, player), total(points), wins.to_string(), played.to_string()];
        (if leads { "gain" } else { "" }, cells.map(text).into())
    };
    let key = move |row: usize, column: usize| {
        let standing = keyed.1[row];
        match column {
            0 => SortKey::count(row),
            1 => SortKey::Text(name_of(&keyed.0, standing.player)),
            2 => SortKey::Number(standing.total.into()),
            3 => SortKey::count(standing.wins),
            _ => SortKey::count(standing.played),
        }
    };
    let columns = [
        (t::RANK, "rank"),
        (t::PLAYER, ""),
        (t::TOTAL, "figure"),
        (t::WINS, "figure"),
        (t::ROUNDS_PLAYED, "figure"),
    ];
    DataTable::new(t::STANDINGS, &columns, count, cells).sortable(Some(1), key).view()
}
