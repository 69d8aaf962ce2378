//! A grade book that is dropped in, and goes back with the marks.

use engine::marks::{GradeBookError, MarkColumn, Student, Unmatched, Weights};
use engine::workbook::{MarkedFile, MarkingError, Reply, Request, WorkbookError};
use gloo_file::Blob;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use web_sys::{DragEvent, File};
use wording::t;

use crate::components::{Binding, EncodingSelect, ErrorLine, FilePicker, Keyed, TextField, When, Working};
use crate::platform::files::download;
use crate::state::data_files::XLSX;
use crate::state::{CONFUSED, Encoding, FileError, ask_reader, bytes_of};

#[derive(Clone, PartialEq)]
enum Progress {
    NoFile,
    Reading,
    Refused(String),
    Undecoded,
    /// With the name that it came under.
    Ready(String, MarkedFile),
}

async fn mark(file: File, encoding: Encoding, column: MarkColumn) -> Result<Progress, FileError> {
    let request = Request::AddMarks(bytes_of(&file).await?.into(), encoding.label().to_owned(), column);
    let Reply::AddMarks(reply) = ask_reader(&request).await? else { return Err(CONFUSED) };
    match reply {
        Ok(marked) => Ok(Progress::Ready(file.name(), marked)),
        Err(MarkingError::File(WorkbookError::Undecoded)) => Ok(Progress::Undecoded),
        Err(MarkingError::File(error)) => Err(FileError::Workbook(error)),
        Err(MarkingError::GradeBook(GradeBookError::Table(error))) => Err(FileError::Table(error)),
        Err(MarkingError::GradeBook(GradeBookError::NotAGradeBook)) => {
            Ok(Progress::Refused(t!("not-a-grade-book")))
        }
    }
}

/// The file is marked again whenever the marks change. `children` stand beside the button that takes it.
#[component]
pub fn GradeBook(
    class: Memo<Vec<Student>>,
    weights: Memo<Option<Weights>>,
    children: Children,
) -> impl IntoView {
    let file = RwSignal::new_local(None::<File>);
    let encoding = RwSignal::new(Encoding::Utf8);
    let heading = RwSignal::new(t!("app-name"));
    let progress = RwSignal::new(Progress::NoFile);
    Effect::new(move || {
        let Some((file, weights)) = file.get().zip(weights.get()) else { return };
        let heading =
            Some(heading.get()).filter(|typed| !typed.trim().is_empty()).unwrap_or_else(|| t!("app-name"));
        let marking = mark(file, encoding.get(), MarkColumn { heading, students: class.get(), weights });
        progress.set(Progress::Reading);
        spawn_local_scoped_with_cancellation(async move {
            progress.set(marking.await.unwrap_or_else(|error| Progress::Refused(error.message())));
        });
    });
    let open = move |chosen: File| {
        encoding.set(Encoding::Utf8);
        file.set(Some(chosen));
    };
    let take_drop =
        move |event: DragEvent| _ = event.data_transfer().and_then(|data| data.files()?.get(0)).map(open);
    let outcome = move |progress| match progress {
        Progress::NoFile => ().into_any(),
        Progress::Reading => view! { <Working /> }.into_any(),
        Progress::Refused(message) => view! { <ErrorLine error=Some(message) /> }.into_any(),
        Progress::Undecoded => view! { <ErrorLine error=Some(t!("table-undecoded")) /> }.into_any(),
        Progress::Ready(name, marked) => view! { <Ready name marked /> }.into_any(),
    };
    view! {
        <div class="card" data-takes-files on:drop=take_drop>
            <p>{t!("grade-book-explained")}</p>
            <div class="actions">
                <FilePicker label=t!("grade-book") on_pick=open />
                {children()}
            </div>
            <div class="fields" hidden=move || file.read().is_none()>
                <TextField label=t!("mark-heading") value=heading />
                <When is=move || encoding.get() != Encoding::Utf8 || *progress.read() == Progress::Undecoded>
                    <EncodingSelect value=Binding::from(encoding) />
                </When>
            </div>
            <Keyed by=progress children=outcome />
        </div>
    }
}

#[component]
fn Ready(name: String, marked: MarkedFile) -> impl IntoView {
    let MarkedFile { bytes, is_workbook, count, unmatched } = marked;
    let Unmatched { not_in_book, not_in_games, never_played } = unmatched;
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, "csv"));
    let name = format!("{stem}-{}.{}", t!("marks-file"), if is_workbook { "xlsx" } else { ending });
    let save = move |_| {
        download(
            &name,
            Blob::new_with_options(
                bytes.as_slice(),
                Some(if is_workbook { XLSX } else { "application/octet-stream" }),
            ),
        )
    };
    let list = |title: String, names: Vec<String>| {
        (!names.is_empty()).then(|| {
            view! {
                <p class="advice">{title}</p>
                <p class="unmatched">{names.join(&t!("name-separator"))}</p>
            }
        })
    };
    view! {
        <p class="strong" role="status">
            {t!("marks-added", count = count)}
        </p>
        {list(t!("not-in-book", count = not_in_book.len()), not_in_book)}
        {list(t!("not-in-games", count = not_in_games.len()), not_in_games)}
        {list(t!("never-played", count = never_played.len()), never_played)}
        <div class="actions">
            <button class="gold" on:click=save>
                {t!("download-grade-book")}
            </button>
        </div>
    }
}
