//! The bar at the top of every screen.

use super::app::{switch_language, switch_theme};
use super::prelude::*;
use super::session::Role;
use super::text::Language;
use super::{downloads, names, sessions};

pub fn header() -> Html {
    let other = Language::current().other();
    let theme = live(|| {
        let (icon, name, other) = if app().dark.get() {
            ("icon sun", t::LIGHT_THEME, t::DARK_THEME)
        } else {
            ("icon moon", t::DARK_THEME, t::LIGHT_THEME)
        };
        Button::new("", switch_theme).named(name).toggles_to(other).class(icon).view()
    });
    let tools = vec![
        Button::new(other.own_name(), switch_language)
            .toggles_to(Language::current().own_name())
            .class("quiet")
            .view(),
        theme,
        Button::new("", page::toggle_full_screen).named(t::FULL_SCREEN).class("icon full-screen").view(),
    ];
    element("header").children(vec![
        link("brand", t::APP_NAME, &Route::Start),
        live(game_bar),
        block("tools", tools),
    ])
}

fn game_bar() -> Html {
    let open = sessions::on_screen()
        .filter(|(session, _)| matches!(session.role.get(), Role::Writer | Role::Follower));
    let Some((session, shown)) = open else {
        document().set_title(t::APP_NAME.get());
        return nothing();
    };
    let shown = if let Tab::Round(_) = shown { Tab::History } else { shown };
    let first = if page::is_projector() { Tab::Projector } else { Tab::Play };
    let tabs = [
        (first, t::PLAY),
        (Tab::History, t::HISTORY),
        (Tab::Debrief, t::DEBRIEF),
        (Tab::Players, t::PLAYERS),
        (Tab::Settings, t::SETTINGS),
    ];
    let tabs = tabs.into_iter().take(if session.is_writer() { 5 } else { 3 });
    let links: Vec<Html> = tabs
        .map(|(tab, label)| link(if tab == shown { "current" } else { "" }, label, &session.route(tab)))
        .collect();

    let title = move || names::game_title(session.game.read().title());
    let title = keyed(title, move || {
        document().set_title(&format!("{} · {}", title(), t::APP_NAME.get()));
        span("game-title", title())
    });
    let saved = live(move || match *session.unsaved.read() {
        None => span("", t::SAVED),
        Some(_) => span("error", t::NOT_SAVED),
    });
    let export =
        Button::new(t::EXPORT_CSV, move || downloads::history(session.game.peek())).class("quiet").view();
    group(vec![element("nav").children(links), block("game-state", vec![title, saved]), export])
}
