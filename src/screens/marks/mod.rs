//! Marks from one saved game or several, and the two ways to take them to a grade book.

mod grade_book;

use engine::export::{Identification, file_name};
use engine::marks::{Record, Student, Weights, students};
use engine::workbook::{Export, GradeSheet};
use grade_book::GradeBook;
use leptos::prelude::*;
use wording::t;

use crate::components::{Column, DataTable, ErrorLine, GameChoice, TextField};
use crate::platform::storage;
use crate::state::{Route, data_files};

/// The three weights as they were last typed, parted by `;`.
const WEIGHTS: &str = "marks";

#[component]
pub fn Marks() -> impl IntoView {
    let choice = GameChoice::new(Route::Marks);
    let class = Memo::new(move |_| students(choice.games.read().iter().map(|(_, game)| &**game)));
    let stored = storage::preference(WEIGHTS).unwrap_or_else(|| "6;3;1".to_owned());
    let typed =
        [0, 1, 2].map(|place| RwSignal::new(stored.split(';').nth(place).unwrap_or_default().to_owned()));
    let weights =
        Memo::new(move |_| Weights::read(typed.map(|text| text.get()).each_ref().map(String::as_str)));
    let remember = move || storage::set_preference(WEIGHTS, &typed.map(|text| text.get()).join(";"));
    let labels = [t!("marks-for-taking-part"), t!("marks-for-closeness"), t!("marks-for-points")];
    let fields = labels
        .into_iter()
        .zip(typed)
        .map(|(label, value)| view! { <TextField label value on_commit=remember /> });
    let download = move |_| {
        let headings = headings();
        let grades = weights.get().map(|weights| GradeSheet { name: t!("grades-sheet"), headings, weights });
        let games = choice.games.get();
        let title = if let [(only, _)] = &games[..] { only.as_str() } else { "" };
        let export = Export::of(games.iter().map(|(_, game)| &**game), Identification::Names);
        data_files::download_workbook(
            file_name(title, &format!("{}.xlsx", t!("marks-file"))),
            Export { grades, ..export },
        );
    };
    view! {
        <div class="page wide marks">
            <h1>{t!("marks")}</h1>
            {choice.list(t!("choose-games-to-mark"))}
            <div class="fields weights">{fields.collect_view()}</div>
            <p class="muted">
                {move || {
                    weights.get().map(|weights| t!("marks-explained", best = weights.best().to_string()))
                }}
            </p>
            <ErrorLine error=Signal::derive(move || {
                weights.get().is_none().then(|| t!("marks-weights-error"))
            }) />
            <div hidden=move || class.read().is_empty() || weights.get().is_none()>
                <GradeBook class weights>
                    <button on:click=download>{t!("download-marks")}</button>
                </GradeBook>
                <MarkTable class weights />
            </div>
        </div>
    }
}

fn headings() -> [String; 8] {
    [
        t!("name"),
        t!("id"),
        t!("section"),
        t!("mark"),
        t!("taking-part"),
        t!("closeness"),
        t!("points"),
        t!("games"),
    ]
}

#[component]
fn MarkTable(class: Memo<Vec<Student>>, weights: Memo<Option<Weights>>) -> impl IntoView {
    const SHARES: [fn(Record) -> f64; 3] =
        [|record| record.taking_part, |record| record.closeness, |record| record.points];
    let mark = move |student: &Student| Some(weights.get()?.mark(student.record?));
    let [name, _, section, mark_heading, taking_part, closeness, points, games] = headings();
    let mut columns = vec![
        Column::new(name, "").by_name(|student: &Student| student.player.name().to_owned()),
        Column::new(section, "").by_text(|student: &Student| student.player.section.clone()),
        Column::new(mark_heading, "figure")
            .by_number(move |student| mark(student).map_or(-1.0, |mark| mark.approx())),
    ];
    columns.extend([taking_part, closeness, points, games].map(|heading| Column::new(heading, "figure")));
    let row = move |student: Student| {
        let percent = |share: fn(Record) -> f64| {
            student.record.map(|record| format!("{}%", (share(record) * 100.0).round() as u32))
        };
        view! {
            <tr class:muted=student.record.is_none()>
                <td>
                    <bdi>{student.player.name().to_owned()}</bdi>
                </td>
                <td>{student.player.section.clone()}</td>
                <td class="figure strong">
                    {mark(&student).map_or_else(|| t!("did-not-play"), |mark| mark.to_string())}
                </td>
                {SHARES.map(|share| view! { <td class="figure">{percent(share)}</td> })}
                <td class="figure">{student.games}</td>
            </tr>
        }
    };
    view! { <DataTable label=t!("marks") columns rows=class children=row /> }
}
