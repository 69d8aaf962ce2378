//! Saved games side by side. The address holds which.

use engine::present::{Aspect, Compared, compared_games};
use leptos::prelude::*;
use wording::comparison::words;
use wording::t;

use crate::components::{CodesSwitch, ComparisonTable, Figure, GameChoice, Keyed, When, comparison_chart};
use crate::state::{Route, data_files, use_printing};

#[component]
pub fn Compare() -> impl IntoView {
    let choice = GameChoice::new(Route::Compare);
    let games = choice.games;
    let lines =
        Memo::new(move |_| compared_games(games.read().iter().map(|(title, game)| (&**title, &**game))));
    view! {
        <div class="debrief">
            <div class="heading-row">
                <h1>{t!("compare-games")}</h1>
                <When is=move || !lines.read().is_empty()>
                    <Files choice />
                </When>
            </div>
            {choice.list(t!("choose-games"))}
            <div class="findings">
                <Keyed by=lines let:lines>
                    {Aspect::all_of(&lines)
                        .into_iter()
                        .map(|aspect| view! { <Block aspect lines=lines.clone() /> })
                        .collect_view()}
                </Keyed>
            </div>
        </div>
    }
}

#[component]
fn Files(choice: GameChoice) -> impl IntoView {
    let printing = use_printing();
    let tidy = move |_| data_files::tidy_csv(&t!("compared-file"), choice.games.get());
    view! {
        <div class="actions screen-only">
            <CodesSwitch />
            <button on:click=tidy>{t!("tidy-csv")}</button>
            <button on:click=move |_| printing.print()>{t!("print-report")}</button>
        </div>
    }
}

#[component]
fn Block(aspect: Aspect, lines: Vec<Compared>) -> impl IntoView {
    let words = words(aspect, &lines);
    match comparison_chart(aspect, &lines) {
        Some(spec) => view! {
            <Figure spec caption=words.caption>
                <ComparisonTable aspect lines=lines.clone() />
            </Figure>
        }
        .into_any(),
        None => view! {
            <div class="figure-block">
                <h2>{words.headline}</h2>
                <p class="muted">{words.caption}</p>
                <ComparisonTable aspect lines />
            </div>
        }
        .into_any(),
    }
}
