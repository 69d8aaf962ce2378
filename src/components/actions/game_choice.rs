//! Choosing some of the saved games. The address holds which.

use std::collections::HashMap;
use std::sync::Arc;

use engine::game::Game;
use engine::game::saved::{GameId, Summary};
use engine::present::distinct_titles;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wording::t;

use crate::components::basics::binding::Binding;
use crate::components::basics::fields::Checkbox;
use crate::platform::page;
use crate::state::{Route, use_library, use_notices, use_router};

/// Games with the titles that tell them apart.
type Titled = Vec<(String, Arc<Game>)>;

#[derive(Clone, Copy)]
pub struct GameChoice {
    /// Those that have a revealed round.
    offered: Memo<Vec<(GameId, Summary)>>,
    chosen: Binding<Vec<GameId>>,
    /// The chosen ones, oldest first.
    pub games: Signal<Titled>,
}

impl GameChoice {
    pub fn new(route_to: fn(Vec<GameId>) -> Route) -> Self {
        let library = use_library();
        let router = use_router();
        let offered = Memo::new(move |_| {
            let sound = library.saved().into_iter().filter_map(|(id, summary)| Some((id, summary.ok()?)));
            sound.filter(|(_, summary)| summary.rounds > 0).collect::<Vec<_>>()
        });
        let chosen = Binding::new(
            move || {
                if let Route::Compare(ids) | Route::Marks(ids) = router.route().get() {
                    ids
                } else {
                    Vec::new()
                }
            },
            move |ids| router.replace(route_to(ids)),
        );
        let games = load(Memo::new(move |_| {
            let is_chosen = |(id, _): &(GameId, Summary)| chosen.get().contains(id);
            offered.get().into_iter().rev().filter(is_chosen).collect()
        }));
        Self { offered, chosen, games }
    }

    /// A box to tick for each game, under `advice`.
    pub fn list(self, advice: String) -> impl IntoView {
        let Self { offered, chosen, .. } = self;
        let advice =
            move || if offered.read().is_empty() { t!("nothing-to-compare") } else { advice.clone() };
        view! {
            <p class="muted screen-only">{advice}</p>
            <div class="games-to-compare screen-only">
                <For
                    each=move || offered.get()
                    key=|(id, summary)| (id.clone(), summary.revision)
                    let((id, summary))
                >
                    <Choice id summary chosen />
                </For>
            </div>
        }
    }
}

/// The wanted games, or none until all are read: marks from some of them would be wrong. Each is read once, and again if it changes.
fn load(wanted: Memo<Vec<(GameId, Summary)>>) -> Signal<Titled> {
    let library = use_library();
    let notices = use_notices();
    let asked = StoredValue::new(HashMap::new());
    let loaded = RwSignal::new(HashMap::new());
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
        let games = games.map(|(title, (id, _))| Some((title, loaded.read().get(&id).cloned()?)));
        games.collect::<Option<_>>().unwrap_or_default()
    })
}

#[component]
fn Choice(id: GameId, summary: Summary, chosen: Binding<Vec<GameId>>) -> impl IntoView {
    let (date, time) = page::date_and_time(summary.played_at);
    let id = StoredValue::new(id);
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
