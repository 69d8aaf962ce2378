//! A finished game as a race, one round at a time.

use std::cmp::Reverse;

use engine::game::{Game, PlayerId};
use engine::rules::{Outcome, Points};

/// Where a player stands after some rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Runner {
    /// From 0. Of equals, the earlier seat is higher.
    pub lane: usize,
    /// Equal totals share one.
    pub rank: usize,
    pub total: Points,
    /// Of the leader's total, from 0 to 1.
    pub share: f64,
    pub has_just_won: bool,
}

/// Nothing that it gives for a round depends on a later one.
pub struct Replay {
    /// Before the first round and after each: every seat's total, and whether it has just won.
    totals: Vec<Vec<(Points, bool)>>,
    gs: Vec<f64>,
}

impl Replay {
    /// `game` has no groups.
    pub fn of(game: &Game) -> Self {
        let mut totals = vec![vec![(Points::ZERO, false); game.roster().len()]];
        for round in game.rounds() {
            let after = |(player, &(total, _)): (PlayerId, &(Points, bool))| match round.seat(player) {
                Some(seat) => (total + round.points(seat), round.had(seat, Outcome::Nearest)),
                None => (total, false),
            };
            totals.push(game.roster().ids().zip(&totals[totals.len() - 1]).map(after).collect());
        }
        Self { totals, gs: game.rounds().iter().map(|round| round.score().g_approx()).collect() }
    }

    /// By seat, after this many rounds.
    pub fn runners(&self, rounds: usize) -> Vec<Runner> {
        let totals = &self.totals[rounds];
        let mut order: Vec<usize> = (0..totals.len()).collect();
        order.sort_by_key(|&seat| Reverse(totals[seat].0));
        let mut lanes = vec![0; order.len()];
        order.iter().enumerate().for_each(|(lane, &seat)| lanes[seat] = lane);
        let best = totals[order[0]].0.approx();
        let runner = |(&(total, has_just_won), lane): (&(Points, bool), usize)| Runner {
            lane,
            rank: 1 + order.partition_point(|&seat| totals[seat].0 > total),
            total,
            share: if total.is_positive() { total.approx() / best } else { 0.0 },
            has_just_won,
        };
        totals.iter().zip(lanes).map(runner).collect()
    }

    /// G in the last `most` of so many rounds.
    pub fn recent_gs(&self, rounds: usize, most: usize) -> &[f64] {
        &self.gs[rounds.saturating_sub(most)..rounds]
    }
}
