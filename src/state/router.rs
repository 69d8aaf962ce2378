//! The route in the address bar, as a signal.

use leptos::prelude::*;
use web_sys::Event;

use crate::platform::page;
use engine::route::{Route, Tab};

#[derive(Clone, Copy)]
pub struct Router {
    route: RwSignal<Route>,
    is_projector: RwSignal<bool>,
}

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub(super) fn new() -> Self {
        let router = Self { route: RwSignal::new(Route::Start), is_projector: RwSignal::new(false) };
        router.show(Route::parse(&page::fragment()));
        page::listen("hashchange", move |_: &Event| router.show(Route::parse(&page::fragment())));
        router
    }

    pub fn route(self) -> ReadSignal<Route> {
        self.route.read_only()
    }

    /// Whether this window only ever watches.
    pub fn is_projector(self) -> bool {
        self.is_projector.get()
    }

    /// Changes the screen at once, where a link would wait for the browser's event.
    pub fn navigate(self, route: Route) {
        page::go_to(&route.link());
        self.show(route);
    }

    /// Like [`Self::navigate`], but Back skips the present address.
    pub fn replace(self, route: Route) {
        page::replace_address(&route.link());
        self.show(route);
    }

    fn show(self, route: Route) {
        // A projector window stays one while it shows the history or the debrief.
        if !matches!(route, Route::Game(_, Tab::History | Tab::Round(_) | Tab::Debrief)) {
            page::set_projector(matches!(route, Route::Game(_, Tab::Projector)));
        }
        if self.route.with_untracked(|shown| *shown != route) {
            self.is_projector.set(page::is_projector());
            self.route.set(route);
        }
    }
}
