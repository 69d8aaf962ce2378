//! A clock for the room. It only tells the time: the host reveals.

use std::time::Duration;

use engine::game::Game;
use engine::sync::Deadline;
use js_sys::Date;
use leptos::prelude::*;
use wording::t;

use crate::components::{CancelButton, Dialog, When};
use crate::state::{OpenGame, use_open_game};

const CHOICES_IN_SECONDS: [u32; 5] = [30, 60, 120, 180, 300];

fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[component]
pub fn Countdown() -> impl IntoView {
    let game = use_open_game();
    let tick = Trigger::new();
    let ticking = set_interval_with_handle(move || tick.notify(), Duration::from_millis(200));
    on_cleanup(move || _ = ticking.map(|ticking| ticking.clear()));
    let left = Memo::new(move |_| {
        tick.track();
        seconds_left(game)
    });
    view! {
        <ShowLet some=left let:left>
            <span class="countdown" role="timer">
                {clock(left)}
            </span>
        </ShowLet>
    }
}

#[component]
pub fn SetCountdown() -> impl IntoView {
    let game = use_open_game();
    let (asking, set_asking) = signal(false);
    let on_close = move || set_asking.set(false);
    let set = move |seconds: Option<u32>| {
        let round = game.with(Game::open_round_number);
        let deadline = seconds.map(|seconds| Deadline::after(seconds, round, Date::now()));
        game.update_wall(|wall| wall.deadline = deadline);
        on_close();
    };
    let choice =
        move |seconds| view! { <button on:click=move |_| set(Some(seconds))>{clock(seconds)}</button> };
    view! {
        <button class="quiet" on:click=move |_| set_asking.set(true)>
            {t!("countdown")}
        </button>
        <When is=move || asking.get()>
            <Dialog title=t!("countdown") on_close>
                <p>{t!("countdown-explained")}</p>
                <div class="actions">
                    {CHOICES_IN_SECONDS.map(choice)} <When is=move || seconds_left(game).is_some()>
                        <button on:click=move |_| set(None)>{t!("countdown-remove")}</button>
                    </When> <CancelButton on_close />
                </div>
            </Dialog>
        </When>
    }
}

fn seconds_left(game: OpenGame) -> Option<u32> {
    game.wall().deadline?.seconds_left(game.with(Game::open_round_number), Date::now())
}
