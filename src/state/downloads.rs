//! The files that a host can take away. Call these from an event handler, where there is context.

use std::sync::Arc;

use engine::export::{CsvFile, Dialect, Identification, Listing, file_name, history_table, standings_table};
use engine::game::Game;
use engine::game::saved::{Records, SealedNumbers, backup_of, rescue_file};
use gloo_file::Blob;
use leptos::task::spawn_local;
use wording::t;

use super::library::use_library;
use super::notices::{Notices, use_notices};
use super::open_game::OpenGame;
use super::preferences::use_preferences;
use crate::platform::files::{download, download_text, joined};
use crate::platform::{page, storage};

/// How many cells are written between two looks at the clock.
const CELLS_A_LOOK: usize = 1000;

/// Writes a table in slices, so that the page stays alive. `rows` is about how many it has.
pub(super) async fn download_csv(
    name: &str,
    table: Listing<'_>,
    rows: usize,
    dialect: Dialect,
    notices: Notices,
) {
    let mut file = CsvFile::new(dialect, &table.headings);
    let mut pieces = Vec::new();
    let rows_a_look = CELLS_A_LOOK.div_ceil(table.headings.len());
    let mut slice_start = page::milliseconds();
    for (written, row) in table.rows.enumerate() {
        file.row(&row);
        if written % rows_a_look == 0 && page::milliseconds() - slice_start > page::SLICE_MS {
            pieces.push(Blob::new(&*file.take()));
            notices.show_progress(Some((written, rows)));
            page::next_task().await;
            slice_start = page::milliseconds();
        }
    }
    pieces.push(Blob::new(&*file.take()));
    notices.show_progress(None);
    download(name, joined(&pieces, "text/csv;charset=utf-8"));
}

pub(super) fn ending(name: &str, identification: Identification) -> String {
    if identification == Identification::Codes { format!("coded-{name}") } else { name.to_owned() }
}

pub fn history(game: Arc<Game>) {
    let notices = use_notices();
    let dialect = use_preferences().dialect();
    let identification = use_preferences().identification();
    if game.rounds().is_empty() {
        notices.notify(t!("export-is-empty"));
    }
    spawn_local(async move {
        let seats: usize = game.rounds().iter().map(|round| round.seats().len()).sum();
        let name = file_name(game.title(), &ending("history.csv", identification));
        let rows = seats * game.rules().numbers_each();
        download_csv(&name, history_table(&game, identification), rows, dialect, notices).await;
    });
}

pub fn standings(game: Arc<Game>) {
    let notices = use_notices();
    let dialect = use_preferences().dialect();
    let identification = use_preferences().identification();
    spawn_local(async move {
        let Ok(table) = standings_table(&game, identification) else {
            return notices.notify(t!("standings-too-large"));
        };
        let name = file_name(game.title(), &ending("standings.csv", identification));
        download_csv(&name, table, game.roster().len(), dialect, notices).await;
    });
}

fn download_backup(notices: Notices, title: &str, text: &str, sealed: SealedNumbers) {
    let (kind, notice) = match sealed {
        SealedNumbers::LeftOut => ("backup", t!("backup-saved")),
        SealedNumbers::Included => ("rescue-with-sealed-numbers", t!("rescue-saved")),
    };
    download_text(&file_name(title, &format!("{kind}-{}.json", page::today())), "application/json", text);
    notices.notify(notice);
    storage::ask_to_persist();
}

pub fn backup(open: OpenGame) {
    backup_games(&[open], SealedNumbers::LeftOut);
}

/// For games that storage will not take, so it includes their sealed numbers.
pub fn rescue(games: &[OpenGame]) {
    backup_games(games, SealedNumbers::Included);
}

fn backup_games(games: &[OpenGame], sealed: SealedNumbers) {
    let games: Vec<_> = games.iter().map(|open| (open.id(), open.with_untracked(Game::clone))).collect();
    let title = if let [(_, only)] = &games[..] { only.title().to_owned() } else { String::new() };
    download_backup(use_notices(), &title, &backup_of(games, sealed, page::now()), sealed);
}

/// Every game that can be read, as this tab knows it.
pub fn backup_all() {
    let library = use_library();
    let notices = use_notices();
    let sealed = SealedNumbers::LeftOut;
    spawn_local(async move {
        let found = library.load_all().await;
        let count = found.len();
        let games: Vec<_> = found.into_iter().filter_map(|(id, game)| Some((id, game.ok()?))).collect();
        let unreadable = count - games.len();
        if games.is_empty() {
            return notices.notify(t!("nothing-to-back-up"));
        }
        download_backup(notices, "", &backup_of(games, sealed, page::now()), sealed);
        if unreadable > 0 {
            notices.notify(t!("backup-left-out", count = unreadable));
        }
    });
}

/// A game's records as they are stored, whether or not they can be read.
pub fn records(notices: Notices, records: Records) {
    download_backup(notices, "", &rescue_file(records), SealedNumbers::Included);
}
