//! Buttons that several of a game's screens offer: its files, and stopping or ending it.

use engine::forms::NewGameForm;
use engine::game::{Command, Stage};
use leptos::prelude::*;
use wording::t;

use crate::components::basics::dialog::{CancelButton, Confirm, Dialog};
use crate::components::basics::flow::When;
use crate::state::{Route, Tab, downloads, use_draft, use_open_game, use_router};

#[component]
pub fn BackupButton() -> impl IntoView {
    let game = use_open_game();
    view! { <button on:click=move |_| downloads::backup(game)>{t!("download-backup")}</button> }
}

#[component]
pub fn NewClassButton() -> impl IntoView {
    let game = use_open_game();
    let draft = use_draft();
    let router = use_router();
    let press = move |_| {
        draft.set(game.with(NewGameForm::like));
        router.navigate(Route::Start);
    };
    view! { <button on:click=press>{t!("new-class")}</button> }
}

#[component]
pub fn StopForToday(#[prop(optional)] class: &'static str) -> impl IntoView {
    let game = use_open_game();
    let router = use_router();
    let (asking, set_asking) = signal(false);
    let on_close = Callback::new(move |()| set_asking.set(false));
    let back_up = move |_| {
        downloads::backup(game);
        router.navigate(Route::Start);
    };
    view! {
        <button class=class on:click=move |_| set_asking.set(true)>
            {t!("stop-for-today")}
        </button>
        <When is=move || asking.get()>
            <Dialog title=t!("stop-for-today") on_close>
                <p>{move || if game.is_saved() { t!("stop-explained") } else { t!("stop-while-unsaved") }}</p>
                <When is=move || game.with(|game| game.progress().sealed > 0)>
                    <p>{t!("stop-leaves-out-sealed")}</p>
                </When>
                <p class="muted">{t!("backup-advice")}</p>
                <div class="actions">
                    <button class="primary" autofocus on:click=back_up>
                        {t!("download-backup")}
                    </button>
                    <button on:click=move |_| {
                        router.navigate(Route::Start)
                    }>{t!("stop-without-backup")}</button>
                    <CancelButton on_close />
                </div>
            </Dialog>
        </When>
    }
}

/// Asks first if planned rounds remain, or one is open.
#[component]
pub fn EndGame(
    label: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let game = use_open_game();
    let router = use_router();
    let (asking, set_asking) = signal(false);
    let end = move || {
        game.send(Command::End);
        router.navigate(game.route(Tab::Play));
    };
    let press = move |_| match game.with(|game| game.plan_is_complete() && game.stage() != Stage::Entry) {
        true => end(),
        false => set_asking.set(true),
    };
    view! {
        <button class=class autofocus=autofocus on:click=press>
            {label}
        </button>
        <When is=move || asking.get()>
            <Confirm
                question=t!("end-question")
                explanation=t!("end-explained")
                yes=t!("end-game")
                on_yes=end
                on_close=move || set_asking.set(false)
            />
        </When>
    }
}
