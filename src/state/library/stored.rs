//! What can be done to a saved game without playing it.

use engine::game::saved::{self, Damage, GameId, Records, SaveError, StoreError};
use engine::game::{Command, Game};
use engine::sync::{Access, Obstacle, Status};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wording::t;

use super::Library;
use crate::platform::storage::{self, LocalStore};
use crate::platform::{locks, page, saved_games};

impl Library {
    /// A game as this tab knows it: with any unsaved changes, and mended from the mirror if need be.
    pub async fn load(self, id: &GameId) -> Result<Game, Damage> {
        if let Some(game) = self.find(id).filter(|game| game.status().access() == Access::Writer) {
            return Ok(game.with_untracked(Game::clone));
        }
        self.recovered().await;
        if let Ok(restored) = saved_games::load(id) {
            return Ok(restored.game);
        }
        if let Some(_lock) = locks::claim_briefly(id).await {
            self.report(saved_games::reconcile(id, false).await).await;
        }
        saved_games::load(id).map(|restored| restored.game)
    }

    /// Every game in this tab, in storage or in the mirror.
    pub async fn load_all(self) -> Vec<(GameId, Result<Game, Damage>)> {
        self.recovered().await;
        self.recover().await;
        self.refresh();
        let mut ids = saved::stored_games(&LocalStore);
        ids.extend(
            untrack(|| self.unsaved()).iter().map(|game| game.id()).filter(|id| !saved_games::exists(id)),
        );
        let mut games = Vec::new();
        let mut slice_start = page::milliseconds();
        let count = ids.len();
        for id in ids {
            games.push((id.clone(), self.load(&id).await));
            if page::milliseconds() - slice_start > page::SLICE_MS {
                self.notices.show_progress(Some((games.len(), count)));
                page::next_task().await;
                slice_start = page::milliseconds();
            }
        }
        self.notices.show_progress(None);
        games
    }

    /// Like [`Self::play_again`], for a game that is not open.
    pub fn play_saved_again(self, id: GameId) {
        spawn_local(async move {
            match self.load(&id).await {
                Ok(game) => {
                    // If another tab is playing that game, the projector stays with it.
                    if locks::claim_briefly(&id).await.is_some() {
                        self.host.write_value().carry_on_from(&id);
                    }
                    self.play_again(&game);
                }
                Err(damage) => self.notices.notify(wording::damage(damage)),
            }
        });
    }

    pub fn rename(self, id: GameId, title: String) {
        self.with_lock(id, async move |id| {
            let mut status = Status::default();
            let Some(mut game) = status.load(&LocalStore, id, true) else {
                return saved_games::load(id).map(drop).map_err(wording::damage);
            };
            game.apply(Command::SetTitle(title)).map_err(|error| wording::game_error(&error))?;
            saved_games::save(&mut status, id, &game);
            match status.unsaved() {
                None => Ok(()),
                Some(SaveError::Conflict) => Err(t!("open-in-other-tab")),
                Some(SaveError::Store(_)) => Err(t!("no-room")),
            }
        });
    }

    /// Offers to undo it. `instead` gets the records if by then their room has been used.
    pub fn delete(self, id: GameId, title: String, instead: impl Fn(Records) + Send + Sync + 'static) {
        self.with_lock(id, async move |id| {
            let (id, records) = (id.clone(), saved_games::delete(id));
            self.notices.offer_undo(t!("deleted", title = title), move || {
                if saved_games::put_back(&id, &records).is_err() {
                    instead(records.clone());
                }
                // The host may have gone back to the game's address, which found nothing.
                self.reopen(&id);
            });
            self.retry_saves();
            Ok(())
        });
    }

    /// Opens what is sound of a damaged game, in its place.
    pub fn repair(self, id: GameId) {
        self.with_lock(id, async move |id| {
            let repaired = saved_games::repair(id).await;
            repaired.inspect(|()| self.reopen(id)).map_err(|error| {
                let needed = saved::size(&saved_games::records(id));
                match (error, storage::space(Some(id)).why_refused(needed)) {
                    (StoreError::Full, Obstacle::OtherGames) => t!("repair-needs-room"),
                    _ => t!("repair-elsewhere"),
                }
            })
        });
    }

    /// Runs `change` on the better copy, unless a tab is playing the game, and tells the host if it fails.
    fn with_lock(self, id: GameId, change: impl AsyncFnOnce(&GameId) -> Result<(), String> + 'static) {
        let attempt = async move {
            self.recovered().await;
            if self.find(&id).is_some_and(|game| game.status().unsaved().is_some()) {
                return Err(t!("game-has-unsaved-changes"));
            }
            let _lock = locks::claim_briefly(&id).await.ok_or_else(|| t!("open-in-other-tab"))?;
            self.report(saved_games::reconcile(&id, false).await).await;
            change(&id).await
        };
        spawn_local(async move {
            attempt.await.unwrap_or_else(|refusal| self.notices.notify(refusal));
            self.refresh();
        });
    }
}
