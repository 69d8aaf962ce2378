//! The Play tab: the open round, its result, or the final standings.

mod codes;
mod ending;
mod entry;
mod group_results;
mod groups;
mod hall;
mod held_tickets;
mod host_controls;
mod own_ending;
mod podium;
mod result;
mod results_code;
mod roll_call;
mod turn;
mod who_is_next;

use engine::game::{Round, Stage};
use leptos::prelude::*;

use crate::components::Keyed;
use crate::platform::focus;
use crate::state::use_open_game;

/// A point in a game that has a screen of its own.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    stage: Stage,
    rounds: usize,
    /// The last round was revealed while this screen was on show.
    just_revealed: bool,
}

#[component]
pub fn Play(hosting: bool) -> impl IntoView {
    let game = use_open_game();
    let position = game.memo(|game| (game.stage(), game.rounds().len()));
    let moment = Memo::new(move |before: Option<&Moment>| {
        let (stage, rounds) = position.get();
        Moment { stage, rounds, just_revealed: before.is_some_and(|before| before.rounds < rounds) }
    });
    let begin = move |(): &(), _: Option<&()>, _| {
        game.update_wall(|wall| wall.code_fills_screen = false);
        focus::enter_screen();
    };
    Effect::watch(move || moment.track(), begin, true);
    let in_groups = move || game.with_untracked(|game| game.rounds().last().is_some_and(Round::is_split));
    view! {
        <Keyed by=moment let(Moment { stage, rounds, just_revealed })>
            {match stage {
                Stage::Entry => view! { <entry::Entry hosting /> }.into_any(),
                Stage::Result if in_groups() => {
                    view! { <group_results::GroupResults index=rounds - 1 just_revealed hosting /> }
                        .into_any()
                }
                Stage::Result => {
                    view! { <result::RoundResult index=rounds - 1 just_revealed hosting /> }.into_any()
                }
                Stage::Ended => view! { <ending::Ending hosting /> }.into_any(),
            }}
        </Keyed>
    }
}
