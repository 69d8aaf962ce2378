//! A game that cannot be opened, and what can be repaired of it.

use engine::game::saved::{Damage, Salvaged};
use leptos::prelude::*;
use wording::t;

use crate::components::When;
use crate::platform::saved_games;
use crate::state::{Route, downloads, use_library, use_notices, use_open_game};

#[component]
pub fn Unreadable(damage: Damage) -> impl IntoView {
    let game = use_open_game();
    let library = use_library();
    let notices = use_notices();
    let exists = damage != Damage::NoSuchGame;
    let is_past_limit = matches!(damage, Damage::PastLimit(_));
    let outcome = LocalResource::new(move || async move {
        let Salvaged { game, lost, .. } =
            saved_games::salvage(&game.id()).await.filter(|_| !is_past_limit)?;
        Some(t!("repair-keeps", count = game.rounds().len(), losses = wording::losses(&lost)))
    });
    let outcome = move || outcome.get().flatten();
    let download = move |_| downloads::records(notices, saved_games::records(&game.id()));
    view! {
        <div class="page">
            <h1>{t!("cannot-open")}</h1>
            <p>{wording::damage(damage)}</p>
            <When is=move || exists>
                <p role="status">{outcome}</p>
                <p class="muted">{t!("left-untouched")}</p>
            </When>
            <div class="actions">
                <When is=move || exists>
                    <When is=move || outcome().is_some()>
                        <button class="primary" on:click=move |_| library.repair(game.id())>
                            {t!("repair")}
                        </button>
                    </When>
                    <button class:primary=move || outcome().is_none() on:click=download>
                        {t!("download-as-stored")}
                    </button>
                </When>
                <a class="button" href=Route::Start.link()>
                    {t!("all-games")}
                </a>
            </div>
        </div>
    }
}
