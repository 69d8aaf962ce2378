//! The people of some games, each once.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::analysis::{Closeness, closeness};
use crate::game::{Game, Player, PlayerId, Standing, name};
use crate::present::scored_rounds;
use crate::rules::Points;

/// Three shares from 0 to 1, in one game or as the mean over several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Of the rounds for points.
    pub taking_part: f64,
    pub closeness: f64,
    /// Of the best total that a person had. A total below 0 is worth nothing.
    pub points: f64,
}

/// Someone who is on the list of one game or more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Student {
    /// As the first of those games has them, with the aliases of all.
    pub player: Player,
    /// How many lists they are on.
    pub games: usize,
    /// Over those games. `None` if they played no round for points, which is for the teacher to judge.
    pub record: Option<Record>,
}

/// In the order of the lists. Computers are left out, and so is a game without a round for points.
pub fn students<'a>(games: impl Iterator<Item = &'a Game> + Clone) -> Vec<Student> {
    let games = games.filter(|game| scored_rounds(game) > 0);
    let mut ids_by_name: HashMap<String, Vec<String>> = HashMap::new();
    for player in
        games.clone().flat_map(|game| game.roster().players()).filter(|player| !player.id().is_empty())
    {
        let ids = ids_by_name.entry(name::key(player.name())).or_default();
        ids.extend(Some(name::key(player.id())).filter(|id| !ids.contains(id)));
    }
    // By ID. Without one, by the only ID that the name has elsewhere, or else by name and section.
    let identity = |player: &Player| match (
        player.id(),
        ids_by_name.get(&name::key(player.name())).map(Vec::as_slice),
    ) {
        ("", Some([id])) => Ok(id.clone()),
        ("", _) => Err((name::key(player.name()), name::key(&player.section))),
        (id, _) => Ok(name::key(id)),
    };

    let mut places = HashMap::new();
    let mut found: Vec<(Player, Vec<Record>)> = Vec::new();
    for (player, record) in games.flat_map(records) {
        let place = *places.entry(identity(player)).or_insert(found.len());
        if place == found.len() {
            found.push((player.clone(), Vec::new()));
        }
        let (known, records) = &mut found[place];
        if known.id().is_empty() && !player.id().is_empty() {
            *known = player.clone();
        }
        player.aliases().iter().for_each(|alias| _ = known.add_alias(alias));
        records.push(record);
    }
    found
        .into_iter()
        .map(|(player, records)| Student { player, games: records.len(), record: mean(&records) })
        .collect()
}

fn records(game: &Game) -> Vec<(&Player, Record)> {
    let is_person = |player: &PlayerId| !game.roster()[*player].is_computer();
    let standings: HashMap<PlayerId, Standing> =
        game.standings().into_iter().map(|row| (row.player, row)).collect();
    let best = standings
        .values()
        .filter(|row| is_person(&row.player))
        .map(|row| row.total)
        .max()
        .unwrap_or_default();
    let closeness = closeness(game.rounds());
    let rounds = scored_rounds(game) as f64;
    let record = |player: PlayerId| {
        let standing = standings.get(&player).copied().unwrap_or_default();
        let record = Record {
            taking_part: standing.played as f64 / rounds,
            closeness: closeness.get(&player).map_or(0.0, Closeness::approx),
            points: if standing.total > Points::ZERO { standing.total.approx() / best.approx() } else { 0.0 },
        };
        (&game.roster()[player], record)
    };
    game.roster().ids().filter(is_person).map(record).collect()
}

fn mean(records: &[Record]) -> Option<Record> {
    let of = |share: fn(&Record) -> f64| records.iter().map(share).sum::<f64>() / records.len() as f64;
    let record = Record {
        taking_part: of(|record| record.taking_part),
        closeness: of(|record| record.closeness),
        points: of(|record| record.points),
    };
    (record.taking_part > 0.0).then_some(record)
}
