//! The list of saved games, and what can be done to one without opening it.

use crate::browser::shelf;
use crate::game::saved::{Damage, GameId, SaveError, Summary};
use crate::ui::names::game_title;
use crate::ui::prelude::*;
use crate::ui::{downloads, sessions};

const PAGE: usize = 5;

pub fn list() -> Html {
    let page = Var::new(0);
    live(move || {
        app().shelf_changed.read();
        let games = shelf::list();
        if games.is_empty() {
            return line("muted", t::NO_SAVED_GAMES);
        }
        let shown = page.get().min((games.len() - 1) / PAGE);
        let rows = games.iter().skip(shown * PAGE).take(PAGE).map(|(id, summary)| row(id, summary));
        group(vec![
            block(
                "heading-row",
                vec![
                    heading(t::SAVED_GAMES),
                    Button::new(t::BACK_UP_ALL, downloads::backup_all).class("quiet").view(),
                ],
            ),
            crate::ui::widgets::list("games", rows.collect()),
            pager(shown, PAGE, games.len(), move |next| page.set(next)),
        ])
    })
}

fn row(id: &GameId, summary: &Result<Summary, Damage>) -> Html {
    let title =
        summary.as_ref().map_or_else(|_| t::UNREADABLE_GAME.into(), |summary| game_title(&summary.title));
    let action = |label: Phrase, act: fn(&GameId, &str)| {
        let (id, own_title) = (id.clone(), title.clone());
        Button::new(label, move || act(&id, &own_title)).about(&title)
    };
    let (detail, mut buttons) = match summary {
        Ok(summary) => {
            let (date, time) = page::date_and_time(summary.saved_at);
            let detail = if summary.ended { t::ENDED_GAME_DETAIL } else { t::GAME_DETAIL };
            let open = action(if summary.ended { t::OPEN } else { t::RESUME }, |id, _| {
                crate::ui::app::navigate(Route::Game(id.clone(), Tab::Play))
            });
            let detail = span("muted", detail.with(&[&summary.players, &summary.rounds, &date, &time]));
            (detail, vec![open, action(t::PLAY_AGAIN, play_again), action(t::RENAME, ask_new_title)])
        }
        Err(damage) => {
            (span("error", t::damage(*damage)), vec![action(t::DOWNLOAD, |id, _| downloads::raw(id))])
        }
    };
    buttons.push(action(t::DELETE, ask_to_delete));
    let name = link("game-name", title.clone(), &Route::Game(id.clone(), Tab::Play));
    item("", vec![block("", vec![name, detail]), block("row-actions", buttons)])
}

fn play_again(id: &GameId, _: &str) {
    match shelf::load(id) {
        Ok(restored) => sessions::rematch(&restored.game),
        Err(damage) => notify(t::damage(damage)),
    }
}

/// Runs `change` unless another tab is playing the game.
fn with_lock(id: &GameId, change: Box<dyn FnOnce(&GameId)>) {
    let id = id.clone();
    spawn_local(async move {
        shelf::recovered().await;
        if sessions::find(&id).is_some() {
            return notify(t::GAME_HAS_UNSAVED_ROUNDS);
        }
        match shelf::lock_briefly(&id).await {
            Some(_lock) => change(&id),
            None => notify(t::OPEN_IN_OTHER_TAB),
        }
        app().shelf_changed.set(());
    });
}

fn ask_new_title(id: &GameId, title: &str) {
    let (id, title) = (id.clone(), title.to_owned());
    open_dialog(t::RENAME, move || {
        let (id, new_title) = (Var::new(id.clone()), Var::new(title.clone()));
        let save = move || {
            let title = new_title.get();
            with_lock(&id.peek(), Box::new(move |id| rename(id, title).unwrap_or_else(notify)));
            close_dialog();
        };
        let buttons = vec![Button::new(t::SAVE, save).primary(), button(t::CANCEL, close_dialog)];
        group(vec![TextField::new(t::TITLE, new_title).autofocus().on_enter(save).view(), actions(buttons)])
    });
}

fn rename(id: &GameId, title: String) -> Result<(), String> {
    let mut restored = shelf::load(id).map_err(t::damage)?;
    restored.game.apply(Command::SetTitle(title)).map_err(|error| t::game_error(&error))?;
    shelf::save(id, &restored.game, restored.revision).map_err(|error| match error {
        SaveError::Conflict => t::OPEN_IN_OTHER_TAB.into(),
        SaveError::Store(_) => t::NO_ROOM.into(),
    })
}

fn ask_to_delete(id: &GameId, title: &str) {
    let (id, title) = (id.clone(), title.to_owned());
    confirm(t::DELETE_QUESTION.with(&[&title]), t::DELETE_WARNING.into(), t::DELETE, move || {
        let message = t::DELETED.with(&[&title]);
        with_lock(
            &id,
            Box::new(move |id| {
                offer_to_put_back(message, id.clone(), shelf::delete(id).into());
                sessions::retry_saves();
            }),
        );
    });
}

fn offer_to_put_back(message: String, id: GameId, records: Rc<[(String, String)]>) {
    offer_undo(message, move || {
        if shelf::put_back(&id, &records).is_err() {
            // The room it left has been used. A file is better than losing it.
            downloads::records(records.to_vec());
            notify(t::UNDO_DOWNLOADED);
        }
        // The host may have gone back to the game's address, which found nothing.
        if let Some(session) = sessions::find(&id) {
            sessions::discard(session);
            sessions::follow_route();
            app().route.set(app().route.get());
        }
        app().shelf_changed.set(());
    });
}
