//! Past rounds: the list, and one round with its corrections.

mod correction;

use correction::{Correction, Corrections};
use engine::game::{PlayerId, Round};
use engine::present::ChosenBy;
use leptos::prelude::*;
use wording::t;

use crate::components::{GroupsRound, NumberTable, Reasons, RoundSummary, RoundsTable, When};
use crate::state::{Tab, use_open_game};

#[component]
pub fn History() -> impl IntoView {
    let game = use_open_game();
    view! {
        <div class="page">
            <h1>{t!("history")}</h1>
            <When
                is=move || game.with(|game| !game.rounds().is_empty())
                otherwise=|| view! { <p class="muted">{t!("no-rounds-yet")}</p> }
            >
                <RoundsTable game=Signal::derive(move || game.snapshot()) links_to=game />
            </When>
        </div>
    }
}

/// `number` counts from 1.
#[component]
pub fn PastRound(number: usize, hosting: bool) -> impl IntoView {
    let game = use_open_game();
    let exists = move |number: usize| game.with(|game| (1..=game.rounds().len()).contains(&number));
    let all_rounds = move || {
        view! {
            <a class="button" href=game.route(Tab::History).link()>
                {t!("all-rounds")}
            </a>
        }
    };
    let neighbour = move |number: usize| {
        view! {
            <When is=move || exists(number)>
                <a class="button" href=game.route(Tab::Round(number)).link()>
                    {t!("round-number", round = number)}
                </a>
            </When>
        }
    };
    let missing = move || {
        view! {
            <div class="page">
                <h1>{t!("no-such-round")}</h1>
                <div class="actions">{all_rounds}</div>
            </div>
        }
    };
    let index = number.saturating_sub(1);
    let correcting = RwSignal::new(None::<(PlayerId, ChosenBy)>);
    let hosting = hosting && !untrack(|| game.is_solo());
    let on_correct =
        hosting.then(|| Callback::new(move |player| correcting.set(Some((player, ChosenBy::Number)))));
    let on_pick = Callback::new(move |player| correcting.set(Some((player, ChosenBy::Name))));
    let corrections = move || {
        hosting.then(|| {
            view! {
                <Corrections index on_pick />
                <Reasons rounds=index..index + 1 />
            }
        })
    };
    let other_rounds = move || view! { <div class="actions">{all_rounds} {neighbour(number - 1)} {neighbour(number + 1)}</div> };
    let in_groups = move || {
        view! {
            <div class="in-groups">
                <GroupsRound index opened=RwSignal::new(None) on_correct>
                    {other_rounds()}
                </GroupsRound>
                <div class="below">{corrections()}</div>
            </div>
        }
    };
    let is_split = move || game.with(|game| game.rounds().get(index).is_some_and(Round::is_split));
    view! {
        <When is=move || exists(number) otherwise=missing>
            <When is=move || !is_split() otherwise=in_groups>
                <div class="split result">
                    <RoundSummary index>{other_rounds()} {corrections()}</RoundSummary>
                    <div class="below">
                        <h2>{t!("every-number")}</h2>
                        <NumberTable index on_correct />
                    </div>
                </div>
            </When>
        </When>
        <ShowLet some=correcting let((player, chosen_by))>
            <Correction index player chosen_by on_close=move || correcting.set(None) />
        </ShowLet>
    }
}
