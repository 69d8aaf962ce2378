//! One run of the sandbox, and what came of it.

use std::sync::Arc;

use engine::bots::{Experiment, STRATEGIES, play_round, strategy_scores};
use engine::charts::{Bar, Ink};
use engine::game::{Command, Game};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wording::t;

use crate::components::{BarFigure, GFigure, ProgressBar};
use crate::platform::page;
use crate::state::{downloads, use_library};

/// The game before its first round, or why there can be none.
pub fn first_state(experiment: &Experiment) -> Result<Game, String> {
    let name = |strategy: &_, number| format!("{} {number}", wording::strategy_name(strategy));
    experiment.start(&name).map_err(|error| wording::game_error(&error))
}

/// Plays in slices between frames, until the game is over, is stopped, or leaves the view.
#[component]
pub fn Run(mut game: Game, chosen_scale: RwSignal<Option<bool>>) -> impl IntoView {
    let planned = game.planned_rounds();
    let played = RwSignal::new(0);
    let stopped = RwSignal::new(false);
    let finished = RwSignal::new(None::<Arc<Game>>);
    spawn_local(async move {
        let mut slice_start = page::milliseconds();
        while stopped.try_get_untracked() == Some(false)
            && game.rounds().len() < planned
            && play_round(&mut game).is_ok()
        {
            if page::milliseconds() - slice_start > page::SLICE_MS {
                played.set(game.rounds().len());
                page::next_task().await;
                slice_start = page::milliseconds();
            }
        }
        finished.try_set(Some(Arc::new(game)).filter(|game| !game.rounds().is_empty()));
    });
    let progress = move || {
        view! {
            <div class="working">
                <p class="muted">{move || t!("round-of", round = played.get(), rounds = planned)}</p>
                <ProgressBar label=t!("working") done=Signal::derive(move || (played.get(), planned)) />
                <div class="actions">
                    <button on:click=move |_| stopped.set(true)>{t!("stop")}</button>
                </div>
            </div>
        }
    };
    move || {
        finished
            .get()
            .map_or_else(|| progress().into_any(), |game| view! { <Results game chosen_scale /> }.into_any())
    }
}

#[component]
fn Results(game: Arc<Game>, chosen_scale: RwSignal<Option<bool>>) -> impl IntoView {
    let scores = strategy_scores(&game);
    let rows = scores.iter().map(|score| Bar {
        label: format!("{} × {}", wording::strategy_name(&STRATEGIES[score.strategy]), score.players),
        value: score.mean_total,
        figure: format!("{:.1}", score.mean_total).replace('-', "−"),
        ink: if score.mean_total == scores[0].mean_total { Ink::GOLD } else { Ink::DOT },
    });
    let best = scores.iter().filter(|score| score.mean_total == scores[0].mean_total);
    let best: Vec<String> = best.map(|best| wording::strategy_name(&STRATEGIES[best.strategy])).collect();
    let finding = match &best[..] {
        [only] => t!("best-strategy", strategy = only),
        tied => t!("strategies-tied", strategies = tied.join(&t!("list-separator"))),
    };
    let library = use_library();
    let game = StoredValue::new(game);
    let keep = move |_| {
        let mut game = Game::clone(&game.read_value());
        if game.apply(Command::SetTitle(t!("sandbox-title", seed = game.seed()))).is_ok() {
            library.keep(vec![game]);
        }
    };
    view! {
        <GFigure game=game.get_value() chosen_scale />
        <BarFigure
            finding
            caption=t!("strategy-caption")
            headings=[t!("strategy"), t!("points")]
            rows=rows.collect()
        />
        <div class="actions">
            <button on:click=move |_| downloads::history(game.get_value())>{t!("export-csv")}</button>
            <button on:click=keep>{t!("keep-run")}</button>
        </div>
    }
}
