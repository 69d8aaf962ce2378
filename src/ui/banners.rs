//! Lasting messages above the screen: unsaved games, a game played elsewhere, and a new version.

use super::prelude::*;
use super::session::Role;
use super::{downloads, names, sessions};
use crate::browser::lock::Claim;
use crate::browser::{shell, storage};
use crate::game::saved::{SaveError, Sealed, StoreError};

pub fn banners() -> Html {
    group(vec![
        spoken("alert", "", live(|| group(sessions::unsaved().into_iter().map(unsaved_banner).collect()))),
        spoken("status", "", group(vec![live(follower_banner), live(update_banner), live(blocked_banner)])),
    ])
}

fn unsaved_banner(session: Session) -> Html {
    let error = *session.unsaved.peek();
    let cause = match error {
        Some(SaveError::Store(StoreError::Full)) => t::STORAGE_FULL,
        Some(SaveError::Conflict) => t::SAVE_CONFLICT,
        _ => t::STORAGE_BLOCKED,
    };
    let is_elsewhere = sessions::on_screen().is_none_or(|(shown, _)| shown.id() != session.id());
    let keep_copy = move || {
        let game = Game::clone(&session.game.peek());
        sessions::discard(session);
        sessions::keep(vec![game]);
    };
    block(
        "banner warning",
        vec![
            line("", cause.with(&[&names::game_title(session.game.peek().title())])),
            maybe(is_elsewhere.then(|| link("button", t::BACK_TO_GAME, &session.route(Tab::Play)))),
            maybe((error == Some(SaveError::Conflict)).then(|| button(t::SAVE_AS_COPY, keep_copy))),
            button(t::DOWNLOAD_RESCUE, move || downloads::backup(session, Sealed::Included)),
        ],
    )
}

fn follower_banner() -> Html {
    let following = sessions::on_screen()
        .filter(|(session, _)| session.role.get() == Role::Follower && !page::is_projector());
    maybe(following.map(|(session, _)| {
        let take_over = button(t::TAKE_OVER, move || spawn_local(session.open(Some(Claim::TakeOver))));
        block("banner", vec![line("", t::FOLLOWING), take_over])
    }))
}

/// Not while a game is unsaved, since updating reloads the page.
fn update_banner() -> Html {
    let on_projector = sessions::on_screen().is_some() && page::is_projector();
    let offered = app().update_ready.get() && sessions::unsaved().is_empty() && !on_projector;
    maybe(offered.then(|| {
        let postpone = button(t::NOT_NOW, || app().update_ready.set(false));
        block(
            "banner",
            vec![line("", t::UPDATE_READY), button(t::UPDATE_NOW, shell::accept_update), postpone],
        )
    }))
}

/// Warns before a game is begun.
fn blocked_banner() -> Html {
    let warn = storage::is_blocked() && *app().route.read() == Route::Start && sessions::unsaved().is_empty();
    maybe(warn.then(|| block("banner warning", vec![line("", t::STORAGE_WILL_NOT_SAVE)])))
}
