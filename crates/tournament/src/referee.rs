//! The game among the programs. A program hears only of revealed rounds.

use std::collections::VecDeque;

use engine::bots::pending_numbers;
use engine::game::{
    Batch, Command, Game, GameError, Kind, MAX_ROWS, Options, Player, PlayerId, Round, Setup, Stage,
};
use engine::rules::{Entry, Rules};

use crate::messages::{Fault, PastRound, Reply, Request};
use crate::teams::free_name;

/// So many in a row.
pub const FAULTS_TO_RETIRE: usize = 5;
/// A log keeps its first lines and its last, this many of each.
const LOG_ENDS: usize = 50;
const TRIAL_ROUNDS: [f64; 5] = [27.5, 19.25, 14.0, 16.5, 9.75];

/// All that decides a tournament, but the programs.
#[derive(Clone, Debug)]
pub struct Plan {
    pub title: String,
    pub teams: Vec<String>,
    pub computers: Vec<Player>,
    pub rules: Rules,
    pub rounds: usize,
    pub seed: u32,
    /// Its players write what they wrote then. As in the contests, a program hears of that game and not of this one.
    pub recorded: Option<Game>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            title: String::new(),
            teams: Vec::new(),
            computers: Vec::new(),
            rules: Rules::default(),
            rounds: 400,
            seed: 1,
            recorded: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    /// From 1.
    pub round: usize,
    pub fault: Option<Fault>,
    pub output: String,
}

/// What a team's program has done, besides its numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TeamRecord {
    pub faults: usize,
    pub turns: usize,
    pub milliseconds: f64,
    pub log: VecDeque<LogLine>,
    /// The round of its last fault, from 1.
    pub retired_after: Option<usize>,
    faults_in_a_row: usize,
}

/// The teams have the first seats, in the order of the plan.
pub struct Referee {
    game: Game,
    recorded: Option<Game>,
    records: Vec<TeamRecord>,
    /// This round's, until it closes. A round that is stopped halfway leaves no trace.
    replies: Vec<(usize, Reply)>,
    /// How often the open round had fewer than two numbers.
    void_rounds: usize,
}

