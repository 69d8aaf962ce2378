//! The catalogues, and the language in use.

use std::cell::RefCell;

use fluent_bundle::FluentValue;

use crate::source;

thread_local! {
    static CURRENT: RefCell<Language> = const { RefCell::new(Language::ENGLISH) };
}

/// A message in the language in use, as a `String`: `t!("round-of", round = 2, rounds = 10)`.
/// With `in language,` first, it is in that one.
///
/// This crate's tests check every use in the workspace against every catalogue.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message(None, $id, &[$((stringify!($name), &$value)),*])
    };
    (in $language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message(Some($language), $id, &[$((stringify!($name), &$value)),*])
    };
}

/// A language that has a catalogue, `locales/TAG.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    /// In the order of their files.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = source::tags().map(Self).collect();
        all.dedup();
        all
    }

    /// The best for a tag such as `zh-CN`: that very tag, else the same language, else English.
    pub fn matching(tag: &str) -> Self {
        let all = Self::all();
        let spoken = tag.split('-').next();
        let exact = all.iter().find(|known| known.0 == tag);
        *exact
            .or_else(|| all.iter().find(|known| known.0.split('-').next() == spoken))
            .unwrap_or(&Self::ENGLISH)
    }

    pub fn current() -> Self {
        CURRENT.with_borrow(|current| *current)
    }

    /// Words every later message in this language. What is on screen already does not change.
    pub fn choose(self) {
        CURRENT.set(self);
    }

    /// The one after this in [`Self::all`], going round.
    pub fn next(self) -> Self {
        let all = Self::all();
        *all.iter().find(|other| **other > self).unwrap_or(&all[0])
    }

    /// As in HTML's `lang`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    pub fn own_name(self) -> String {
        message(Some(self), "language-name", &[])
    }
}

/// A text or a number. Passed by reference, so that no use of [`t!`] has code to convert it.
pub trait Argument<'a> {
    fn value(&self) -> FluentValue<'a>;
}

impl<'a, T: Clone + Into<FluentValue<'a>>> Argument<'a> for T {
    fn value(&self) -> FluentValue<'a> {
        self.clone().into()
    }
}

/// What [`t!`] calls. A message that the catalogue lacks comes out as its ID.
pub fn message(language: Option<Language>, id: &str, arguments: &[(&str, &dyn Argument<'_>)]) -> String {
    let arguments = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    source::message(language.unwrap_or_else(Language::current).0, id, arguments)
        .unwrap_or_else(|| id.to_owned())
}
