//! Buttons for the files that go to a grade book or a statistics program.

use engine::export::Identification;
use leptos::prelude::*;
use wording::t;

use super::binding::Binding;
use super::fields::Checkbox;
use crate::state::{data_files, use_open_game, use_preferences};

#[component]
pub fn CodesSwitch() -> impl IntoView {
    let preferences = use_preferences();
    let checked = Binding::new(
        move || preferences.identification() == Identification::Codes,
        move |on| preferences.set_uses_codes(on),
    );
    view! { <Checkbox label=t!("use-codes") checked /> }
}

#[component]
pub fn DataFiles() -> impl IntoView {
    let game = use_open_game();
    let workbook = move |_| game.with(data_files::workbook);
    let tidy = move |_| {
        let title = game.with(|game| game.title().to_owned());
        data_files::tidy_csv(&title, vec![(title.clone(), game.snapshot())]);
    };
    view! {
        <p class="muted">{t!("workbook-explained")}</p>
        <div class="actions">
            <button on:click=workbook>{t!("export-workbook")}</button>
            <button on:click=tidy>{t!("tidy-csv")}</button>
        </div>
        <CodesSwitch />
        <p class="muted">{t!("codes-explained")}</p>
    }
}
