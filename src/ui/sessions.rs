//! Which games this tab holds: the one on screen, and any that could not be saved.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;

use super::app::navigate;
use super::prelude::*;
use super::session::Role;
use crate::browser::lock::Claim;
use crate::browser::{shelf, shell, storage};
use crate::game::Setup;
use crate::game::saved::{GameId, Restored, SaveError, Sealed, StoreError, backup_of};

/// Room may be freed in another tab, or in the browser's settings, with no event to say so.
const RETRY_MS: u32 = 3000;

thread_local! {
    static RETRY: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

pub fn start() {
    shelf::start_recovery(|recovery| {
        for (id, restored) in recovery.unsaved {
            let session = find(&id).unwrap_or_else(|| add(id));
            // Marked at once, so that the older game in storage is not opened over it.
            session.unsaved.set(Some(SaveError::Store(StoreError::Full)));
            spawn_local(session.adopt(restored));
        }
        if recovery.changed_storage {
            app().shelf_changed.set(());
        }
    });
    follow_route();
}

pub fn find(id: &GameId) -> Option<Session> {
    app().sessions.peek().iter().copied().find(|session| session.id() == *id)
}

/// The game that the address names.
pub fn on_screen() -> Option<(Session, Tab)> {
    let Route::Game(id, tab) = &*app().route.read() else { return None };
    Some((find(id)?, *tab))
}

pub fn unsaved() -> Vec<Session> {
    app().sessions.read().iter().copied().filter(|session| session.unsaved.read().is_some()).collect()
}

fn add(id: GameId) -> Session {
    let session = Session::new(id);
    app().sessions.update(|sessions| sessions.push(session));
    session
}

pub fn discard(session: Session) {
    session.close();
    app().sessions.update(|sessions| sessions.retain(|kept| kept.id() != session.id()));
    app().shelf_changed.set(());
}

/// Opens the game that the address names, and closes the others if they are safely saved.
pub fn follow_route() {
    let route = app().route.peek();
    // A projector window stays one while it shows the history or the debrief.
    if !matches!(*route, Route::Game(_, Tab::History | Tab::Round(_) | Tab::Debrief)) {
        page::set_projector(matches!(*route, Route::Game(_, Tab::Projector)));
    }
    let wanted = if let Route::Game(id, _) = &*route { Some((id, page::is_projector())) } else { None };
    for &session in app().sessions.peek().iter() {
        let role = *session.role.peek();
        // A projector window never holds the lock.
        let stays =
            wanted.is_some_and(|(id, projector)| *id == session.id() && !(projector && role == Role::Writer));
        if !stays && session.unsaved.peek().is_none() {
            discard(session);
        }
    }
    if let Some((id, projector)) = wanted.filter(|(id, _)| find(id).is_none()) {
        spawn_local(add(id.clone()).open((!projector).then_some(Claim::IfFree)));
    }
}

/// Another tab wrote `key`.
pub fn follow(key: &str) {
    let Some(id) = GameId::of_head_key(key) else { return };
    let is_following =
        |session: &Session| matches!(*session.role.peek(), Role::Follower | Role::Unreadable(_));
    if let Some(session) = find(&id).filter(is_following) {
        session.load(Role::Follower);
    }
    app().shelf_changed.set(());
}

pub fn new_id() -> GameId {
    GameId::from_random(u64::from(page::random()) << 32 | u64::from(page::random()))
}

/// Saves each game under a new ID, so that none is overwritten, and opens it if there is just one.
pub fn keep(games: Vec<Game>) {
    spawn_local(async move {
        shelf::recovered().await;
        let mut kept = Vec::new();
        for game in games {
            let session = add(new_id());
            session.adopt(Restored { game, revision: 0 }).await;
            kept.push(session);
        }
        storage::ask_to_persist();
        app().source.set(None);
        match kept[..] {
            [only] => navigate(only.route(Tab::Play)),
            _ => follow_route(),
        }
    });
}

pub fn rematch(game: &Game) {
    keep(Game::new(Setup { seed: page::random(), ..game.rematch() }).into_iter().collect());
}

/// While any game is unsaved: keeps trying, and gives the shell a copy for the crash page, which
/// also makes it ask before the tab closes.
pub fn guard_unsaved() {
    let pending = |session: &&Session| session.unsaved.peek().is_some();
    let sessions = app().sessions.peek();
    // Under new IDs, so that in a rescue file they sit beside the stored versions.
    let games: Vec<(GameId, Game)> = sessions
        .iter()
        .filter(pending)
        .map(|session| (new_id(), Game::clone(&session.game.peek())))
        .collect();
    if games.is_empty() {
        return shell::hold_unsaved(None);
    }
    shell::hold_unsaved(Some(&backup_of(games, Sealed::Included, page::now())));
    RETRY.set(Some(Timeout::new(RETRY_MS, || spawn_local(async { retry_saves() }))));
}

pub fn retry_saves() {
    for &session in app().sessions.peek().iter().filter(|session| session.unsaved.peek().is_some()) {
        session.save();
    }
    follow_route();
}
