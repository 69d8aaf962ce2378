//! The newest round, if it was played in groups.

use engine::charts::Beat;
use leptos::prelude::*;
use wording::t;

use super::result::{Leaders, Onward};
use super::results_code::ResultsCode;
use crate::components::{GroupsRound, Reasons, Sequence, StepsThen, cue, on_the_wall, reveal_cues};
use crate::state::{Tab, use_open_game};

/// A card has no room for the mean or the runners-up.
const BEATS: [Beat; 4] = [Beat::Numbers, Beat::G, Beat::Winner, Beat::Farthest];

#[component]
pub fn GroupResults(index: usize, just_revealed: bool, hosting: bool) -> impl IntoView {
    let mut cues = reveal_cues();
    cues.retain(|cue| BEATS.iter().any(|&beat| beat as usize == cue.number));
    let game = use_open_game();
    let sequence = Sequence::start(cues, just_revealed, hosting);
    let opened = on_the_wall(game, |wall| &mut wall.open_group);
    let correct =
        || view! { <a href=game.route(Tab::Round(index + 1)).link()>{t!("correct-this-round")}</a> };
    view! {
        <div
            class="result in-groups"
            data-cue=move || sequence.entering()
            data-pending=move || sequence.pending()
        >
            <GroupsRound index opened>
                <ResultsCode hosting />
                {hosting
                    .then(|| {
                        view! {
                            <StepsThen sequence>
                                <Onward />
                            </StepsThen>
                        }
                    })}
            </GroupsRound>
            <div class=format!("below {}", cue(Beat::Farthest))>
                <Leaders />
                <div class="actions">
                    {hosting.then(correct)} {hosting.then(|| view! { <Reasons rounds=index..index + 1 /> })}
                </div>
            </div>
        </div>
    }
}
