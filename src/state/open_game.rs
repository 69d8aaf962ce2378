//! A game that is open in this tab. Every command goes through here, and is saved at once.

use std::sync::Arc;

use engine::bots;
use engine::game::saved::{
    self, GameId, MemoryStore, Records, Restored, SaveError, SealedNumbers, backup_of,
};
use engine::game::{Command, Game, GameError, Setup};
use engine::sync::{Access, Hold, LockLost, Message, News, Wall};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::notices::{Notices, use_notices};
use crate::platform::locks::{self, Claim, Lock};
use crate::platform::storage::LocalStore;
use crate::platform::{page, saved_games, shell};
use engine::route::{Route, Tab};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OpenGame {
    id: StoredValue<GameId>,
    game: RwSignal<Arc<Game>>,
    hold: RwSignal<Hold>,
    // Parts of the hold, which itself changes with every save.
    access: Memo<Access>,
    unsaved: Memo<Option<SaveError>>,
    is_saved: Memo<bool>,
    wall: RwSignal<Wall>,
    links: StoredValue<Links, LocalStorage>,
}

/// What ties the game to the rest of the app, and to other windows.
struct Links {
    notices: Notices,
    send: Callback<Message>,
    lock: Option<Lock>,
    is_followed: bool,
    /// The characters of storage that the last failed save was short of, at most.
    room_needed: usize,
}

/// The game whose screen this is.
pub fn use_open_game() -> OpenGame {
    expect_context()
}

pub fn new_id() -> GameId {
    GameId::from_random(u64::from(page::random()) << 32 | u64::from(page::random()))
}

fn no_game() -> Arc<Game> {
    Arc::new(Game::new(Setup::default()).expect("the default setup is valid"))
}

/// What screens use.
impl OpenGame {
    pub fn id(self) -> GameId {
        self.id.get_value()
    }

    pub fn route(self, tab: Tab) -> Route {
        Route::Game(self.id(), tab)
    }

    pub fn with<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.game.with(|game| read(game))
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.game.with_untracked(|game| read(game))
    }

    /// A value of the game that tells its readers only when it has changed.
    pub fn memo<T>(self, present: impl Fn(&Game) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.with(&present))
    }

    /// The game as it is now, which later commands do not touch. Holding one makes the next command copy the game.
    pub fn snapshot(self) -> Arc<Game> {
        self.game.get()
    }

    pub fn access(self) -> Access {
        self.access.get()
    }

    pub fn is_writer(self) -> bool {
        self.access() == Access::Writer
    }

    /// Why this tab's game is ahead of the saved one, if it is.
    pub fn unsaved(self) -> Option<SaveError> {
        self.unsaved.get()
    }

    /// Whether storage holds what is shown. For a follower it does not if the host cannot save.
    pub fn is_saved(self) -> bool {
        self.is_saved.get()
    }

    /// What the host and its followers show beyond the game. It is never saved.
    pub fn wall(self) -> Wall {
        self.wall.get()
    }

    /// Changes the wall in every window. A follower can only ask the writer to, for the pace and the slide.
    pub fn update_wall(self, change: impl FnOnce(&mut Wall)) {
        let before = self.wall.get_untracked();
        let mut wall = before.clone();
        change(&mut wall);
        match self.hold().access() {
            Access::Writer if wall != before => {
                self.wall.set(wall.clone());
                self.tell(News::Wall(wall));
            }
            Access::Follower if (wall.pace, wall.finding) != (before.pace, before.finding) => {
                self.tell(News::Clicked(wall))
            }
            _ => {}
        }
    }

    /// Changes the game and saves it. The computers then write any numbers that are due.
    pub fn apply(self, command: Command) -> Result<(), GameError> {
        if self.hold().access() != Access::Writer {
            return Err(GameError::Stale);
        }
        self.change(|game| game.apply_at(command, page::now()))?;
        self.seal_for_computers();
        self.save();
        Ok(())
    }

    /// Like [`Self::apply`], but tells the host of a refusal.
    pub fn send(self, command: Command) {
        match self.apply(command) {
            Ok(()) | Err(GameError::Stale) => {}
            Err(error) => self.links.with_value(|links| links.notices).notify(wording::game_error(&error)),
        }
    }
}

/// What the library uses.
impl OpenGame {
    pub(super) fn new(id: GameId, send: Callback<Message>) -> Self {
        let hold = RwSignal::new(Hold::default());
        let links = Links { notices: use_notices(), send, lock: None, is_followed: false, room_needed: 0 };
        Self {
            id: StoredValue::new(id),
            game: RwSignal::new(no_game()),
            hold,
            access: Memo::new(move |_| hold.get().access()),
            unsaved: Memo::new(move |_| hold.get().unsaved()),
            is_saved: Memo::new(move |_| hold.get().shows_saved_game()),
            wall: RwSignal::default(),
            links: StoredValue::new_local(links),
        }
    }

    pub(super) fn hold(self) -> Hold {
        self.hold.get_untracked()
    }

    pub(super) fn room_needed(self) -> usize {
        self.links.read_value().room_needed
    }

