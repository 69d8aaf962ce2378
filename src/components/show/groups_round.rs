//! A revealed round that was played in groups: all of them side by side, or any one in full.

use engine::charts::Beat;
use engine::game::{GroupId, PlayerId};
use engine::present::{
    CardResult, CardVerdict, GroupCard, SplitRound, contest_of_group, round_label, split_round,
};
use engine::rules::{Outcome, Points};
use leptos::prelude::*;
use wording::t;

use super::round_summary::RoundSummary;
use super::sequence::Sequence;
use crate::components::basics::flow::Keyed;
use crate::components::basics::pager::{Pager, Pages};
use crate::components::charts::chart::cue;
use crate::components::frame::notice_area::Announce;
use crate::components::tables::number_table::NumberTable;
use crate::platform::focus;
use crate::state::use_open_game;

const CARDS_A_PAGE: usize = 60;
/// Up to this many cards share one screen.
const ON_ONE_SCREEN: usize = 12;

/// The place of the group that is shown in full.
type Opened = RwSignal<Option<usize>>;

/// `children` go beside the heading, while all the groups are on show.
#[component]
pub fn GroupsRound(
    /// From 0.
    index: usize,
    opened: Opened,
    /// With this, each number of an opened group has a button that calls it.
    #[prop(optional_no_strip)]
    on_correct: Option<Callback<PlayerId>>,
    children: ChildrenFn,
) -> impl IntoView {
    let game = use_open_game();
    let round = game.memo(move |game| split_round(game, index).unwrap_or_default());
    let in_full = game.memo(move |game| contest_of_group(game, index, GroupId::at(opened.get()?)));
    let pages = Pages::new(CARDS_A_PAGE, move || round.read().cards.len());
    Effect::watch(move || in_full.track(), |(), _, _| request_animation_frame(focus::enter_screen), false);
    view! {
        <Keyed by=in_full let:in_full>
            {match (in_full, children.clone()) {
                (Some((contest, name)), _) => {
                    view! { <InFull index contest name round opened on_correct /> }.into_any()
                }
                (None, children) => {
                    view! {
                        <SideBySide index round opened pages>
                            {children()}
                        </SideBySide>
                    }
                        .into_any()
                }
            }}
        </Keyed>
    }
}

