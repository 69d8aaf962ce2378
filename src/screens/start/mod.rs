//! The start screen: the rules, a new game, and the saved ones.

mod before_the_lesson;
mod intro;
mod new_game;
mod saved_games;

pub use intro::{Challenged, TakeSetUp};
use leptos::prelude::*;
use wording::t;

use crate::components::FilePicker;
use crate::state::{Route, use_intake};

#[component]
pub fn Start() -> impl IntoView {
    let intake = use_intake();
    view! {
        <div class="start">
            <intro::Intro />
            <new_game::NewGame />
            <div class="shelf">
                <saved_games::SavedGames />
                <div class="actions">
                    <FilePicker label=t!("import-game") on_pick=move |file| intake.open_file(file) />
                    <a class="button" href=Route::Sandbox(String::new()).link()>
                        {t!("sandbox")}
                    </a>
                    <a class="button" href=Route::Compare(Vec::new()).link()>
                        {t!("compare-games")}
                    </a>
                </div>
                <before_the_lesson::BeforeTheLesson />
            </div>
        </div>
    }
}
