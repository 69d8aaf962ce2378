//! The leaders, beside a reveal.

use super::naming::{Naming, Who};
use super::standings::closest_first;
use crate::game::{Game, PlayerId, Standing};

const LISTED: usize = 5;

/// A leader, and what the newest round did to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leader {
    /// Their name.
    pub who: Who,
    /// Where they stand now, as [`Naming::standings`] has it.
    pub standing: Standing,
    /// How many ranks they went up, or down if negative. 0 after the first scored round.
    pub climb: i32,
    /// Whether this is a lone visitor's own line.
    pub is_own: bool,
}

/// The first five who have points, and a lone visitor wherever they stand.
pub fn top_standings(game: &Game) -> Vec<Leader> {
    let (Some(round), naming) = (game.rounds().last(), Naming::of(game)) else { return Vec::new() };
    let mut standings = naming.standings(game.rounds().len());
    if standings.windows(2).take(LISTED).any(|pair| pair[0].total > 0 && pair[0].rank == pair[1].rank) {
        let last_rank = standings[LISTED.min(standings.len()) - 1].rank;
        let contenders =
            standings.iter().take_while(|standing| standing.total > 0 && standing.rank <= last_rank).count();
        closest_first(game, &mut standings[..contenders]);
    }
    let earned = |player: PlayerId| round.seat(player).map_or(0, |seat| round.points(seat));
    let before = |standing: &Standing| standing.total - earned(standing.player);
    let totals_before: Vec<i32> =
        standings.iter().filter(|standing| standing.played > 0).map(before).collect();
    let had_ranks = naming.shows_losses() && totals_before.iter().any(|&total| total != 0);
    let solo = game.solo_player();
    let leader = |(line, standing): (usize, Standing)| {
        let is_own = solo == Some(standing.player);
        (line < LISTED && standing.total > 0 || is_own && standing.played > 0).then(|| {
            let rank_before = 1 + totals_before.iter().filter(|&&total| total > before(&standing)).count();
            let climb = if had_ranks { rank_before as i32 - standing.rank as i32 } else { 0 };
            Leader { who: naming.plain(standing.player), standing, climb, is_own }
        })
    };
    standings.into_iter().enumerate().filter_map(leader).collect()
}

/// How many more have the rank of the fifth of the [`top_standings`].
pub fn also_leading(game: &Game) -> usize {
    let standings = Naming::of(game).standings(game.rounds().len());
    let fifth = standings.get(LISTED - 1).filter(|fifth| fifth.total > 0);
    fifth.map_or(0, |fifth| standings[LISTED..].iter().filter(|other| other.rank == fifth.rank).count())
}
