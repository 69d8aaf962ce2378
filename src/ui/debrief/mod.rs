//! The debrief: what the room's own numbers say about its thinking.

mod depth;
mod g_path;
mod lessons;
mod race;

pub use g_path::g_figure;

use super::names::game_title;
use super::play::standings_table;
use super::prelude::*;
use super::settings::winners_only_switch;

/// From this many numbers, the charts take long enough to show progress first.
const MANY_NUMBERS: usize = 30_000;

/// What the host has picked, kept while the game changes underneath.
#[derive(Clone, Copy)]
struct Choices {
    logarithmic: Var<Option<bool>>,
    round: Var<usize>,
    player: Var<Option<PlayerId>>,
}

pub fn screen(session: Session) -> Html {
    let choices = Choices { logarithmic: Var::new(None), round: Var::new(0), player: Var::new(None) };
    let hosting = session.is_writer();
    live(move || {
        let game = session.game.read();
        if game.rounds().is_empty() {
            return block("page", vec![title("", t::DEBRIEF), line("muted", t::NO_ROUNDS_YET)]);
        }
        let numbers: usize = game.rounds().iter().map(|round| round.score().numbers).sum();
        deferred(numbers > MANY_NUMBERS, move || {
            let tools = vec![
                button(t::PRINT_REPORT, || drop(window().print())),
                maybe(hosting.then(|| winners_only_switch(session, game.options()))),
            ];
            report(&game, choices, block("actions screen-only", tools))
        })
    })
}

fn report(game: &Rc<Game>, choices: Choices, tools: Html) -> Html {
    let spoilers = Rc::new(lessons::spoilers(game));
    let about = t::REPORT_HEADING.with(&[
        &game_title(game.title()),
        &page::date_and_time(page::now()).0,
        &t::rules_summary(game.rules()),
    ]);
    let pair =
        |main: Html, side: Vec<Html>| block("split", vec![block("stage", vec![main]), block("side", side)]);
    block(
        "debrief",
        vec![
            line("print-only muted", about),
            pair(
                g_figure(game, choices.logarithmic, lessons::spoiler_note(game, &spoilers), true),
                vec![depth::one_round(game, choices.round), tools],
            ),
            pair(depth::by_round(game), vec![lessons::explanation(game)]),
            pair(race::race_figure(game), vec![lessons::spoiler_list(game, spoilers)]),
            pair(
                g_path::player_figure(game, choices.logarithmic, choices.player),
                vec![lessons::published_means(game)],
            ),
            block("below", vec![heading(t::STANDINGS), standings_table(game, game.rounds().len())]),
        ],
    )
}
