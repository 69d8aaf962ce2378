//! The preview of a backup file.

use super::cancel_button;
use super::game_preview::{import_button, room_warning};
use super::source::is_long;
use crate::browser::shelf;
use crate::game::saved::{BackupError, read_backup};
use crate::tables::TableError;
use crate::ui::names::game_title;
use crate::ui::prelude::*;

pub fn preview(file: &Rc<str>) -> Html {
    let file = file.clone();
    deferred(is_long(&file), move || {
        let refusal = |message: String| group(vec![alert(message), actions(vec![cancel_button()])]);
        let found = match read_backup(&file) {
            _ if file.contains('\u{FFFD}') => return refusal(t::table_error(TableError::Undecoded)),
            Ok(found) => found,
            Err(BackupError::CutOff) => return refusal(t::BACKUP_CUT_OFF.into()),
            Err(BackupError::NotABackup) => return refusal(t::NOT_A_BACKUP.into()),
            Err(BackupError::Newer(format)) => return refusal(t::DAMAGE_NEWER.with(&[&format])),
            Err(BackupError::Empty) => return refusal(t::BACKUP_EMPTY.into()),
        };
        let rows = found.iter().map(|game| match game {
            Ok(game) => item(
                "",
                vec![text(t::BACKUP_GAME.with(&[
                    &game_title(game.title()),
                    &game.roster().len(),
                    &game.rounds().len(),
                ]))],
            ),
            Err(damage) => item("error", vec![text(t::BACKUP_GAME_SKIPPED.with(&[&t::damage(*damage)]))]),
        });
        let rows = list("notes", rows.collect());
        let mut games: Vec<Game> = found.into_iter().flatten().collect();
        tell_apart(&mut games);
        group(vec![
            spoken("status", "finding", text(t::BACKUP_HOLDS.with(&[&games.len()]))),
            rows,
            line("muted", t::NOTHING_OVERWRITTEN),
            room_warning(&games),
            actions(vec![maybe((!games.is_empty()).then(|| import_button(games))), cancel_button()]),
        ])
    })
}

/// Beside its original, a restored game says so in its title, if there is room.
fn tell_apart(games: &mut [Game]) {
    let shelved = shelf::list();
    for game in games {
        if shelved.iter().any(|(_, saved)| saved.as_ref().is_ok_and(|saved| saved.title == game.title())) {
            game.apply(Command::SetTitle(t::RESTORED_TITLE.with(&[&game_title(game.title())]))).ok();
        }
    }
}
