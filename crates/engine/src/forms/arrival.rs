//! In any order: who it is that has typed something into the name box.

use super::whole_number::whole_number;
use crate::game::{Game, GameError, Match, Player, PlayerId, Roster, name};
use crate::rules::{Guess, NumberError};

/// With one whole number, each of these is the name of a team.
const TEAM_WORDS: &str = "team|group|table|pair|squad|gruppe|tisch|équipe|equipe|groupe|equipo|grupo|mesa|gruppo|squadra|\
    команда|группа|组|队|小组|第组|第队|第小组|組|隊|第組|班|チーム|グループ|조|팀";
const MAX_SUGGESTIONS: usize = 6;

/// What the text in the name box means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Nobody,
    /// They may have the turn.
    Player(PlayerId),
    /// They have a number in this round, which only a deliberate step may replace.
    AlreadySealed(PlayerId),
    /// One of these.
    Namesakes(Vec<PlayerId>),
    Computer,
    /// A guess typed too early, alone or with a player's name. It must not stay on screen.
    Guess,
    Newcomer(Player),
    /// A new name that may have a guess in it, which must not be shown before they have been asked.
    DigitsInName {
        without: Player,
        as_typed: Player,
    },
    Refused(GameError),
}

impl Arrival {
    /// A person of this name is on the roster, so whoever typed it may be them or a namesake.
    pub fn known_as(&self) -> Option<PlayerId> {
        match self {
            Self::Player(player) | Self::AlreadySealed(player) => Some(*player),
            Self::Namesakes(players) => players.first().copied(),
            _ => None,
        }
    }

    /// The same for a player who was chosen from a list.
    pub fn of(game: &Game, player: PlayerId) -> Self {
        match game.roster().get(player) {
            None => Self::Nobody,
            Some(details) if details.is_computer() => Self::Computer,
            Some(_) if game.status(player).is_sealed() => Self::AlreadySealed(player),
            Some(_) => Self::Player(player),
        }
    }
}

/// Reads `typed` as a name or an ID. What could be a guess is never taken for an ID.
pub fn arrival(game: &Game, typed: &str) -> Arrival {
    if name::tidy(typed).is_empty() {
        return Arrival::Nobody;
    }
    let roster = game.roster();
    let mut found = bearers(roster, typed);
    if found.is_empty() && !game.rules().range().could_be_guess(typed) {
        found.extend(matched(roster.find("", typed)).first());
    }
    match found[..] {
        [] => newcomer(roster, typed).unwrap_or_else(Arrival::Refused),
        [player] => Arrival::of(game, player),
        _ => Arrival::Namesakes(found),
    }
}

/// A new player with the name of `player`, told apart as in `李明 (2)`.
pub fn another_namesake(roster: &Roster, player: PlayerId) -> Result<Player, GameError> {
    let name = roster.get(player).ok_or(GameError::Stale)?.name();
    Player::new(&numbered(name, bearers(roster, name).len() + 1), "")
}

/// A few people whom `typed` may mean, for choosing among. A bare number offers the player with that ID or that
/// place on the list, who then takes a press.
pub fn suggestions(game: &Game, typed: &str) -> Vec<PlayerId> {
    match arrival(game, typed) {
        Arrival::Player(player) | Arrival::AlreadySealed(player) => vec![player],
        Arrival::Namesakes(players) => players,
        Arrival::Nobody | Arrival::Newcomer(_) | Arrival::DigitsInName { .. } => {
            let part = name::key(typed);
            let people = game.roster().present().filter(|(_, player)| !player.is_computer());
            let alike = people.filter(|(_, player)| name::key(player.name()).contains(&part));
            alike.map(|(player, _)| player).take(MAX_SUGGESTIONS).collect()
        }
        Arrival::Guess => {
            let roster = game.roster();
            let listed = whole_number(typed).and_then(|number| roster.ids().nth(number.checked_sub(1)?));
            let meant = matched(roster.find("", typed)).first().copied().or(listed);
            Vec::from_iter(meant.filter(|&player| roster[player].present && !roster[player].is_computer()))
        }
        Arrival::Computer | Arrival::Refused(_) => Vec::new(),
    }
}

fn numbered(name: &str, number: usize) -> String {
    format!("{name} ({number})")
}

fn matched(found: Match) -> Vec<PlayerId> {
    match found {
        Match::One(player) => vec![player],
        Match::Several(players) => players,
        Match::Nobody => Vec::new(),
    }
}

/// Everyone with this name, including those that [`another_namesake`] numbered.
fn bearers(roster: &Roster, name: &str) -> Vec<PlayerId> {
    let mut players = matched(roster.find(name, ""));
    while let Match::One(next) = roster.find(&numbered(name, players.len().max(1) + 1), "")
        && !players.contains(&next)
    {
        players.push(next);
    }
    players
}

fn newcomer(roster: &Roster, typed: &str) -> Result<Arrival, GameError> {
    if !typed.contains(is_digit) || is_numbered_name(roster, typed) {
        return Player::new(typed, "").map(Arrival::Newcomer);
    }
    // In `Team 2 35`, only the last number may be a guess.
    let cuts =
        typed.char_indices().rev().filter(|&(at, next)| !is_digit(next) || !typed[..at].ends_with(is_digit));
    let team = cuts
        .map(|(at, _)| &typed[..at])
        .find(|start| start.ends_with(char::is_alphanumeric) && is_numbered_name(roster, start));
    let name = team.map_or_else(|| without_numbers(typed), name::tidy);
    let is_number = !matches!(Guess::parse(typed), Err(NumberError::NotANumber | NumberError::TooLong));
    if is_number || name.is_empty() || roster.find(&name, "") != Match::Nobody {
        return Ok(Arrival::Guess);
    }
    Ok(Arrival::DigitsInName { without: Player::new(&name, "")?, as_typed: Player::new(typed, "")? })
}

/// Whether it is a team's word with a number, or is numbered as someone on the roster is.
fn is_numbered_name(roster: &Roster, text: &str) -> bool {
    let stem = |text: &str| {
        let text = name::key(text).replace(' ', "");
        let numbers = text.split(|c| !is_digit(c)).filter(|digits| !digits.is_empty()).count();
        (numbers == 1).then(|| text.replace(is_digit, ""))
    };
    let has_one_number = text.split_whitespace().filter(|word| word.contains(is_digit)).count() == 1;
    stem(text).filter(|own| has_one_number && !own.is_empty()).is_some_and(|own| {
        let is_alike = |player: &Player| !player.is_computer() && stem(player.name()).as_ref() == Some(&own);
        TEAM_WORDS.split('|').any(|word| word == own) || roster.players().iter().any(is_alike)
    })
}

/// Not 一 or 三, which are in many names.
fn is_digit(character: char) -> bool {
    character.is_numeric() && !character.is_alphabetic()
}

/// The text without its digits, or the marks that stand next to them.
fn without_numbers(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic());
    let kept = runs.flat_map(|run| if run.iter().copied().any(is_digit) { &[' '] } else { run });
    name::tidy(&kept.collect::<String>())
}