    /// Whether this tab has the lock afterwards.
    pub(super) async fn take_lock(self, claim: Claim) -> bool {
        let lock = locks::claim(&self.id(), claim, Box::new(move || self.lose_lock())).await;
        self.links.write_value().lock = lock.filter(|_| self.hold().access() != Access::Closed);
        self.links.read_value().lock.is_some()
    }

    fn lose_lock(self) {
        self.links.write_value().lock = None;
        if self.hold.write().lose_lock() == LockLost::Follow {
            self.load();
            self.tell(News::Following);
        }
    }

    /// Shows the stored game, as its writer if this tab has the lock.
    pub(super) fn load(self) {
        let has_lock = self.links.read_value().lock.is_some();
        let loaded = self.hold.write().load(&LocalStore, &self.id(), has_lock);
        if self.hold().access() != Access::Writer {
            self.links.write_value().lock = None;
        }
        let Some(game) = loaded else { return };
        self.game.set(Arc::new(game));
        if has_lock {
            saved::sweep(&LocalStore, &self.id());
            if self.seal_for_computers() {
                self.save();
            }
        }
    }

    /// Becomes the writer of a game that storage does not have yet, or has only up to `revision`.
    pub(super) fn adopt(self, Restored { game, revision }: Restored) {
        self.game.set(Arc::new(game));
        self.hold.set(Hold::ahead_of(revision));
        self.seal_for_computers();
        self.save();
    }

    pub(super) fn close(self) {
        if self.hold().unsaved().is_some() {
            shell::hold_unsaved(&self.id().to_string(), None);
            self.tell(News::Discarded);
        }
        self.hold.write().close();
        self.links.write_value().lock = None;
        // Once the game's screens are gone, since they would redraw for the empty one.
        spawn_local(async move {
            page::next_task().await;
            self.game.set(no_game());
        });
    }

    /// If that fails, the crash page and the followers get the game instead.
    pub(super) fn save(self) {
        if self.try_to_save() {
            return;
        }
        // Under a new ID, so that in a rescue file it sits beside the stored version.
        let copy = vec![(new_id(), self.with_untracked(Game::clone))];
        shell::hold_unsaved(
            &self.id().to_string(),
            Some(&backup_of(copy, SealedNumbers::Included, page::now())),
        );
        self.share_unsaved();
    }

    pub(super) fn try_to_save(self) -> bool {
        let (id, mut hold, game) = (self.id(), self.hold(), self.game.get_untracked());
        saved_games::save(&mut hold, &id, &game);
        match (self.hold().unsaved(), hold.unsaved()) {
            (_, Some(_)) => {
                self.links.write_value().room_needed = saved::room_needed(&LocalStore, &id, &game)
            }
            (Some(_), None) => shell::hold_unsaved(&id.to_string(), None),
            (None, None) => {}
        }
        self.hold.set(hold);
        hold.unsaved().is_none()
    }

    /// Another tab wrote the game's head.
    pub(super) fn follow_store(self) {
        if self.hold().follows_store(&LocalStore, &self.id()) {
            self.load();
        }
    }

    pub(super) fn tell(self, news: News) {
        self.links.with_value(|links| links.send).run(Message { game: self.id(), news });
    }

    /// Acts on what another window says of this game.
    pub(super) fn hear(self, news: News) {
        let hold = self.hold();
        match news {
            News::Following if hold.is_host() => {
                self.links.write_value().is_followed = true;
                self.share_unsaved();
                self.tell(News::Wall(self.wall.get_untracked()));
            }
            News::Clicked(asked) if hold.is_host() => {
                self.update_wall(|wall| (wall.pace, wall.finding) = (asked.pace, asked.finding))
            }
            _ if !hold.is_listening() => {}
            News::Hosting | News::Discarded => {
                if !hold.shows_saved_game() || matches!(hold.access(), Access::Unreadable(_)) {
                    self.load();
                }
                self.tell(News::Following);
            }
            News::Unsaved { revision, records } => self.follow_unsaved(revision, records),
            News::Wall(wall) => self.wall.set(wall),
            News::Following | News::MovedOn(_) | News::Clicked(_) => {}
        }
    }

    fn share_unsaved(self) {
        let hold = self.hold();
        if hold.is_host() && hold.unsaved().is_some() && self.links.read_value().is_followed {
            let records = self.with_untracked(|game| saved::to_records(&self.id(), game, page::now()));
            self.tell(News::Unsaved { revision: hold.revision(), records });
        }
    }

    fn follow_unsaved(self, revision: u32, records: Records) {
        if let Ok(restored) = saved::restore(&MemoryStore::of(records), &self.id())
            && self.hold.write().follow_unsaved(revision)
        {
            self.game.set(Arc::new(restored.game));
        }
    }

    fn change<T>(self, change: impl FnOnce(&mut Game) -> T) -> T {
        change(Arc::make_mut(&mut self.game.write()))
    }

    fn seal_for_computers(self) -> bool {
        let numbers = self.with_untracked(bots::pending_numbers);
        numbers.is_some_and(|batch| self.change(|game| game.apply(Command::Seal(batch))).is_ok())
    }
}
