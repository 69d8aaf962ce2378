//! The settings that make a game's rules, and their text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::RulesError;
use super::formula::{Formula, Statistic};
use super::guess::{Entry, Guess};
use super::parse::NumberError;

/// A valid set of rules. Its text, such as `p=2/3 penalty=0 ends=allowed numbers=1`, reads back
/// as the same rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    formula: Formula,
    penalty: u8,
    ends_allowed: bool,
    numbers_each: u8,
}

/// Rules with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preset {
    GoldenDot,
    TwoNumbers,
    /// This and the next two are the treatments of Nagel (1995).
    TwoThirds,
    Half,
    FourThirds,
}

impl Preset {
    /// In the order in which they are offered.
    pub const ALL: [Self; 5] =
        [Self::GoldenDot, Self::TwoNumbers, Self::TwoThirds, Self::Half, Self::FourThirds];

    /// Its name on the command line, which never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::GoldenDot => "golden-dot",
            Self::TwoNumbers => "two-numbers",
            Self::TwoThirds => "two-thirds",
            Self::Half => "half",
            Self::FourThirds => "four-thirds",
        }
    }

    /// The rules that the name stands for.
    pub fn rules(self) -> Rules {
        match self {
            Self::GoldenDot => Rules::new("0.618", "2", false, 1),
            Self::TwoNumbers => Rules::new("0.618", "2", false, 2),
            Self::TwoThirds => Rules::new("2/3", "0", true, 1),
            Self::Half => Rules::new("1/2", "0", true, 1),
            Self::FourThirds => Rules::new("4/3", "0", true, 1),
        }
        .expect("presets are valid")
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::GoldenDot.rules()
    }
}

impl Rules {
    /// The names in the rules' text.
    pub const SETTINGS: [&str; 6] = ["p", "penalty", "ends", "numbers", "of", "plus"];

    /// Rules in which G is the multiplier times the mean. [`Self::with_formula`] gives the others.
    ///
    /// # Errors
    ///
    /// Names the first setting that is unreadable or out of its range.
    pub fn new(
        multiplier: &str,
        penalty: &str,
        ends_allowed: bool,
        numbers_each: usize,
    ) -> Result<Self, RulesError> {
        let formula = Formula::new(multiplier, Statistic::Mean, "")?;
        let penalty = Guess::parse(penalty)
            .ok()
            .and_then(|value| value.to_string().parse().ok())
            .ok_or(RulesError::Penalty)?;
        if !(1..=2).contains(&numbers_each) {
            return Err(RulesError::NumbersEach);
        }
        Ok(Self { formula, penalty, ends_allowed, numbers_each: numbers_each as u8 })
    }

    /// The same rules, with G worked out in another way.
    pub fn with_formula(&self, formula: Formula) -> Self {
        Self { formula, ..*self }
    }

    /// The same formula and penalty, for numbers that are collected under `shared`.
    pub fn entered_like(&self, shared: &Self) -> Self {
        Self { ends_allowed: shared.ends_allowed, numbers_each: shared.numbers_each, ..self.clone() }
    }

    /// How G is worked out.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// The formula's multiplier. G also depends on its statistic and constant.
    pub fn multiplier(&self) -> &Guess {
        self.formula.multiplier()
    }

    /// What the farthest loses: 0 to 100.
    pub fn penalty(&self) -> u8 {
        self.penalty
    }

    /// Whether 0 and 100 may be written.
    pub fn ends_allowed(&self) -> bool {
        self.ends_allowed
    }

    /// 1 or 2.
    pub fn numbers_each(&self) -> usize {
        self.numbers_each.into()
    }

    /// The same rules, with 0 and 100 allowed.
    pub fn allowing_ends(&self) -> Self {
        Self { ends_allowed: true, ..self.clone() }
    }

    /// Whether the two differ at most in allowing 0 and 100.
    pub fn scores_like(&self, other: &Self) -> bool {
        self.allowing_ends() == other.allowing_ends()
    }

    /// The preset with exactly these settings, if there is one.
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules() == *self)
    }

    /// Reads a number that is legal under these rules.
    #[inline]
    pub fn read(&self, text: &str) -> Result<Guess, NumberError> {
        let guess = Guess::parse(text)?;
        if self.refuses(&guess) { Err(NumberError::EndRefused) } else { Ok(guess) }
    }

    fn refuses(&self, guess: &Guess) -> bool {
        !self.ends_allowed && guess.is_end()
    }

    /// Whether the entry has as many numbers as each player writes, and all are legal.
    pub fn allows(&self, entry: &Entry) -> bool {
        let numbers = entry.numbers();
        numbers.len() == self.numbers_each() && !numbers.iter().any(|guess| self.refuses(guess))
    }
}

/// The spelling in CSV files, saved games and links. `of` and `plus` are left out at their defaults.
impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (p, ends) = (self.multiplier(), if self.ends_allowed { "allowed" } else { "refused" });
        write!(f, "p={p} penalty={} ends={ends} numbers={}", self.penalty, self.numbers_each)?;
        if self.formula.statistic() != Statistic::Mean {
            write!(f, " of={}", self.formula.statistic().key())?;
        }
        self.formula.constant().map_or(Ok(()), |constant| write!(f, " plus={constant}"))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Settings may come in any order, and one that is left out has its default.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.to_ascii_lowercase();
        if text.trim().is_empty() {
            return Err(RulesError::Spelling);
        }
        let (mut multiplier, mut statistic, mut constant) = ("0.618", Statistic::Mean, "0");
        let (mut penalty, mut ends_allowed, mut numbers_each) = ("2", false, 1);
        for setting in text.split_whitespace() {
            match setting.split_once('=').ok_or(RulesError::Spelling)? {
                ("p", value) => multiplier = value,
                ("of", value) => {
                    let named = Statistic::ALL.into_iter().find(|known| known.key() == value);
                    statistic = named.ok_or(RulesError::Statistic)?;
                }
                ("plus", "") => return Err(RulesError::Constant),
                ("plus", value) => constant = value,
                ("penalty", value) => penalty = value,
                ("ends", "allowed") => ends_allowed = true,
                ("ends", "refused") => ends_allowed = false,
                ("numbers", value) => numbers_each = value.parse().map_err(|_| RulesError::NumbersEach)?,
                ("ends" | "", _) => return Err(RulesError::Spelling),
                (name, _) => return Err(RulesError::UnknownSetting(name.chars().take(40).collect())),
            }
        }
        let formula = Formula::new(multiplier, statistic, constant)?;
        Ok(Self::new(multiplier, penalty, ends_allowed, numbers_each)?.with_formula(formula))
    }
}
