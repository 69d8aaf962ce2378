//! Start-up, and the state that outlives every screen.

use std::cell::OnceCell;

use leptos::prelude::Owner;

use super::import::Source;
use super::prelude::*;
use super::start::Draft;
use super::text::Language;
use super::{banners, focus, header, import, keys, screens, sessions};
use crate::browser::{shell, storage};

#[derive(Clone, Copy)]
pub struct App {
    pub route: Var<Route>,
    pub language: Var<Language>,
    pub dark: Var<bool>,
    /// The open game, and any that storage would not take.
    pub sessions: Var<Vec<Session>>,
    /// Set whenever the list of saved games may have changed.
    pub shelf_changed: Var<()>,
    pub resized: Var<()>,
    pub printing: Var<bool>,
    pub update_ready: Var<bool>,
    /// The start screen's form, kept here so that switching language does not clear it.
    pub draft: Draft,
    /// A paste or a file under preview, which takes the place of the screen.
    pub source: Var<Option<Source>>,
    pub overlays: Overlays,
}

thread_local! {
    static APP: OnceCell<(App, Owner)> = const { OnceCell::new() };
}

pub fn app() -> App {
    APP.with(|app| app.get().expect("the app is mounted").0)
}

/// Makes signals that last as long as the page, whichever screen asked for them.
pub fn lasting<T>(create: impl FnOnce() -> T) -> T {
    APP.with(|app| app.get().expect("the app is mounted").1.clone()).with(create)
}

/// Runs the app in the page's `#app` element.
///
/// # Panics
///
/// Outside a browser, or in a page other than this crate's `index.html`.
pub fn mount() {
    shell::show_crash_page_on_panic();
    leptos::mount::mount_to(page::by_id("app").expect("index.html has #app"), || root().into_view()).forget();
    shell::started();
}

fn root() -> Html {
    let app = App {
        route: Var::new(Route::parse(&page::fragment())),
        language: Var::new(Language::English),
        dark: Var::new(false),
        sessions: Var::new(Vec::new()),
        shelf_changed: Var::new(()),
        resized: Var::new(()),
        printing: Var::new(false),
        update_ready: Var::new(shell::is_update_ready()),
        draft: Draft::new(),
        source: Var::new(None),
        overlays: Overlays::new(),
    };
    APP.with(|cell| drop(cell.set((app, Owner::current().expect("mounting makes an owner")))));
    apply_preferences();
    watch_page();
    sessions::start();

    let page = || {
        group(vec![
            header::header(),
            banners::banners(),
            element("main").holding(screens::current()),
            overlays(),
        ])
    };
    keyed(move || app.language.get().tag().to_owned(), page)
}

fn watch_page() {
    focus::watch();
    keys::watch();
    import::watch_pastes_and_drops();
    page::listen("hashchange", |_| show(Route::parse(&page::fragment())));
    page::listen("resize", |_| app().resized.set(()));
    page::listen("beforeprint", |_| app().printing.set(true));
    page::listen("afterprint", |_| app().printing.set(false));
    page::listen(shell::UPDATE_EVENT, |_| app().update_ready.set(true));
    page::listen("storage", |event| {
        let key =
            wasm_bindgen::JsCast::unchecked_ref::<web_sys::StorageEvent>(event).key().unwrap_or_default();
        if key.ends_with(":language") || key.ends_with(":theme") {
            apply_preferences();
        }
        sessions::follow(&key);
    });
}

/// Changes the screen at once, where a link would wait for the browser's event.
pub fn navigate(route: Route) {
    page::go_to(&route.link());
    show(route);
}

fn show(route: Route) {
    let app = app();
    if *app.route.peek() != route {
        close_dialog();
        keys::finish_animation();
        app.source.set(None);
        app.route.set(route);
        sessions::follow_route();
    }
}

fn apply_preferences() {
    let language = storage::preference("language").unwrap_or_else(page::preferred_language);
    use_language(if language.starts_with("zh") { Language::Chinese } else { Language::English });
    let system_is_dark = || page::matches_media("(prefers-color-scheme: dark)");
    use_theme(storage::preference("theme").map_or_else(system_is_dark, |theme| theme == "dark"));
}

fn use_language(language: Language) {
    language.choose();
    page::root().set_attribute("lang", language.tag()).ok();
    app().language.set(language);
}

fn use_theme(dark: bool) -> &'static str {
    let theme = if dark { "dark" } else { "light" };
    page::root().set_attribute("data-theme", theme).ok();
    app().dark.set(dark);
    theme
}

pub fn switch_language() {
    let other = Language::current().other();
    use_language(other);
    storage::set_preference("language", other.tag());
}

pub fn switch_theme() {
    storage::set_preference("theme", use_theme(!*app().dark.peek()));
}
