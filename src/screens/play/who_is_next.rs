//! In any order: whoever comes next says who they are.

use engine::forms::{Arrival, another_namesake, arrival, suggestions};
use engine::game::{Command, Player, PlayerId, name};
use engine::present::{Naming, Waiting, watching_for};
use leptos::prelude::*;
use wording::t;

use crate::components::{Announce, CancelButton, Dialog, ErrorLine, Keyed, TextField, When};
use crate::state::{OpenGame, use_open_game};

fn name_of(game: OpenGame, player: PlayerId) -> String {
    game.with_untracked(|game| wording::name(&Naming::of(game).plain(player)))
}

#[component]
pub fn WhoIsNext() -> impl IntoView {
    let game = use_open_game();
    let typed = RwSignal::new(String::new());
    let (error, set_error) = signal(None);
    let question = RwSignal::new(None::<Arrival>);
    let admit = Callback::new(move |arrival| {
        match arrival {
            Arrival::Nobody => {}
            Arrival::Player(player) => game.send(Command::Call(Some(player))),
            Arrival::Newcomer(player) => game.send(Command::WalkIn(player)),
            Arrival::Guess => set_error.set(Some(t!("name-first"))),
            Arrival::Computer => set_error.set(Some(t!("cause-computer"))),
            Arrival::Refused(refusal) => set_error.set(Some(wording::game_error(&refusal))),
            doubtful => question.set(Some(doubtful)),
        }
        // It may hold a guess, or have one typed after it.
        typed.set(String::new());
    });
    let submit = move || admit.run(game.with(|game| arrival(game, &typed.read())));
    view! {
        <h1 class="huge">{t!("who-is-next")}</h1>
        <Announce words=t!("who-is-next") />
        <p class="context" role="status">
            {game
                .memo(|game| {
                    (watching_for(game) == Waiting::Reveal
                        && (game.has_class_list() || !game.rounds().is_empty()))
                        .then(|| t!("all-in"))
                })}
        </p>
        <div class="turn-fields">
            <TextField
                label=t!("your-name")
                hint=t!("your-name-hint")
                value=typed
                class="name-field"
                autofocus=true
                home=true
                on_enter=submit
            />
            <button class="primary seal" on:click=move |_| submit()>
                {t!("continue")}
            </button>
        </div>
        <ErrorLine error />
        <Suggestions typed=typed.read_only() admit />
        <Keyed by=question let:doubt>
            {doubt.map(|doubt| view! { <Question doubt admit on_close=move || question.set(None) /> })}
        </Keyed>
    }
}

#[component]
fn Suggestions(typed: ReadSignal<String>, admit: Callback<Arrival>) -> impl IntoView {
    let game = use_open_game();
    let players = game.memo(move |game| suggestions(game, &typed.read()));
    let is_new = game.memo(move |game| matches!(arrival(game, &typed.read()), Arrival::Newcomer(_)));
    let namesake = game.memo(move |game| {
        let is_typed =
            |player: &PlayerId| name::key(game.roster()[*player].name()) == name::key(&typed.read());
        arrival(game, &typed.read()).known_as().filter(is_typed)
    });
    view! {
        <div class="actions suggestions">
            <For each=move || players.get() key=|player| *player let:player>
                <PlayerButton player admit />
            </For>
            <ShowLet some=namesake let:player>
                <AnotherNamesake player admit />
            </ShowLet>
            <When is=move || is_new.get()>
                <span class="muted">{t!("enter-adds-player")}</span>
            </When>
        </div>
    }
}

#[component]
fn PlayerButton(player: PlayerId, admit: Callback<Arrival>) -> impl IntoView {
    let game = use_open_game();
    view! {
        <button on:click=move |_| {
            admit.run(game.with(|game| Arrival::of(game, player)))
        }>{name_of(game, player)}</button>
    }
}

#[component]
fn AnotherNamesake(player: PlayerId, admit: Callback<Arrival>) -> impl IntoView {
    let game = use_open_game();
    let name =
        game.with_untracked(|game| game.roster().get(player).map(|details| details.name().to_owned()))?;
    let join = move |_| {
        let newcomer = game.with(|game| another_namesake(game.roster(), player));
        admit.run(newcomer.map_or_else(Arrival::Refused, Arrival::Newcomer));
    };
    Some(view! { <button on:click=join>{t!("another-namesake", name = name)}</button> })
}

/// Typing on, and Enter, gives the answer that harms nothing and shows nothing.
#[component]
fn Question(doubt: Arrival, admit: Callback<Arrival>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let game = use_open_game();
    let admit = Callback::new(move |arrival| {
        on_close.run(());
        admit.run(arrival);
    });
    match doubt {
        Arrival::AlreadySealed(player) => view! {
            <Dialog title=t!("already-sealed", name = name_of(game, player)) on_close>
                <p>{t!("already-sealed-explained")}</p>
                <div class="actions">
                    <button on:click=move |_| {
                        admit.run(Arrival::Player(player))
                    }>{t!("enter-again-as", name = name_of(game, player))}</button>
                    <AnotherNamesake player admit />
                    <CancelButton on_close autofocus=true />
                </div>
            </Dialog>
        }
        .into_any(),
        Arrival::Namesakes(players) => view! {
            <Dialog title=t!("pick-a-namesake") on_close>
                <div class="actions">
                    {players.iter().map(|&player| view! { <PlayerButton player admit /> }).collect_view()}
                    <AnotherNamesake player=players[0] admit /> <CancelButton on_close autofocus=true />
                </div>
            </Dialog>
        }
        .into_any(),
        Arrival::DigitsInName { without, as_typed } => {
            let label = t!("join-as", name = without.name());
            let join = move |player: &Player| admit.run(Arrival::Newcomer(player.clone()));
            view! {
                <Dialog title=t!("name-has-digits") on_close>
                    <p>{t!("name-has-digits-explained")}</p>
                    <div class="actions">
                        <button class="primary" autofocus on:click=move |_| join(&without)>
                            {label}
                        </button>
                        <button on:click=move |_| join(&as_typed)>{t!("digits-are-my-name")}</button>
                        <CancelButton on_close />
                    </div>
                </Dialog>
            }
            .into_any()
        }
        _ => ().into_any(),
    }
}
