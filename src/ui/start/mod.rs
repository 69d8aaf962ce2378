//! The start screen: the rules, a new game, and the saved ones.

mod new_game;
mod saved_games;

pub use new_game::{Draft, name_problems};

use super::names::{gain, opponents};
use super::prelude::*;
use super::{import, sessions};
use crate::browser::shell;
use crate::game::{Player, Roster, Setup};
use crate::rules::{Guess, Outcome, Rules, Score};

const SOLO_OPPONENTS: usize = 10;
const SINGLE_FILE: &str = "golden-dot.html";

pub fn screen() -> Html {
    let rules = live(|| explanation(&app().draft.rules.rules().unwrap_or_default()));
    let alone =
        vec![Button::new(t::PLAY_NOW, play_now).class("gold").view(), span("muted", t::PLAY_NOW_HINT)];
    let single_file = shell::is_hosted().then(|| {
        element("a").attr("href", SINGLE_FILE).attr("download", SINGLE_FILE).text(t::SINGLE_FILE.get())
    });
    let more = vec![
        file_picker(t::IMPORT_GAME, import::open_file),
        button(t::PASTE_A_GAME, import::open_empty),
        link("button", t::SANDBOX, &Route::Sandbox(String::new())),
    ];
    block(
        "start",
        vec![
            block("intro", vec![title("big", t::TAGLINE), actions(alone), rules]),
            new_game::form(),
            block(
                "shelf",
                vec![saved_games::list(), actions(more), block("muted", vec![maybe(single_file)])],
            ),
        ],
    )
}

/// The rules in three lines, and an example that the scorer works out under them.
fn explanation(rules: &Rules) -> Html {
    let numbers: Vec<Guess> = ["10", "20", "60"].iter().filter_map(|text| Guess::parse(text).ok()).collect();
    let score = Score::of_numbers(rules, numbers.len(), &numbers.iter().collect::<Vec<_>>());
    let joined =
        |values: &[Guess]| values.iter().map(Guess::to_string).collect::<Vec<_>>().join(t::AND.get());
    let example = t::WORKED_EXAMPLE.with(&[
        &score.g.to_decimal(4),
        &joined(score.nearest()),
        &gain(score.reward(Outcome::Nearest)),
        &joined(score.farthest()),
        &gain(score.reward(Outcome::Farthest)),
    ]);
    let write = if rules.numbers_each() == 1 { t::RULE_WRITE_ONE } else { t::RULE_WRITE_TWO };
    let scoring = if rules.penalty() == 0 { t::RULE_SCORE_NO_PENALTY } else { t::RULE_SCORE };
    let lines = [
        write.with(&[&t::range(rules)]),
        t::RULE_G.with(&[rules.multiplier()]),
        scoring.with(&[&rules.penalty()]),
    ];
    group(vec![list("rules", lines.map(|rule| item("", vec![text(rule)])).into()), line("muted", example)])
}

fn play_now() {
    let mut players: Vec<Player> = Player::new(t::YOU.get(), "").into_iter().collect();
    players.extend(opponents(SOLO_OPPONENTS, &Roster::default()));
    let rules = app().draft.rules.rules().unwrap_or_default();
    sessions::keep(
        Game::new(Setup {
            title: t::SOLO_TITLE.into(),
            rules,
            seed: page::random(),
            players,
            ..Setup::default()
        })
        .into_iter()
        .collect(),
    );
}
