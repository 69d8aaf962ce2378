//! The standings.

use std::collections::HashMap;

use super::naming::{Naming, Who};
use crate::analysis::{Closeness, closeness};
use crate::game::{Game, PlayerId, Standing};

/// A standing, with the name to show beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingRow {
    pub who: Who,
    pub standing: Standing,
    /// `None` for someone who has played no scored round.
    pub closeness: Option<Closeness>,
}

/// Lists equal ranks by closeness, and gives that. It falls when its player is farthest, so it is left out if only
/// winners are named.
pub(super) fn closest_first(game: &Game, standings: &mut [Standing]) -> HashMap<PlayerId, Closeness> {
    let closeness = if Naming::of(game).shows_losses() { closeness(game.rounds()) } else { HashMap::new() };
    let share = |standing: &Standing| closeness.get(&standing.player).map_or(0.0, Closeness::approx);
    for tied in standings.chunk_by_mut(|a, b| a.rank == b.rank) {
        tied.sort_by(|a, b| share(b).total_cmp(&share(a)));
    }
    closeness
}

/// Best first, as they stand now.
pub fn standing_rows(game: &Game) -> Vec<StandingRow> {
    let naming = Naming::of(game);
    let mut standings = naming.standings(game.rounds().len());
    let mut closeness = closest_first(game, &mut standings);
    let row = |standing: Standing| StandingRow {
        who: naming.plain(standing.player),
        closeness: closeness.remove(&standing.player),
        standing,
    };
    standings.into_iter().map(row).collect()
}
