//! Sorting the rows of a whole game into rounds, from a long table (a row per number) or a wide one
//! (a column per round).

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::fields::{Fields, read_numbers};
use super::grid::{ROWS_A_STEP, Row};
use super::headings::otree_round;
use super::labels::{GroupLabels, block_labels, round_labels};
use super::own_columns::{OwnColumns, is_set};
use super::report::{Cause, Report};
use super::rounds::turns;
use super::submissions::Submission;
use super::summary::summary_rows;
use super::typed::Caveat;
use super::writers::{Writer, Writers};
use crate::game::{GameError, Kind, MAX_ROUNDS, MAX_ROWS, Match, Player, PlayerId, Roster, name};
use crate::pausing::pause;
use crate::rules::{Guess, Rules};

/// A round while its rows are being gathered.
pub struct Gathered<'a> {
    pub rules: Rules,
    pub practice: bool,
    /// The G that the file states, if any.
    pub g: &'a str,
    pub rows: Vec<Place>,
    /// By their labels, none of which is empty.
    pub groups: HashMap<String, Stated<'a>>,
}

/// What the first row of a round, or of a group in it, says about all of it.
pub struct Stated<'a> {
    pub rules: Rules,
    /// Empty if the file states no G.
    pub g: &'a str,
}

/// A player's row in one round.
pub struct Place {
    pub player: PlayerId,
    /// `None` if they were absent.
    pub submission: Option<Submission>,
    pub corrected: bool,
    /// Empty for no group.
    pub group: String,
}

#[derive(Default)]
pub struct Gathering<'a> {
    pub roster: Roster,
    /// By their labels.
    pub rounds: BTreeMap<u32, Gathered<'a>>,
    pub report: Report,
    /// The label of the round that each player was last seen in.
    last_rounds: Vec<u32>,
    places: usize,
    /// Whether each row has its round. Otherwise each column of numbers has.
    is_long: bool,
    /// For each writer, whom they meant when the roster had a certain length.
    meant: Vec<Option<(usize, PlayerId)>>,
}

/// A table, and how to read it.
pub struct Source<'a> {
    pub fields: Fields<'a>,
    pub own: OwnColumns,
    pub groups: GroupLabels<'a>,
    pub rules: &'a Rules,
    pub anonymous: &'a str,
    /// Rows that count even if they look like summaries or titles.
    pub counted: &'a [usize],
}

impl Source<'_> {
    fn stated_by<'a>(&self, row: Row<'a>) -> Result<Stated<'a>, Cause> {
        let rules = match row.cell_if(self.own.rules) {
            "" => self.rules.clone(),
            stated => stated.parse().map_err(Cause::Rules)?,
        };
        Ok(Stated { rules, g: row.cell_if(self.own.g.filter(|_| self.fields.round.is_some())) })
    }
}

/// A row with its place among the table's rows, its turn in the order of sending, its round and its writer's place.
#[derive(Clone, Copy)]
struct Located<'a> {
    row: Row<'a>,
    index: usize,
    turn: usize,
    label: Option<u32>,
    writer: usize,
}

/// Someone whose row only looks like a summary in one round has a plain row in another.
async fn summaries(source: &Source<'_>, writers: &Writers, labels: &[Option<u32>]) -> HashSet<usize> {
    let (fields, mut found) = (&source.fields, HashSet::new());
    let mut by_round: BTreeMap<Option<u32>, Vec<Row<'_>>> = BTreeMap::new();
    fields.table.rows().zip(labels).for_each(|(row, &label)| by_round.entry(label).or_default().push(row));
    for rows in by_round.values() {
        pause().await;
        found.extend(summary_rows(fields, rows, source.rules, |_| false));
    }
    if found.is_empty() || fields.is_anonymous() {
        return found;
    }
    let rows = || fields.table.rows().zip(&writers.of_rows);
    let mut leads = vec![0; writers.all.len()];
    rows().for_each(|(row, &writer)| leads[writer] += if found.contains(&row.number) { 1 } else { -1 });
    rows().filter(|(_, writer)| leads[**writer] > 0).map(|(row, _)| row.number).collect()
}

impl<'a> Gathering<'a> {
    /// Fails only past a limit. Other rows that cannot be read are reported.
    pub async fn of(source: &Source<'a>) -> Result<Self, GameError> {
        let (fields, table) = (&source.fields, source.fields.table);
        let writers = Writers::of(fields).await;
        let may_be_blocks = fields.time.is_none()
            && !fields.is_anonymous()
            && fields.numbers.len() <= source.rules.numbers_each();
        let labels = match fields.round {
            Some(column) => Some(round_labels(table, column)),
            None => may_be_blocks.then(|| block_labels(fields, &writers.of_rows)).flatten(),
        };
        let mut gathering = Self {
            report: table.start_report(),
            is_long: labels.is_some(),
            meant: vec![None; writers.all.len()],
            ..Self::default()
        };
        let labels = labels.unwrap_or_else(|| vec![Some(0); table.row_count()]);
        pause().await;
        let summaries = summaries(source, &writers, &labels).await;

        for (index, (row, turn)) in table.rows().zip(turns(&fields.moments(table.rows()))).enumerate() {
            let located = Located { row, index, turn, label: labels[index], writer: writers.of_rows[index] };
            let writer = &writers.all[located.writer];
            let taken = match table.caveat(row) {
                _ if source.counted.contains(&row.number) => gathering.take(source, located, writer),
                Some(Caveat::Title) => Err(Cause::NotAPerson),
                Some(Caveat::Talk) => Err(Cause::Talk),
                _ if summaries.contains(&row.number) || writer.is_called_summary => Err(Cause::Summary),
                _ => gathering.take(source, located, writer),
            };
            match taken {
                Err(Cause::Game(
                    limit @ (GameError::TooManyPlayers | GameError::TooManyRounds | GameError::TooManyRows),
                )) => return Err(limit),
                Err(cause) => gathering.report.unread(row.number, &writer.name, cause),
                Ok(()) => {}
            }
            if index.is_multiple_of(ROWS_A_STEP.div_ceil(fields.numbers.len())) {
                pause().await;
            }
        }
        Ok(gathering)
    }

