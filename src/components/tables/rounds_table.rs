//! A line for each revealed round.

use std::sync::Arc;

use engine::game::{Game, Round};
use engine::present::{RoundRow, round_row, who_were};
use engine::rules::Outcome;
use leptos::prelude::*;
use wording::t;

use crate::components::basics::table::{Column, DataTable};
use crate::state::{OpenGame, Tab};

#[component]
pub fn RoundsTable(
    game: Signal<Arc<Game>>,
    /// Each round links to its own page in this game.
    #[prop(optional)]
    links_to: Option<OpenGame>,
) -> impl IntoView {
    // A round in groups sorts by the least of its figures.
    let figure = move |of: fn(&Round) -> f64| {
        move |&index: &usize| game.read().rounds()[index].contests().map(of).fold(f64::MAX, f64::min)
    };
    let players = move |&index: &usize| {
        game.read().rounds()[index].contests().map(|contest| contest.score().players as f64).sum()
    };
    let names = move |outcome, most| {
        move |&index: &usize| {
            who_were(&game.read(), index, outcome, most).as_ref().map(wording::names).unwrap_or_default()
        }
    };
    let columns = vec![
        Column::new(t!("round"), "").by_number(|&index| index as f64),
        Column::new(t!("g"), "figure").by_number(figure(|round| round.score().g_approx())),
        Column::new(t!("mean"), "figure wide-only").by_number(figure(|round| round.score().mean().approx())),
        Column::new(t!("players"), "figure wide-only").by_number(players),
        Column::new(t!("nearest"), "spaced").by_name(names(Outcome::Nearest, usize::MAX)),
        Column::new(t!("farthest"), "").by_text(names(Outcome::Farthest, 2)),
    ];
    let rows = Memo::new(move |_| Vec::from_iter(0..game.read().rounds().len()));
    view! {
        <DataTable label=t!("history") columns rows let:index>
            {round_row(&game.read(), index).map(|row| view! { <Line number=index + 1 row links_to /> })}
        </DataTable>
    }
}

#[component]
fn Line(number: usize, row: RoundRow, links_to: Option<OpenGame>) -> impl IntoView {
    let tags = [
        (row.groups > 0).then(|| t!("count-of-groups", count = row.groups)),
        row.practice.then(|| t!("practice")),
        row.corrected.then(|| t!("corrected")),
    ];
    view! {
        <tr>
            <td>
                <a class="round-link" href=links_to.map(|game| game.route(Tab::Round(number)).link())>
                    {t!("round-number", round = number)}
                </a>
                {tags
                    .into_iter()
                    .flatten()
                    .map(|tag| view! { <span class="tag">{tag}</span> })
                    .collect_view()}
            </td>
            <td class="figure">{row.g}</td>
            <td class="figure wide-only">{row.mean}</td>
            <td class="figure wide-only">{row.players}</td>
            <td class="spaced">{wording::names(&row.nearest)}</td>
            <td>{wording::names(&row.farthest)}</td>
        </tr>
    }
}