impl Referee {
    /// # Errors
    ///
    /// If two teams have one name, or the game would pass a limit.
    pub fn new(plan: Plan) -> Result<Self, GameError> {
        let mut players =
            plan.teams.iter().map(|name| Player::new(name, "")).collect::<Result<Vec<_>, _>>()?;
        let mut taken = plan.teams.clone();
        let recorded = plan
            .recorded
            .iter()
            .flat_map(|game| game.roster().ids().map(|player| game.roster().label(player)));
        let recorded = recorded.map(|name| (name, Kind::Person));
        for (name, kind) in
            recorded.chain(plan.computers.into_iter().map(|player| (player.name().to_owned(), player.kind)))
        {
            taken.push(free_name(&name, &taken));
            let mut player = Player::new(&taken[taken.len() - 1], "")?;
            player.kind = kind;
            players.push(player);
        }
        let rounds = plan.recorded.as_ref().map_or(plan.rounds, |game| plan.rounds.min(game.rounds().len()));
        if players.len() < 2 {
            return Err(GameError::TooFewPlayers);
        }
        let rows = (players.len() * plan.rules.numbers_each()).saturating_mul(rounds);
        let game = Game::new(Setup {
            title: plan.title,
            rules: plan.rules,
            planned_rounds: rounds,
            options: Options { by_programs: true, ..Options::default() },
            seed: plan.seed,
            players,
            ..Setup::default()
        })?;
        if rows > MAX_ROWS {
            return Err(GameError::TooManyRows);
        }
        let records = vec![TeamRecord::default(); plan.teams.len()];
        Ok(Self { game, recorded: plan.recorded, records, replies: Vec::new(), void_rounds: 0 })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_retired(&self, team: usize) -> bool {
        self.records[team].retired_after.is_some()
    }

    /// What a team's program starts from, also after a restart.
    pub fn load(&self, team: usize) -> Request {
        Request::Load { seed: self.seed(team, usize::MAX) }
    }

    /// For a program that has heard of the first `heard` rounds.
    pub fn turn(&self, team: usize, heard: usize) -> Request {
        let played = self.game.rounds();
        let told = self.recorded.as_ref().unwrap_or(&self.game);
        let seats = told.roster().len();
        let last = played.last().and_then(|round| Some(round.points(round.seat(PlayerId::at(team))?)));
        Request::Turn {
            rounds: told.rounds()[heard..played.len()].iter().map(|round| past_round(round, seats)).collect(),
            seats,
            each: self.game.rules().numbers_each(),
            points: last.unwrap_or_default().approx(),
            seed: self.seed(team, played.len()),
        }
    }

    /// A first round, and one after a few that are made up.
    pub fn trial(each: usize) -> [Request; 3] {
        let round = |g: f64| PastRound {
            g,
            numbers: [0.6, 1.1, 1.8, 3.0].map(|factor| vec![g * factor; each]).to_vec(),
        };
        let turn = |rounds| Request::Turn { rounds, seats: 4, each, points: 0.0, seed: 0 };
        [Request::Load { seed: 0 }, turn(Vec::new()), turn(TRIAL_ROUNDS.map(round).to_vec())]
    }

    fn seed(&self, team: usize, round: usize) -> u32 {
        self.game.seed().wrapping_mul(0x9E37_79B9) ^ (team as u32) << 16 ^ u32::from(round as u16)
    }

    pub fn hear(&mut self, team: usize, reply: Reply) {
        self.replies.push((team, reply));
    }

    /// A reply's numbers. One too many is ignored, as old programs always give two.
    ///
    /// # Errors
    ///
    /// With the cause for which its program sits out.
    pub fn entry(reply: &Reply, rules: &Rules) -> Result<Entry, Fault> {
        reply.fault.map_or(Ok(()), Err)?;
        let texts = reply.numbers.get(..rules.numbers_each()).ok_or(Fault::NoAnswer)?;
        let numbers =
            texts.iter().map(|text| rules.read(text).map_err(Fault::Refused)).collect::<Result<_, _>>()?;
        Entry::from_numbers(numbers).ok_or(Fault::NoAnswer)
    }

    /// Scores what was heard.
    ///
    /// # Errors
    ///
    /// If fewer than two have a number. Their faults are on record then, and the round stays open.
    pub fn close_round(&mut self) -> Result<(), GameError> {
        if self.game.stage() != Stage::Entry {
            self.game.apply(Command::NextRound)?;
        }
        let index = self.game.rounds().len();
        let mut entries = pending_numbers(&self.game).unwrap_or_default().entries;
        for (team, reply) in std::mem::take(&mut self.replies) {
            let entry = Self::entry(&reply, self.game.rules());
            self.records[team].add(index + 1, entry.as_ref().err().copied(), reply);
            entries.extend(entry.ok().map(|entry| (PlayerId::at(team), entry)));
        }
        for seat in self.recorded.iter().flat_map(|game| game.rounds()[index].seats()) {
            let entry = seat.entry.clone().filter(|entry| self.game.rules().allows(entry));
            entries
                .extend(entry.map(|entry| (PlayerId::at(self.records.len() + seat.player.place()), entry)));
        }
        self.void_rounds = if entries.len() < 2 { self.void_rounds + 1 } else { 0 };
        if entries.len() < 2 {
            return Err(GameError::TooFewPlayers);
        }
        self.game.apply(Command::Seal(Batch::of(entries)))?;
        self.game.apply(Command::Reveal)
    }

    /// All rounds are played, or no program is left to play them, or nobody to play against.
    pub fn is_over(&self) -> bool {
        let has_no_teams = (0..self.records.len()).all(|team| self.is_retired(team));
        self.game.plan_is_complete() || has_no_teams || self.void_rounds >= FAULTS_TO_RETIRE
    }

    /// The game as far as it went, and each team's record.
    pub fn finish(mut self) -> (Game, Vec<TeamRecord>) {
        self.game.apply(Command::End).expect("a game can always end");
        (self.game, self.records)
    }
}

fn past_round(round: &Round, seats: usize) -> PastRound {
    let mut numbers = vec![Vec::new(); seats];
    for (player, number) in round.numbers() {
        // By way of its text, so that a program gets back the very float that was written.
        numbers[player.place()].push(number.to_string().parse().unwrap_or_else(|_| number.approx()));
    }
    PastRound { g: round.score().g.to_decimal(17).parse().unwrap_or_default(), numbers }
}

impl TeamRecord {
    fn add(&mut self, round: usize, fault: Option<Fault>, reply: Reply) {
        self.turns += 1;
        self.milliseconds += reply.milliseconds;
        self.faults += usize::from(fault.is_some());
        self.faults_in_a_row = if fault.is_some() { self.faults_in_a_row + 1 } else { 0 };
        if self.faults_in_a_row >= FAULTS_TO_RETIRE {
            self.retired_after = Some(round);
        }
        if fault.is_some() || !reply.output.is_empty() {
            if self.log.len() == 2 * LOG_ENDS {
                // A fault is worth more than what was merely printed.
                let chatter = (LOG_ENDS..self.log.len()).find(|&place| self.log[place].fault.is_none());
                self.log.remove(chatter.unwrap_or(LOG_ENDS));
            }
            self.log.push_back(LogLine { round, fault, output: reply.output });
        }
    }
}
