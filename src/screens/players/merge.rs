//! Making one player of two.

use engine::game::{Command, PlayerId};
use engine::present::Naming;
use leptos::prelude::*;
use wording::t;

use crate::components::{CancelButton, Confirm, Dialog, PlayerPicker, When};
use crate::state::{OpenGame, use_open_game};

fn name(game: OpenGame, player: PlayerId) -> String {
    game.with_untracked(|game| wording::name(&Naming::of(game).plain(player)))
}

/// Asks who `from` is the same as, and then whether the host is sure.
#[component]
pub fn Merge(from: PlayerId, on_close: Callback<()>) -> impl IntoView {
    let game = use_open_game();
    let (into, set_into) = signal(None::<PlayerId>);
    let others =
        move || game.with_untracked(|game| game.roster().ids().filter(|&other| other != from).collect());
    view! {
        <When is=move || into.get().is_none()>
            <PlayerPicker
                title=t!("merge-with-whom", name = name(game, from))
                players=others()
                on_pick=Callback::new(move |player| set_into.set(Some(player)))
                on_close
            />
        </When>
        <ShowLet some=into let:into>
            <Question from into on_close />
        </ShowLet>
    }
}

#[component]
fn Question(from: PlayerId, into: PlayerId, on_close: Callback<()>) -> impl IntoView {
    let game = use_open_game();
    let question = t!("merge-question", name = name(game, from), kept = name(game, into));
    let explanation = t!("merge-explained", name = name(game, from), kept = name(game, into));
    if let Err(refusal) =
        game.with_untracked(|game| game.clone().apply(Command::MergeKeeping { from, into, kept: into }))
    {
        return view! {
            <Dialog title=t!("cannot-merge") on_close>
                <p class="error" role="alert">
                    {wording::game_error(&refusal)}
                </p>
                <div class="actions">
                    <CancelButton on_close autofocus=true />
                </div>
            </Dialog>
        }
        .into_any();
    }
    if !game.with_untracked(|game| [from, into].iter().all(|&player| game.status(player).is_sealed())) {
        let merge = move || game.send(Command::Merge { from, into });
        return view! { <Confirm question explanation yes=t!("merge") on_yes=merge on_close /> }.into_any();
    }
    let keep = move |kept| {
        let merge = move |_| {
            game.send(Command::MergeKeeping { from, into, kept });
            on_close.run(());
        };
        view! { <button on:click=merge>{t!("keep-number-of", name = name(game, kept))}</button> }
    };
    view! {
        <Dialog title=question on_close>
            <p>{explanation}</p>
            <p class="advice">{t!("error-both-sealed")}</p>
            <div class="actions">{[into, from].map(keep)} <CancelButton on_close autofocus=true /></div>
        </Dialog>
    }
    .into_any()
}
