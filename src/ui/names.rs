//! How players, points and games are named on screen.

use super::prelude::*;
use crate::bots::{self, STRATEGIES, Strategy};
use crate::game::{Player, Roster};

pub fn name_of(game: &Game, player: PlayerId) -> String {
    let label = game.roster().label(player);
    if game.roster()[player].is_computer() { t::COMPUTER_NAMED.with(&[&label]) } else { label }
}

/// The name, unless the host names only winners and this is not one.
pub fn public_name(game: &Game, player: PlayerId, won: bool) -> String {
    if won || !game.options().winners_only { name_of(game, player) } else { t::SOMEONE.into() }
}

/// Up to `most` names, and how many more there are.
pub fn name_list(game: &Game, players: &[PlayerId], most: usize) -> String {
    let shown = if players.len() <= most + 1 { players.len() } else { most };
    let names: Vec<String> = players[..shown].iter().map(|&player| name_of(game, player)).collect();
    let names = names.join(t::LIST_SEPARATOR.get());
    if shown == players.len() { names } else { t::AND_MORE.with(&[&names, &(players.len() - shown)]) }
}

pub fn public_list(game: &Game, players: &[PlayerId], won: bool, most: usize) -> String {
    match players.len() {
        _ if won || !game.options().winners_only => name_list(game, players, most),
        1 => t::SOMEONE.into(),
        count => t::PLAYER_COUNT.with(&[&count]),
    }
}

pub fn is_you(game: &Game, player: PlayerId) -> bool {
    game.roster()[player].name() == t::YOU.get()
}

/// The count that a verb agrees with: "Ada wins", but "You win".
pub fn verb_count(game: &Game, players: &[PlayerId]) -> usize {
    players.len() + usize::from(players.iter().any(|&player| is_you(game, player)))
}

/// With a true minus sign.
pub fn total(points: i32) -> String {
    points.to_string().replace('-', "−")
}

pub fn gain(points: i32) -> String {
    if points > 0 { format!("+{points}") } else { total(points) }
}

pub fn game_title(title: &str) -> String {
    if title.is_empty() { t::UNTITLED.into() } else { title.to_owned() }
}

/// A mixed field of computers whose names give nothing away about their strategies.
pub fn opponents(count: usize, roster: &Roster) -> Vec<Player> {
    let names: Vec<&str> = t::COMPUTER_NAMES.get().split(' ').collect();
    let shift = page::random() as usize % names.len();
    // A small field gets different strategies each time.
    let mut counts = bots::mixed_counts(count);
    counts.rotate_right(shift % STRATEGIES.len());
    bots::computers(&counts, roster, &|strategy, number| {
        let place = Strategy::with_key(strategy.key).unwrap_or(0) + shift;
        match (
            names[place % names.len()],
            (number - 1) * STRATEGIES.len().div_ceil(names.len()) + (place - shift) / names.len(),
        ) {
            (name, 0) => name.to_owned(),
            (name, repeat) => format!("{name} {}", repeat + 1),
        }
    })
}
