//! A game that is open in this tab. Every command goes through here, and is saved at once.

use super::app::lasting;
use super::prelude::*;
use super::{keys, sessions};
use crate::bots;
use crate::browser::lock::{self, Claim, Lock};
use crate::browser::shelf;
use crate::game::saved::{Damage, GameId, Restored, SaveError};
use crate::game::{GameError, Setup, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Opening,
    Writer,
    /// Another tab plays, and this one shows what it saves.
    Follower,
    Unreadable(Damage),
    Closed,
}

#[derive(Clone, Copy)]
pub struct Session {
    id: Var<GameId>,
    pub game: Var<Game>,
    pub role: Var<Role>,
    /// Why the game in memory is ahead of the saved one, if it is.
    pub unsaved: Var<Option<SaveError>>,
    revision: Var<u32>,
    lock: Var<Option<Lock>>,
}

fn no_game() -> Game {
    Game::new(Setup::default()).expect("the default setup is valid")
}

impl Session {
    pub fn new(id: GameId) -> Self {
        lasting(|| Self {
            id: Var::new(id),
            game: Var::new(no_game()),
            role: Var::new(Role::Opening),
            unsaved: Var::new(None),
            revision: Var::new(0),
            lock: Var::new(None),
        })
    }

    pub fn id(self) -> GameId {
        GameId::clone(&self.id.peek())
    }

    pub fn route(self, tab: Tab) -> Route {
        Route::Game(self.id(), tab)
    }

    pub fn is_writer(self) -> bool {
        self.role.get() == Role::Writer
    }

    async fn take_lock(self, claim: Claim) -> bool {
        let lock = lock::claim(&self.id(), claim, Box::new(move || self.lose_lock())).await;
        let taken = lock.is_some() && *self.role.peek() != Role::Closed;
        self.lock.set(lock.filter(|_| taken));
        taken
    }

    fn lose_lock(self) {
        self.lock.set(None);
        if self.unsaved.peek().is_some() {
            // Following would throw away the rounds that only this tab has.
            self.unsaved.set(Some(SaveError::Conflict));
        } else {
            close_dialog();
            app().source.set(None);
            self.load(Role::Follower);
        }
    }

    /// Opens the saved game: as its writer if `claim` wins the lock, else as a follower.
    pub async fn open(self, claim: Option<Claim>) {
        shelf::recovered().await;
        let is_writer = match claim {
            Some(claim) => self.take_lock(claim).await,
            None => false,
        };
        if claim == Some(Claim::TakeOver) {
            // The other tab's last save may still be on its way to this one.
            gloo_timers::future::TimeoutFuture::new(150).await;
        }
        if shelf::is_large(&self.id()) {
            page::after_paint().await;
        }
        if self.unsaved.peek().is_none() {
            self.load(if is_writer && self.lock.peek().is_some() { Role::Writer } else { Role::Follower });
        }
        if *self.role.peek() == Role::Writer {
            shelf::sweep(&self.id());
            if self.seal_for_computers() {
                self.save();
            }
        }
    }

    /// Becomes the writer of a game that storage does not have yet, or has only up to `revision`.
    pub async fn adopt(self, Restored { game, revision }: Restored) {
        self.take_lock(Claim::TakeOver).await;
        self.game.set(game);
        self.revision.set(revision);
        self.seal_for_computers();
        self.role.set(Role::Writer);
        self.save();
    }

    pub fn load(self, role: Role) {
        let before = *self.role.peek();
        if before == Role::Closed {
            return;
        }
        let role = match shelf::load(&self.id()) {
            Ok(Restored { game, revision }) => {
                if before == Role::Follower
                    && game.stage() == Stage::Result
                    && game.rounds().len() > self.game.peek().rounds().len()
                {
                    keys::start_animation();
                }
                self.game.set(game);
                self.revision.set(revision);
                role
            }
            Err(damage) => {
                self.lock.set(None);
                Role::Unreadable(damage)
            }
        };
        if role != before {
            self.role.set(role);
        }
    }

    pub fn close(self) {
        self.role.set(Role::Closed);
        self.unsaved.set(None);
        self.lock.set(None);
        // Once the game's screens are gone, since they would redraw for the empty one.
        spawn_local(async move {
            page::next_task().await;
            self.game.set(no_game());
        });
    }

    pub fn apply(self, command: Command) -> Result<(), GameError> {
        if *self.role.peek() != Role::Writer {
            return Err(GameError::Stale);
        }
        let is_reveal = matches!(command, Command::Reveal);
        self.change(command)?;
        if is_reveal {
            dismiss_notice();
            keys::start_animation();
        }
        self.seal_for_computers();
        self.save();
        Ok(())
    }

    /// Like [`Self::apply`], but tells the host of a refusal.
    pub fn send(self, command: Command) {
        match self.apply(command) {
            Ok(()) | Err(GameError::Stale) => {}
            Err(error) => notify(t::game_error(&error)),
        }
    }

    fn change(self, command: Command) -> Result<(), GameError> {
        let mut result = Ok(());
        self.game.update(|game| result = game.apply(command));
        result
    }

    fn seal_for_computers(self) -> bool {
        let numbers = bots::pending_numbers(&self.game.peek());
        numbers.is_some_and(|batch| self.change(Command::Seal(batch)).is_ok())
    }

    pub fn save(self) {
        let (before, revision) = (*self.unsaved.peek(), *self.revision.peek());
        let failure = match before {
            Some(SaveError::Conflict) => before,
            _ => shelf::save(&self.id(), &self.game.peek(), revision).err(),
        };
        if failure.is_none() {
            self.revision.set(revision.wrapping_add(1));
        }
        if failure != before {
            self.unsaved.set(failure);
        }
        if failure.or(before).is_some() {
            sessions::guard_unsaved();
        }
    }
}
