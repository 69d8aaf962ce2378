//! Every number of a round, nearest first, and then who was absent.

use engine::game::{Original, PlayerId, Round};
use engine::present::{NumberRow, contest_at, number_rows};
use engine::rules::{Guess, Outcome};
use leptos::prelude::*;
use wording::t;

use crate::components::basics::row_button::RowButton;
use crate::components::basics::table::{Column, DataTable};
use crate::state::use_open_game;

#[component]
pub fn NumberTable(
    /// From 0.
    index: usize,
    /// For a round played in groups: the place in [`Round::contests`].
    #[prop(optional)]
    contest: usize,
    /// With this, each row has a button that calls it.
    #[prop(optional_no_strip)]
    on_correct: Option<Callback<PlayerId>>,
) -> impl IntoView {
    let game = use_open_game();
    let column = Column::<NumberRow>::new;
    let mut columns = vec![
        column(t!("player"), "").by_name(|row| wording::name(&row.who)),
        column(t!("number"), "figure long")
            .by_number(|row| row.number.as_ref().map_or(f64::MAX, Guess::approx)),
        column(t!("distance"), "figure long").by_number(|row| row.place as f64),
        column(t!("points"), "figure").by_number(|row| row.points.approx()),
    ];
    columns.extend(on_correct.map(|_| column(t!("actions"), "controls")));
    let precision = game.memo(move |game| contest_at(game, index, contest).map(Round::precision));
    // Only for the rows on show, since one can take milliseconds.
    let distance = move |row: &NumberRow| {
        let precision = precision.get()?;
        let number = row.number.as_ref()?;
        game.with(|game| Some(precision.distance(contest_at(game, index, contest)?.score(), number)))
    };
    view! {
        <DataTable
            label=t!("every-number")
            columns
            rows=game.memo(move |game| number_rows(game, index, contest))
            let:row
        >
            <Line distance=distance(&row) row on_correct />
        </DataTable>
    }
}

#[component]
fn Line(distance: Option<String>, row: NumberRow, on_correct: Option<Callback<PlayerId>>) -> impl IntoView {
    let (class, outcome) = match row.outcome {
        Outcome::Nearest => ("gain", Some(t!("nearest"))),
        Outcome::Farthest if row.is_penalised => ("loss", Some(t!("farthest"))),
        _ => (if row.number.is_some() { "" } else { "muted" }, None),
    };
    let note = row.original.map(|original| match original {
        Original::Wrote(entry) => t!("corrected-from", number = wording::numbers(entry.numbers())),
        Original::Absent => t!("added-later"),
        Original::Unknown => t!("corrected"),
    });
    let player = row.player;
    let name = wording::name(&row.who);
    let correct = on_correct.map(|on_correct| {
        view! {
            <td class="controls">
                <RowButton label=t!("correct") about=name.clone() on_press=move || on_correct.run(player) />
            </td>
        }
    });
    view! {
        <tr class=class>
            <td>{name} <span class="tag">{outcome}</span></td>
            <td class="figure long">
                <Digits text=row.number.as_ref().map_or_else(|| t!("absent"), Guess::to_string) />
                {note.map(|note| view! { <span class="note">{note}</span> })}
            </td>
            <td class="figure long">{distance.map(|text| view! { <Digits text /> })}</td>
            <td class="figure">{row.number.is_some().then(|| wording::gain(row.points))}</td>
            {correct}
        </tr>
    }
}

/// A number on one line, since two lines read as two numbers. One too long for that is boxed.
#[component]
fn Digits(text: String) -> impl IntoView {
    let class = if text.len() > 12 { "digits boxed" } else { "digits" };
    view! { <span class=class>{text}</span> }
}
