//! What the game is, and a way to try it alone.

use engine::forms::{
    Challenge, ChallengeError, NewGameForm, Occasion, UnreadableSetting, sample_game, solo_game,
};
use engine::game::{Game, GameError, Roster};
use engine::rules::Rules;
use leptos::prelude::*;
use wording::t;

use crate::components::ExamplePicture;
use crate::platform::page;
use crate::state::{Route, use_draft, use_library, use_notices, use_router};

#[component]
pub fn Intro() -> impl IntoView {
    let draft = use_draft();
    let rules = Memo::new(move |_| draft.read().rules.rules().unwrap_or_default());
    let game = move || {
        let computer_names = wording::computer_names(&Roster::default());
        let occasion = Occasion { title: t!("solo-title"), seed: page::random(), computer_names };
        solo_game(&t!("you"), rules.get(), occasion)
    };
    let library = use_library();
    let open_sample = move |_| {
        library.keep(Vec::from_iter(sample_game(
            t!("sample-title"),
            &wording::computer_names(&Roster::default()),
        )));
    };
    view! {
        <Invitation title=t!("tagline") rules hint=t!("play-now-hint") game>
            <button class="quiet" on:click=open_sample>
                {t!("sample-class")}
            </button>
        </Invitation>
    }
}

/// Where a colleague's link leads: it fills in the form, and gives way to the start screen.
#[component]
pub fn TakeSetUp(query: String) -> impl IntoView {
    let draft = use_draft();
    let notices = use_notices();
    let router = use_router();
    Effect::new(move || {
        let read = NewGameForm::from_query(&query);
        router.replace(Route::Start);
        match read {
            Ok(set_up) => draft.set(draft.get_untracked().with_set_up(set_up)),
            Err(UnreadableSetting(setting)) => notices.notify(t!("set-up-unreadable", setting = setting)),
        }
    });
}

/// Where a friend's link leads. Nothing is saved until the visitor starts.
#[component]
pub fn Challenged(query: String) -> impl IntoView {
    let invitation = |challenge: Challenge| {
        let rules = challenge.rules().clone();
        let hint = t!("challenge-explained", count = challenge.opponents());
        let game = move || {
            challenge.game(t!("challenge-title"), &t!("you"), &wording::computer_names(&Roster::default()))
        };
        view! { <Invitation title=t!("challenge-title") rules hint game class="gold" /> }.into_any()
    };
    let refusal = |error| {
        let cause = match error {
            ChallengeError::Unreadable(setting) => t!("challenge-unreadable", setting = setting),
            ChallengeError::TooManyComputers => t!("challenge-too-many"),
            ChallengeError::Game(error) => wording::game_error(&error),
        };
        view! {
            <h1>{t!("challenge-title")}</h1>
            <p role="alert">{cause}</p>
            <div class="actions">
                <a class="button" href=Route::Start.link()>
                    {t!("challenge-to-start")}
                </a>
            </div>
        }
        .into_any()
    };
    view! { <div class="page">{Challenge::from_query(&query).map_or_else(refusal, invitation)}</div> }
}

#[component]
fn Invitation(
    title: String,
    #[prop(into)] rules: Signal<Rules>,
    hint: String,
    /// Makes the game that `Play now` starts.
    game: impl Fn() -> Result<Game, GameError> + Send + 'static,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let library = use_library();
    let notices = use_notices();
    let play = move |_| match game() {
        Ok(game) => library.keep(vec![game]),
        Err(error) => notices.notify(wording::game_error(&error)),
    };
    view! {
        <div class="intro">
            <h1 class="big">{title}</h1>
            <p class="muted subtitle">{t!("subtitle")}</p>
            <p class="lead">
                {move || wording::how_to_play(&rules.read()).map(|line| view! { <span>{line}</span> })}
            </p>
            <ExamplePicture rules />
            <div class="actions">
                <button class=class on:click=play>
                    {t!("play-now")}
                </button>
                <span class="muted">{hint}</span>
                {children.map(|children| children())}
            </div>
        </div>
    }
}
