//! Saved games: localStorage as the record, with the mirror kept in step. `engine::sync` decides,
//! and this carries it out. Whoever calls a function that writes holds the game's lock.

use std::cmp::Reverse;

use engine::game::Game;
use engine::game::saved::{self, Damage, GameId, Records, Restored, Salvaged, StoreError, Summary};
use engine::sorting::Arrange;
use engine::sync::{self, Hold, Verdict};

use super::mirror::{self, Step};
use super::page::now;
use super::storage::LocalStore;

/// The last played first, after any that cannot be read.
pub fn list() -> Vec<(GameId, Result<Summary, Damage>)> {
    let described = |id: GameId| (id.clone(), saved::summary(&LocalStore, &id));
    let mut games: Vec<_> = saved::stored_games(&LocalStore).into_iter().map(described).collect();
    games.arrange_by_key(|(id, summary)| {
        (summary.as_ref().ok().map(|summary| (Reverse(summary.played_at), summary.title.clone())), id.clone())
    });
    games
}

pub fn exists(id: &GameId) -> bool {
    saved::summary(&LocalStore, id) != Err(Damage::NoSuchGame)
}

pub fn load(id: &GameId) -> Result<Restored, Damage> {
    saved::restore(&LocalStore, id)
}

/// Whether loading takes long enough to show progress first.
pub fn is_large(id: &GameId) -> bool {
    saved::summary(&LocalStore, id).is_ok_and(|summary| summary.players * summary.rounds > 30_000)
}

pub fn records(id: &GameId) -> Records {
    saved::records(&LocalStore, id)
}

/// `hold` tells afterwards whether it worked.
pub fn save(hold: &mut Hold, id: &GameId, game: &Game) {
    let is_new = hold.revision() == 0;
    match hold.save(&LocalStore, id, game, now()) {
        Some(changes) if is_new => mirror::replace(id, changes.written, |_| ()),
        Some(changes) => mirror::repeat(id, &changes),
        // The mirror has far more room. It then holds the later revision, which the next start takes.
        None if hold.is_host() && (is_new || mirror::step(id) == Some(Step::Level)) => {
            mirror::replace(
                id,
                saved::to_records_at(id, game, hold.revision().wrapping_add(1), now()),
                |_| (),
            );
        }
        None => {}
    }
}

/// The records returned can be put back.
pub fn delete(id: &GameId) -> Records {
    let mark = sync::deletion_mark(&LocalStore, id);
    let records = sync::delete(&LocalStore, id);
    tell_mirror(id, mark);
    records
}

pub fn put_back(id: &GameId, records: &Records) -> Result<(), StoreError> {
    saved::put_back(&LocalStore, id, records)?;
    let own_id = id.clone();
    mirror::replace(id, records.clone(), move |is_written| match is_written {
        true => sync::mirror_was_told(&LocalStore, &own_id),
        false => sync::note_for_mirror(&LocalStore, &own_id),
    });
    Ok(())
}

/// Makes the mirror forget changes that it alone had room for.
pub fn discard_mirrored(id: &GameId) {
    match load(id) {
        _ if mirror::step(id) != Some(Step::Level) => {}
        Ok(_) => tell_mirror(id, records(id)),
        Err(Damage::NoSuchGame) => drop(delete(id)),
        Err(_) => {}
    }
}

fn tell_mirror(id: &GameId, records: Records) {
    let own_id = id.clone();
    mirror::replace(id, records, move |is_written| {
        if is_written {
            sync::mirror_was_told(&LocalStore, &own_id);
        }
    });
}

/// What is sound of a damaged game, in either copy.
pub async fn salvage(id: &GameId) -> Option<Salvaged> {
    saved::salvage(&[&LocalStore, &mirror::copy_of(id).await.unwrap_or_default()], id)
}

/// Puts what is sound in the place of a damaged game. A mirror that did not answer is left alone.
pub async fn repair(id: &GameId) -> Result<(), StoreError> {
    let copy = mirror::copy_of(id).await;
    let has_answered = copy.is_some();
    let salvaged = saved::salvage(&[&LocalStore, &copy.unwrap_or_default()], id);
    if let Some(salvaged) = salvaged.filter(|_| load(id).is_err()) {
        saved::repair(&LocalStore, id, salvaged, now())?;
        if has_answered {
            tell_mirror(id, records(id));
        }
    }
    Ok(())
}

/// The games whose copies may differ, and those that have parts but no head. `None` if the mirror
/// does not answer.
pub async fn in_doubt() -> Option<Vec<GameId>> {
    let heads = mirror::heads().await?;
    Some([sync::in_doubt(&LocalStore, &heads), saved::headless_games(&LocalStore)].concat())
}

/// What [`level`] found that the host should know.
pub enum Finding {
    Mended(Game),
    /// The mirror's game is the right one, but the store, at this revision, has no room for it.
    NoRoom(Restored),
    /// The mirror held a version that play has moved away from. Only this value has it now.
    OtherVersion(Game),
}

/// Brings a game's two copies level, if the mirror answers. The stored copy of a game that
/// `is_in_play` here is never replaced by a later one or deleted.
pub async fn level(id: &GameId, is_in_play: bool) -> Option<Finding> {
    mirror::set_step(id, None);
    let copy = mirror::copy_of(id).await?;
    let finding = match sync::compare(&LocalStore, &copy, id).for_game_in_play(is_in_play && exists(id)) {
        verdict @ (Verdict::Agree | Verdict::Leave) => {
            mirror::set_step(
                id,
                Some(if matches!(verdict, Verdict::Agree) { Step::Level } else { Step::Apart }),
            );
            sync::mirror_was_told(&LocalStore, id);
            if !exists(id) {
                saved::delete(&LocalStore, id);
            }
            return None;
        }
        Verdict::Delete => {
            delete(id);
            return None;
        }
        Verdict::CopyToMirror => None,
        Verdict::KeepBoth(mirrored) => Some(Finding::OtherVersion(mirrored.game)),
        Verdict::TakeMirror(mirrored) => match saved::put_back(&LocalStore, id, &saved::records(&copy, id)) {
            Ok(()) => None,
            Err(_) => return Some(no_room(id, mirrored.game)),
        },
        Verdict::Mend(mirrored) => match saved::mend(&LocalStore, id, &saved::records(&copy, id)) {
            Ok(()) => Some(Finding::Mended(mirrored.game)),
            Err(_) => return Some(no_room(id, mirrored.game)),
        },
    };
    tell_mirror(id, records(id));
    finding
}

fn no_room(id: &GameId, game: Game) -> Finding {
    // The mirror has all that the next save leaves out.
    mirror::set_step(id, Some(Step::Level));
    let revision = saved::summary(&LocalStore, id).map_or(0, |stored| stored.revision);
    Finding::NoRoom(Restored { game, revision })
}