#[component]
fn SideBySide(
    index: usize,
    round: Memo<SplitRound>,
    opened: Opened,
    pages: Pages,
    children: Children,
) -> impl IntoView {
    let context = use_open_game().memo(move |game| {
        let parts = [
            Some(wording::round_label(round_label(game, index))),
            Some(t!("count-of-groups", count = round.read().cards.len())),
            Some(t!("player-count", count = round.read().players)),
            game.rounds().get(index).is_some_and(|round| round.is_corrected()).then(|| t!("corrected")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let headline = move || wording::g_range(&round.read());
    let is_complete = Sequence::is_complete_here();
    let count = round.read_untracked().cards.len();
    let cards = move || {
        let SplitRound { mut cards, formulas_vary, .. } = round.get();
        (cards.drain(pages.shown()).collect::<Vec<_>>(), formulas_vary)
    };
    view! {
        <div class="side-by-side" class:one-screen={count <= ON_ONE_SCREEN}>
            <div class="heading-row">
                <div>
                    <p class="context">{context}</p>
                    <h1 class=cue(Beat::G)>{headline}</h1>
                </div>
                {children()}
            </div>
            <ul class="group-cards" class:few={count <= 4} style=("--columns", columns(count).to_string())>
                <Keyed by=Signal::derive(cards) let((cards, formulas_vary))>
                    {cards
                        .into_iter()
                        .map(|card| view! { <Card card formulas_vary opened /> })
                        .collect_view()}
                </Keyed>
            </ul>
            <Pager pages />
            <Announce words=Signal::derive(move || {
                if is_complete.get() { headline() } else { String::new() }
            }) />
        </div>
    }
}

/// As few as keep the cards to three rows, and at most four.
fn columns(cards: usize) -> usize {
    match cards {
        0..=2 | 4 => 2,
        3 | 5 | 6 | 9 => 3,
        _ => 4,
    }
}

#[component]
fn Card(card: GroupCard, formulas_vary: bool, opened: Opened) -> impl IntoView {
    let GroupCard { id, name, formula, result } = card;
    let title = view! {
        <span class="card-title">
            <strong>{wording::group(&name)}</strong>
            " "
            {formulas_vary.then(|| view! { <span class="muted">{wording::formula(&formula)}</span> })}
        </span>
    };
    let Some(CardResult { g, g_at, dots, nearest, farthest }) = result else {
        return view! {
            <li>
                <div class="unscored">{title} <span class="muted">{t!("group-unscored")}</span></div>
            </li>
        }
        .into_any();
    };
    view! {
        <li>
            <button on:click=move |_| {
                opened.set(Some(id.place()))
            }>
                {title} " "
                <span
                    class=format!("card-g {}", cue(Beat::G))
                    style=("--characters", (g.len() + 4).to_string())
                >
                    "G = "
                    {g.clone()}
                </span> <Strip g_at dots /> <CardLine verdict=nearest won=true />
                {farthest.map(|verdict| view! { <CardLine verdict won=false /> })}
            </button>
        </li>
    }
    .into_any()
}

/// The group's numbers on a line. The nearest and the farthest are marked at their own beats.
#[component]
fn Strip(g_at: f64, dots: Vec<(f64, Outcome)>) -> impl IntoView {
    let mark = |at: f64, kind: &str, beat| {
        view! { <i class=format!("{kind} {}", cue(beat)) style=("left", format!("{:.1}%", at * 100.0)) /> }
    };
    let singled_out = dots.iter().filter_map(|&(at, outcome)| match outcome {
        Outcome::Nearest => Some(mark(at, "strip-nearest", Beat::Winner)),
        Outcome::Farthest => Some(mark(at, "strip-farthest", Beat::Farthest)),
        Outcome::Other => None,
    });
    let numbers = dots.iter().map(|&(at, _)| mark(at, "", Beat::Numbers));
    let marks = numbers.chain([mark(g_at, "strip-g", Beat::G)]).chain(singled_out).collect_view();
    view! {
        <span class="strip" aria-hidden="true">
            {marks}
        </span>
    }
}

#[component]
fn CardLine(verdict: CardVerdict, won: bool) -> impl IntoView {
    let (class, beat, outcome) =
        if won { ("gain", Beat::Winner, t!("nearest")) } else { ("loss", Beat::Farthest, t!("farthest")) };
    let points = if verdict.points == Points::ZERO { outcome.clone() } else { wording::gain(verdict.points) };
    view! {
        <span class=format!("card-line {class} {}", cue(beat))>
            <span class="unseen-here">" " {outcome} ": "</span>
            <span class="name">{wording::names(&verdict.names)}</span>
            " "
            <span class="points">{points}</span>
        </span>
    }
}

#[component]
fn InFull(
    index: usize,
    contest: usize,
    name: String,
    round: Memo<SplitRound>,
    opened: Opened,
    on_correct: Option<Callback<PlayerId>>,
) -> impl IntoView {
    let neighbour = move |step: isize| {
        let round = round.read_untracked();
        let mut played = round.cards.iter().filter(|card| card.result.is_some());
        let card = played.nth(contest.checked_add_signed(step)?)?;
        let place = card.id.place();
        Some(
            view! { <button on:click=move |_| opened.set(Some(place))>{wording::group(&card.name)}</button> },
        )
    };
    view! {
        <div class="split result">
            <RoundSummary index contest group=wording::group(&name)>
                <div class="actions">
                    <button class="primary" autofocus on:click=move |_| opened.set(None)>
                        {t!("all-groups")}
                    </button>
                </div>
                <div class="actions">{neighbour(-1)} {neighbour(1)}</div>
            </RoundSummary>
            <div class=format!("below {}", cue(Beat::Farthest))>
                <h2>{t!("every-number")}</h2>
                <NumberTable index contest on_correct />
            </div>
        </div>
    }
}
