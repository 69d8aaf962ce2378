//! Which screen the address, and the state of its game, call for.

use super::prelude::*;
use super::session::Role;
use super::{debrief, downloads, focus, history, import, play, players, sandbox, sessions, settings, start};
use crate::game::saved::Damage;

pub fn current() -> Html {
    live(|| {
        let (route, source) = (app().route.read(), app().source.read());
        let open = sessions::on_screen().map(|(session, tab)| (session, tab, session.role.get()));
        focus::enter_screen();
        // What was said of the last screen may name someone whom this one must not.
        announce(String::new());
        super::reactive::untracked(&|| match (&*route, open, &*source) {
            (_, Some((session, _, Role::Writer)), Some(source)) => import::into_round(session, source),
            (_, Some((session, tab, role)), _) => in_game(session, tab, role),
            (Route::Sandbox(query), ..) => sandbox::screen(query),
            (Route::Start, _, Some(source)) => import::whole_game(source),
            (Route::Start, ..) => start::screen(),
            (Route::Game(..), ..) => working(),
        })
    })
}

fn in_game(session: Session, tab: Tab, role: Role) -> Html {
    match (role, tab) {
        (Role::Opening | Role::Closed, _) => working(),
        (Role::Unreadable(damage), _) => unreadable(session, damage),
        (_, Tab::History) => history::overview(session),
        (_, Tab::Round(number)) => history::one_round(session, number),
        (_, Tab::Debrief) => debrief::screen(session),
        (Role::Writer, Tab::Players) => players::screen(session),
        (Role::Writer, Tab::Settings) => settings::screen(session),
        (_, Tab::Projector) => play::screen(session, false),
        _ => play::screen(session, role == Role::Writer),
    }
}

fn unreadable(session: Session, damage: Damage) -> Html {
    let exists = damage != Damage::NoSuchGame;
    let download =
        exists.then(|| Button::new(t::DOWNLOAD_AS_STORED, move || downloads::raw(&session.id())).primary());
    block(
        "page",
        vec![
            title("", t::CANNOT_OPEN),
            line("", t::damage(damage)),
            maybe(exists.then(|| line("muted", t::LEFT_UNTOUCHED))),
            actions(vec![maybe(download), link("button", t::ALL_GAMES, &Route::Start)]),
        ],
    )
}
