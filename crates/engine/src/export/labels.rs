//! Names, or codes in their place.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::csv_file::Cell;
use crate::game::{Game, PlayerId, Seat};
use crate::sorting::Arrange;

/// What stands for a player in an exported table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Identification {
    /// Names and IDs, in the order of the class list.
    #[default]
    Names,
    /// `P1`, `P2` and so on, dealt by the game's seed, with no IDs. Rows are in the order of the
    /// codes, since that of the class list would give them away.
    Codes,
}

pub struct Labels<'a> {
    game: &'a Game,
    /// By roster place.
    codes: Option<Vec<usize>>,
}

impl<'a> Labels<'a> {
    /// Codes start after `taken`, so that several games can share a file.
    pub fn new(game: &'a Game, identification: Identification, taken: usize) -> Self {
        let codes = (identification == Identification::Codes).then(|| {
            let mut chance = Pcg32::seed_from_u64(game.seed().into());
            let mut codes: Vec<usize> = (1..=game.roster().len()).map(|code| taken + code).collect();
            codes.arrange_by_key(|_| chance.next_u64());
            codes
        });
        Self { game, codes }
    }

    /// Rows are sorted by this.
    pub fn order(&self, player: PlayerId) -> usize {
        self.codes.as_ref().map_or(player.place(), |codes| codes[player.place()])
    }

    /// The `reason` cell. Someone's own words can give them away, so codes go without them.
    pub fn reason(&self, seat: &'a Seat) -> Cell<'a> {
        let reason = seat.reason.as_ref().filter(|_| self.codes.is_none());
        Cell::or_empty(reason.map(|reason| Cell::text(reason.as_str())))
    }

    /// The `player` and `id` cells.
    pub fn cells(&self, player: PlayerId) -> [Cell<'a>; 2] {
        let details = &self.game.roster()[player];
        match self.codes {
            Some(_) => [Cell::text(format!("P{}", self.order(player))), Cell::Empty],
            None => [Cell::text(details.name()), Cell::text(details.id())],
        }
    }
}
