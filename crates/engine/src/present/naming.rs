//! Whose name may appear. No other code reads `Name only the winners`.

use crate::game::{Game, Kind, PlayerId, Standing};
use crate::rules::{Outcome, Points};

/// A player as a screen may call them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    /// With whatever tells them from a namesake.
    Person(String),
    /// The lone visitor, who gave no name.
    You,
    Computer(String),
    /// Someone who may not be named here.
    Hidden,
}

/// Some players, as a screen may list them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    /// Empty if there are several and none may be named.
    pub listed: Vec<Who>,
    /// How many others there are.
    pub more: usize,
}

impl Names {
    pub fn count(&self) -> usize {
        self.listed.len() + self.more
    }

    /// The count that a verb agrees with: "Ada wins", but "You win".
    pub fn subjects(&self) -> usize {
        self.count() + usize::from(self.listed.contains(&Who::You))
    }
}

/// The names in one game, under its host's choice of whom to name.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    game: &'a Game,
}

impl<'a> Naming<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { game }
    }

    /// Whether a name may stand beside anything but a win: a number, a loss or a run of totals.
    pub fn shows_losses(self) -> bool {
        !self.game.options().winners_only
    }

    /// For where a name says nothing of a result, as on the roll call or the roster.
    pub fn plain(self, player: PlayerId) -> Who {
        let roster = self.game.roster();
        match roster.get(player).map(|details| &details.kind) {
            Some(Kind::Person) => Who::Person(roster.label(player)),
            Some(Kind::Visitor) => Who::You,
            Some(Kind::Computer(_)) => Who::Computer(roster.label(player)),
            None => Who::Hidden,
        }
    }

    /// For beside a number with this outcome. An absence counts as [`Outcome::Other`].
    pub fn beside(self, outcome: Outcome, player: PlayerId) -> Who {
        if self.may_name(outcome) { self.plain(player) } else { Who::Hidden }
    }

    /// Like [`Self::plain`], for up to `most` players, or one more in place of "and 1 more".
    pub fn plain_list(self, players: &[PlayerId], most: usize) -> Names {
        let shown = if players.len() <= most.saturating_add(1) { players.len() } else { most };
        let listed = players[..shown].iter().map(|&player| self.plain(player)).collect();
        Names { listed, more: players.len() - shown }
    }

    /// Like [`Self::beside`], for a list.
    pub fn list_beside(self, outcome: Outcome, players: &[PlayerId], most: usize) -> Names {
        match players.len() {
            _ if self.may_name(outcome) => self.plain_list(players, most),
            1 => Names { listed: vec![Who::Hidden], more: 0 },
            more => Names { listed: Vec::new(), more },
        }
    }

    /// The standings after `rounds` rounds. If only winners are named, it is a table of wins: `total` counts them, and
    /// ranks follow that. A total or a rank that dipped would say who was farthest.
    pub fn standings(self, rounds: usize) -> Vec<Standing> {
        let mut standings = self.game.standings_after(rounds);
        if !self.shows_losses() {
            standings.retain(|standing| standing.wins > 0);
            standings.iter_mut().for_each(|standing| standing.total = Points::whole(standing.wins as i32));
            Standing::rank_all(&mut standings);
        }
        standings
    }

    fn may_name(self, outcome: Outcome) -> bool {
        outcome == Outcome::Nearest || self.shows_losses()
    }
}
