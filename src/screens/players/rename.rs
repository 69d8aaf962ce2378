//! Changing a player's name or ID.

use engine::game::{Command, PlayerId};
use leptos::prelude::*;
use wording::t;

use crate::components::{CancelButton, Dialog, Disclosure, ErrorLine, TextField};
use crate::state::use_open_game;

#[component]
pub fn Rename(player: PlayerId, on_close: Callback<()>) -> impl IntoView {
    let game = use_open_game();
    let details = game.with_untracked(|game| game.roster().get(player).cloned())?;
    let name = RwSignal::new(details.name().to_owned());
    let id = RwSignal::new(details.id().to_owned());
    let (error, set_error) = signal(None);
    let save = move || match game.apply(Command::Rename { player, name: name.get(), id: id.get() }) {
        Ok(()) => on_close.run(()),
        Err(refusal) => set_error.set(Some(wording::game_error(&refusal))),
    };
    let id_field = move || view! { <TextField label=t!("id") hint=t!("id-hint") value=id on_enter=save /> };
    // The screen may be on a projector, so a whole ID shows only when asked for.
    let id_field = match details.id().is_empty() {
        true => id_field().into_any(),
        false => view! { <Disclosure summary=t!("show-id")>{id_field()}</Disclosure> }.into_any(),
    };
    Some(view! {
        <Dialog title=t!("rename") on_close>
            <TextField label=t!("name") value=name autofocus=true on_enter=save />
            {id_field}
            <ErrorLine error />
            <div class="actions">
                <button class="primary" on:click=move |_| save()>
                    {t!("save")}
                </button>
                <CancelButton on_close />
            </div>
        </Dialog>
    })
}
