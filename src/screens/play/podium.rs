//! The podium, from third to first, and then the awards.

use engine::present::{PodiumStep, named_awards, podium};
use leptos::prelude::*;
use wording::t;

use super::results_code::ResultsCode;
use crate::components::{Announce, Cue, Sequence, StepsThen};
use crate::state::use_open_game;

/// The cue of the bare podium. Third place follows it.
const EMPTY: usize = 1;
const AWARDS: usize = 5;
const CONFETTI: u32 = 44;

fn cue_of(rank: usize) -> usize {
    AWARDS - rank
}

fn cues(steps: &[PodiumStep]) -> Vec<Cue> {
    let step = |step: &PodiumStep| {
        let tune: &[i8] = match step.rank {
            1 => &[3, 7, 10, 15, 15, 19],
            2 => &[0, 5],
            _ => &[-2, 3],
        };
        Cue { number: cue_of(step.rank), milliseconds: 1000, tune }
    };
    let (empty, awards) = (
        Cue { number: EMPTY, milliseconds: 400, tune: &[] },
        Cue { number: AWARDS, milliseconds: 2600, tune: &[] },
    );
    [empty].into_iter().chain(steps.iter().rev().map(step)).chain([awards]).collect()
}

/// The children are the way on.
#[component]
pub fn Podium(hosting: bool, #[prop(into)] heading: ViewFn, children: ChildrenFn) -> impl IntoView {
    let game = use_open_game();
    let (steps, awards) = (game.memo(podium), game.memo(named_awards));
    let sequence = steps.with_untracked(|steps| Sequence::start(cues(steps), !steps.is_empty(), hosting));
    let headline = Signal::derive(move || wording::winner_headline(&steps.read()));
    let lacks = move |rank| move || !steps.read().iter().any(|step| step.rank == rank);
    let award = |(feat, names)| {
        let (title, reason) = wording::award(&feat);
        view! {
            <li class="card">
                <p class="muted">{title}</p>
                <p class="holder">{wording::names(&names)}</p>
                <p class="muted">{reason}</p>
            </li>
        }
    };
    view! {
        <div class="ending" data-cue=move || sequence.entering() data-pending=move || sequence.pending()>
            {heading.run()}
            <h1 class=format!("cue-{}", cue_of(1))>{headline}</h1>
            <div class="podium-stage">
                <Show when=move || !steps.read().is_empty()>
                    <Confetti />
                </Show>
                <ol class="podium" class:no-second=lacks(2) class:no-third=lacks(3) aria-label=t!("podium")>
                    {move || steps.get().into_iter().map(|step| view! { <Step step /> }).collect_view()}
                </ol>
                <ResultsCode hosting />
            </div>
            <ul class=format!("awards cue-{AWARDS}") aria-label=t!("awards")>
                {move || awards.get().into_iter().map(award).collect_view()}
            </ul>
            <StepsThen sequence children />
            <Announce words=Signal::derive(move || if sequence.is_complete() { headline.get() } else { String::new() }) />
        </div>
    }
}

#[component]
fn Step(step: PodiumStep) -> impl IntoView {
    let PodiumStep { rank, names, total } = step;
    let more =
        (names.more > 0).then(|| view! { <p class="strong">{t!("podium-more", count = names.more)}</p> });
    let lines: Vec<String> = names.listed.iter().map(wording::name).collect();
    let is_crowded = lines.len() > 2 || lines.concat().chars().count() > 24;
    let is_wide = lines.len() > 4;
    let class = format!("rank-{rank} cue-{}", cue_of(rank));
    view! {
        <li class=class class:crowded=is_crowded class:wide=is_wide value=rank>
            <div class="standing-there">
                {lines.into_iter().map(|name| view! { <p class="holder">{name}</p> }).collect_view()}
                {more}
                <p class="muted">{total.map(wording::point_count)}</p>
            </div>
            <div class="block">{rank}</div>
        </li>
    }
}

/// Dots on both sides of the podium. Multiples of these fractions scatter them evenly.
#[component]
fn Confetti() -> impl IntoView {
    let dot = |index: u32| {
        let [across, down, size] =
            [0.7549, 0.5698, 0.618].map(|step| (f64::from(index / 2 + index % 2 * CONFETTI) * step).fract());
        let left = across * 19.0 + if index.is_multiple_of(2) { 0.0 } else { 79.0 };
        view! { <i style:left=format!("{left:.1}%") style:top=format!("{:.1}%", down * 88.0) style=("--size", format!("{size:.2}")) /> }
    };
    view! {
        <div class=format!("confetti cue-{}", cue_of(1)) aria-hidden="true">
            {(0..CONFETTI).map(dot).collect_view()}
        </div>
    }
}
