//! Changing, adding or striking a number in a revealed round.

use engine::game::{Command, GameError, PlayerId};
use engine::present::{ChosenBy, correction, round_label};
use engine::rules::{Entry, Guess};
use leptos::prelude::*;
use wording::t;

use crate::components::{Binding, CancelButton, Checkbox, Dialog, ErrorLine, PlayerPicker, TextField, When};
use crate::state::use_open_game;

#[component]
pub fn Corrections(index: usize, on_pick: Callback<PlayerId>) -> impl IntoView {
    let game = use_open_game();
    let (picking, set_picking) = signal(false);
    let practice = Binding::new(
        move || game.with(|game| round_label(game, index).practice),
        move |practice| game.send(Command::SetPractice { round: index, practice }),
    );
    let pick = Callback::new(move |player| {
        set_picking.set(false);
        on_pick.run(player);
    });
    view! {
        <h2>{t!("corrections")}</h2>
        <p class="muted">{t!("corrections-explained")}</p>
        <div class="actions">
            <button on:click=move |_| set_picking.set(true)>{t!("correct-or-add")}</button>
        </div>
        <Checkbox label=t!("practice-switch") checked=practice />
        <When is=move || picking.get()>
            <PlayerPicker
                title=t!("whose-number")
                players=game.with_untracked(|game| game.roster().ids().collect())
                on_pick=pick
                on_close=move || set_picking.set(false)
            />
        </When>
    }
}

#[component]
pub fn Correction(
    index: usize,
    player: PlayerId,
    chosen_by: ChosenBy,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let game = use_open_game();
    let seat = game.with_untracked(|game| correction(game, index, player, chosen_by))?;
    let each = seat.numbers_each;
    let is_withheld = seat.numbers.is_none();
    let can_strike = seat.numbers.as_ref().is_none_or(|numbers| !numbers.is_empty());
    let written = seat.numbers.unwrap_or_default();
    let typed =
        [0, 1].map(|place| RwSignal::new(written.get(place).map(Guess::to_string).unwrap_or_default()));
    let (error, set_error) = signal(None);

    let apply = move |entry: Option<Entry>| match game.apply(Command::Correct { round: index, player, entry })
    {
        Ok(()) => on_close.run(()),
        Err(GameError::TooFewPlayers | GameError::NoContest) => set_error.set(Some(t!("cannot-strike"))),
        Err(refusal) => set_error.set(Some(wording::game_error(&refusal))),
    };
    let save = move || {
        let rules = game.with(|game| game.rules_for_correcting(index));
        match typed[..each].iter().map(|text| rules.read(&text.read())).collect() {
            Ok(numbers) => apply(Entry::from_numbers(numbers)),
            Err(cause) => set_error.set(Some(wording::number_advice(cause, &rules))),
        }
    };
    Some(view! {
        <Dialog title=t!("correction-title", name = wording::name(&seat.who), round = index + 1) on_close>
            {is_withheld.then(|| view! { <p class="muted">{t!("number-not-shown")}</p> })}
            <TextField label=t!("number") value=typed[0] autofocus=true on_enter=save />
            {(each == 2)
                .then(|| view! { <TextField label=t!("second-number") value=typed[1] on_enter=save /> })}
            <ErrorLine error />
            <div class="actions">
                <button class="primary" on:click=move |_| save()>
                    {t!("save")}
                </button>
                {can_strike.then(|| view! { <button on:click=move |_| apply(None)>{t!("strike")}</button> })}
                <CancelButton on_close />
            </div>
        </Dialog>
    })
}
