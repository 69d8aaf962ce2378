//! What the host can do while a round is open.

use engine::game::{Command, Game};
use engine::present::{RevealQuestion, reveal_question};
use leptos::prelude::*;
use wording::t;

use super::groups::ShowGroups;
use crate::components::{AddPlayers, Confirm, When};
use crate::state::{use_notices, use_open_game, use_pending_import};

#[component]
pub fn HostControls(offers_reveal: Signal<bool>) -> impl IntoView {
    let game = use_open_game();
    let pending = use_pending_import();
    view! {
        <div class="actions host-controls">
            <When is=move || offers_reveal.get()>
                <RevealButton />
            </When>
            <button on:click=move |_| pending.open()>{t!("paste-guesses")}</button>
            <When is=move || game.with(Game::can_undo_paste)>
                <button on:click=move |_| game.send(Command::UndoPaste)>{t!("undo-paste")}</button>
            </When>
            <AddPlayers />
            <ShowGroups />
        </div>
    }
}

/// Asks first if anyone is missing or is entering again, or a ticket waits.
#[component]
pub fn RevealButton(
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] autofocus: Signal<bool>,
) -> impl IntoView {
    let game = use_open_game();
    let notices = use_notices();
    let question = RwSignal::new(None::<RevealQuestion>);
    let reveal = move || {
        notices.dismiss();
        game.send(Command::Reveal);
    };
    let press = move |_| match game.with(reveal_question) {
        None => reveal(),
        doubt => question.set(doubt),
    };
    let ask = move |doubt| {
        let (asked, explanation) = match doubt {
            RevealQuestion::Missing(names) => (
                t!("missing-question", count = names.count()),
                t!("missing-explained", names = wording::names(&names)),
            ),
            RevealQuestion::TicketsWait(count) => (t!("held-count", count = count), t!("held-explained")),
            RevealQuestion::FewAreIn { sealed, expected } => {
                (t!("few-are-in", sealed = sealed, expected = expected), t!("few-are-in-explained"))
            }
            RevealQuestion::StillEntering(who) => {
                (t!("still-entering", name = wording::name(&who)), t!("still-entering-explained"))
            }
        };
        view! {
            <Confirm
                question=asked
                explanation
                yes=t!("reveal-anyway")
                on_yes=reveal
                on_close=move || question.set(None)
            />
        }
    };
    view! {
        <button class=class autofocus=autofocus on:click=press>
            {t!("reveal")}
        </button>
        {move || question.get().map(ask)}
    }
}