    fn take(&mut self, source: &Source<'a>, located: Located<'a>, writer: &Writer) -> Result<(), Cause> {
        let (fields, row, each) = (&source.fields, located.row, source.rules.numbers_each());
        fields.check_shape(row)?;
        let has_number = fields.numbers.iter().any(|&at| row.cell(at).contains(char::is_numeric));
        // A row without a number may be a title or a note, and then seats nobody.
        let read_first =
            || read_numbers(row, &fields.numbers[..fields.numbers.len().min(each)], source.rules, None);
        if self.is_long {
            let label = located.label.ok_or(Cause::NoRound)?;
            let is_known = || self.roster.find(&writer.name, &writer.id) != Match::Nobody;
            if !has_number && row.cell_if(fields.round).is_empty() && !is_known() {
                read_first()?;
            }
            let rows_above = self.open_round(source, label, row)?;
            let player = self.player(source, located, writer, label, rows_above)?;
            return self.seat(source, label, player, located, &fields.numbers);
        }
        if fields.numbers.len() <= each || !has_number {
            read_first()?;
        }
        let player = self.player(source, located, writer, 0, self.roster.len())?;
        for (label, columns) in (1..).zip(fields.numbers.chunks(each)) {
            self.open_round(source, label, row)?;
            self.seat(source, label, player, located, columns)?;
        }
        Ok(())
    }

    /// Gives how many rows the round has so far.
    fn open_round(&mut self, source: &Source<'a>, label: u32, row: Row<'a>) -> Result<usize, Cause> {
        if let Some(round) = self.rounds.get(&label) {
            return Ok(round.rows.len());
        }
        if self.rounds.len() >= MAX_ROUNDS {
            return Err(Cause::Game(GameError::TooManyRounds));
        }
        let (Stated { rules, g }, practice) = (source.stated_by(row)?, is_set(row, source.own.practice));
        self.rounds.insert(label, Gathered { rules, practice, g, rows: Vec::new(), groups: HashMap::new() });
        Ok(0)
    }

    fn player(
        &mut self,
        source: &Source<'_>,
        located: Located<'_>,
        writer: &Writer,
        round: u32,
        rows_above: usize,
    ) -> Result<PlayerId, Cause> {
        let (id, is_anonymous) = (writer.id.as_str(), source.fields.is_anonymous());
        let name: Cow<'_, str> = match writer.name.as_str() {
            _ if is_anonymous => format!("{} {}", source.anonymous, rows_above + 1).into(),
            // oTree has a code for everyone, and a label only for some.
            "" => id.into(),
            name => name.into(),
        };
        let found = match self.meant[located.writer] {
            Some((players, player)) if players == self.roster.len() && !is_anonymous => Match::One(player),
            _ => self.roster.find(&name, id),
        };
        let player = match found {
            // A name may change between rounds, but two in one round are two people.
            Match::One(player)
                if self.last_rounds[player.place()] == round
                    && name != id
                    && name::key(&name) != name::key(self.roster[player].name()) =>
            {
                Err(Cause::IdOfAnother)
            }
            Match::One(player) => Ok(player),
            Match::Several(_) => Err(Cause::Namesakes),
            Match::Nobody if name.is_empty() => Err(Cause::NoName),
            Match::Nobody => {
                let mut player = Player::new(&name, id).map_err(Cause::Game)?;
                if is_set(located.row, source.own.computer) {
                    player.kind = Kind::Computer(String::new());
                }
                self.roster.push(player).map_err(Cause::Game)
            }
        }?;
        self.meant[located.writer] = Some((self.roster.len(), player));
        self.last_rounds.resize(self.roster.len(), round);
        self.last_rounds[player.place()] = round;
        Ok(player)
    }

    /// A number that cannot be read is reported, and its player is absent from that round.
    fn seat(
        &mut self,
        source: &Source<'_>,
        label: u32,
        player: PlayerId,
        located: Located<'a>,
        columns: &[usize],
    ) -> Result<(), Cause> {
        self.places += 1;
        if self.places > MAX_ROWS {
            return Err(Cause::Game(GameError::TooManyRows));
        }
        let (row, round) = (located.row, self.rounds.get_mut(&label).ok_or(Cause::NoRound)?);
        let mut submission = None;
        if columns.iter().any(|&column| !row.cell(column).is_empty()) {
            let exact = |numbers: Vec<Guess>| {
                numbers.into_iter().map(|number| source.own.exact(row, number, &round.rules)).collect()
            };
            let is_talk = source.fields.is_talk(row, columns) && !source.counted.contains(&row.number);
            match if is_talk {
                Err(Cause::Talk)
            } else {
                read_numbers(row, columns, &round.rules, None).and_then(exact)
            } {
                Ok(numbers) => submission = Some(Submission { row: row.number, turn: located.turn, numbers }),
                Err(cause) => self.report.add(row.number, self.roster.label(player), cause),
            }
        }
        let group =
            source.groups.label(located.index, otree_round(&source.fields.table.columns[columns[0]].heading));
        if !group.is_empty() && !round.groups.contains_key(&group) {
            round.groups.insert(group.clone(), source.stated_by(row)?);
        }
        round.rows.push(Place { player, submission, corrected: is_set(row, source.own.corrected), group });
        Ok(())
    }
}
