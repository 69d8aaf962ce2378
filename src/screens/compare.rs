//! Saved games side by side. The address holds which.

use std::collections::HashMap;
use std::sync::Arc;

use engine::game::Game;
use engine::game::saved::{GameId, Summary};
use engine::present::{Aspect, Compared, compared_games, distinct_titles};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wording::comparison::words;
use wording::t;

use crate::components::{Binding, Checkbox, CodesSwitch, ComparisonTable, Figure, Keyed, comparison_chart};
use crate::platform::page;
use crate::state::{Route, data_files, use_library, use_notices, use_printing, use_router};

/// Games with the titles that tell them apart.
type Titled = Vec<(String, Arc<Game>)>;

#[component]
pub fn Compare() -> impl IntoView {
    let (library, router) = (use_library(), use_router());
    let offered = Memo::new(move |_| {
        let sound = library.saved().into_iter().filter_map(|(id, summary)| Some((id, summary.ok()?)));
        sound.filter(|(_, summary)| summary.rounds > 0).collect::<Vec<_>>()
    });
    let route = router.route();
    let chosen = Binding::new(
        move || if let Route::Compare(ids) = route.get() { ids } else { Vec::new() },
        move |ids| router.replace(Route::Compare(ids)),
    );
    let games = load(Memo::new(move |_| {
        let is_chosen = |(id, _): &(GameId, Summary)| chosen.get().contains(id);
        offered.get().into_iter().rev().filter(is_chosen).collect()
    }));
    let lines =
        Memo::new(move |_| compared_games(games.read().iter().map(|(title, game)| (&**title, &**game))));
    let advice =
        move || if offered.read().is_empty() { t!("nothing-to-compare") } else { t!("choose-games") };
    view! {
        <div class="debrief">
            <div class="heading-row">
                <h1>{t!("compare-games")}</h1>
                <Show when=move || !lines.read().is_empty()>
                    <Files games />
                </Show>
            </div>
            <p class="muted screen-only">{advice}</p>
            <div class="games-to-compare screen-only">
                <For each=move || offered.get() key=|(id, summary)| (id.clone(), summary.revision) let((id, summary))>
                    <Choice id summary chosen />
                </For>
            </div>
            <div class="findings">
                <Keyed by=lines let:lines>
                    {Aspect::all_of(&lines).into_iter().map(|aspect| view! { <Block aspect lines=lines.clone() /> }).collect_view()}
                </Keyed>
            </div>
        </div>
    }
}

/// Those of the wanted games that have been read so far. Each is read once, and again if it changes.
fn load(wanted: Memo<Vec<(GameId, Summary)>>) -> Signal<Titled> {
    let (library, notices) = (use_library(), use_notices());
    let (asked, loaded) = (StoredValue::new(HashMap::new()), RwSignal::new(HashMap::new()));
    Effect::new(move || {
        for (id, Summary { revision, .. }) in wanted.get() {
            if asked.write_value().insert(id.clone(), revision) == Some(revision) {
                continue;
            }
            spawn_local(async move {
                page::after_paint().await;
                match library.load(&id).await {
                    Ok(game) => _ = loaded.try_update(|loaded| loaded.insert(id, Arc::new(game))),
                    Err(damage) => notices.notify(wording::damage(damage)),
                }
            });
        }
    });
    Signal::derive(move || {
        let dated = |(_, summary): &(GameId, Summary)| {
            (wording::game_title(&summary.title), Some(page::date_and_time(summary.played_at).0))
        };
        let titles = distinct_titles(wanted.read().iter().map(dated).collect());
        let games = titles.into_iter().zip(wanted.get());
        games.filter_map(|(title, (id, _))| Some((title, loaded.read().get(&id).cloned()?))).collect()
    })
}

#[component]
fn Choice(id: GameId, summary: Summary, chosen: Binding<Vec<GameId>>) -> impl IntoView {
    let ((date, time), id) = (page::date_and_time(summary.played_at), StoredValue::new(id));
    let detail =
        t!("game-detail", players = summary.players, rounds = summary.rounds, date = date, time = time);
    let choose = move |on: bool| {
        chosen.update(|ids| {
            ids.retain(|other| *other != *id.read_value());
            ids.extend(on.then(|| id.get_value()));
        });
    };
    let checked = Binding::new(move || chosen.get().contains(&id.read_value()), choose);
    view! {
        <div>
            <Checkbox label=wording::game_title(&summary.title) checked />
            <span class="note">{detail}</span>
        </div>
    }
}

#[component]
fn Files(games: Signal<Titled>) -> impl IntoView {
    let printing = use_printing();
    let tidy = move |_| data_files::tidy_csv(&t!("compared-file"), games.get());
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
