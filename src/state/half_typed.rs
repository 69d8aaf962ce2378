//! A change of language rebuilds the screen. What was typed of a secret number is carried across that, and no further.

use engine::game::PlayerId;
use leptos::prelude::*;
use wording::Language;

#[derive(Clone, Copy, Default)]
pub struct HalfTyped(StoredValue<Option<(PlayerId, [String; 2])>>);

pub fn use_half_typed() -> HalfTyped {
    expect_context()
}

impl HalfTyped {
    /// For a field that is leaving the view, and was built in that language.
    pub fn leave(self, built_in: Language, player: PlayerId, texts: [String; 2]) {
        self.0.set_value((built_in != Language::current()).then_some((player, texts)));
    }

    pub fn take(self, player: PlayerId) -> Option<[String; 2]> {
        self.0.write_value().take().filter(|(typist, _)| *typist == player).map(|(_, texts)| texts)
    }
}
