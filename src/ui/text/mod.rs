//! All wording. Each phrase has its English and its Chinese side by side, so a missing text does
//! not compile, an unused one is a warning, and an edit to one is made in sight of the other.

use std::cell::Cell;
use std::fmt::{Display, Write};

macro_rules! phrases {
    ($($name:ident $english:literal $chinese:literal;)*) => {
        $(pub const $name: super::Phrase = super::Phrase(concat!($english, "\0", $chinese));)*

        #[test]
        fn both_languages_take_the_same_arguments() {
            $(assert_eq!(super::tests::arguments($english), super::tests::arguments($chinese), "{}", $english);)*
        }
    };
}

mod common;
mod debrief;
mod entry;
mod errors;
mod import;
mod keeping;
mod results;
mod sentences;
mod setup;

pub use common::*;
pub use debrief::*;
pub use entry::*;
pub use errors::*;
pub use import::*;
pub use keeping::*;
pub use results::*;
pub use sentences::*;
pub use setup::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub fn current() -> Self {
        LANGUAGE.get()
    }

    /// Phrases are not reactive: the caller draws the page again.
    pub fn choose(self) {
        LANGUAGE.set(self);
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Chinese } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans"][self as usize]
    }

    pub fn own_name(self) -> &'static str {
        ["English", "中文"][self as usize]
    }
}

pub fn in_language(texts: [&'static str; 2]) -> &'static str {
    texts[Language::current() as usize]
}

pub fn all(phrases: &[Phrase]) -> Vec<String> {
    phrases.iter().map(|&phrase| phrase.into()).collect()
}

/// `{0}` is the first argument. `{0:round|rounds}` is one of two words, by whether it is 1.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(&'static str);

impl Phrase {
    #[inline(never)]
    pub fn get(self) -> &'static str {
        in_language(self.0.split_once('\0').unwrap_or_default().into())
    }

    /// Arguments are written as they are, so braces in a name stay braces.
    #[inline(never)]
    pub fn with(self, arguments: &[&dyn Display]) -> String {
        let mut pieces = self.get().split('{');
        let mut text = pieces.next().unwrap_or("").to_owned();
        for piece in pieces {
            let (slot, rest) = piece.split_once('}').unwrap_or_default();
            let (index, words) = slot.split_once(':').unwrap_or((slot, ""));
            if let Some(argument) = index.parse().ok().and_then(|index: usize| arguments.get(index)) {
                match words.split_once('|') {
                    Some((one, many)) => text.push_str(if argument.to_string() == "1" { one } else { many }),
                    None => write!(text, "{argument}").unwrap_or(()),
                }
            }
            text.push_str(rest);
        }
        text
    }
}

impl From<Phrase> for String {
    #[inline(never)]
    fn from(phrase: Phrase) -> Self {
        phrase.get().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Language, PLAYER_COUNT, WROTE};

    pub fn arguments(text: &str) -> BTreeSet<&str> {
        text.split('{')
            .skip(1)
            .map(|piece| piece.split_once('}').unwrap().0)
            .filter(|slot| !slot.contains(':'))
            .collect()
    }

    #[test]
    fn phrases_count_and_leave_names_alone() {
        assert_eq!([1, 2].map(|count| PLAYER_COUNT.with(&[&count])), ["1 player", "2 players"]);
        assert_eq!(WROTE.with(&[&"{1}", &5]), "{1} wrote 5");
        Language::Chinese.choose();
        assert_eq!(PLAYER_COUNT.with(&[&2]), "2 位玩家");
    }
}
