//! Start-up, and the frame around every screen.

use leptos::prelude::*;

use crate::components::{Banners, Header, Keyed, NoticeArea};
use crate::platform::{focus, page, shell, slips};
use crate::screens::CurrentScreen;
use crate::state::{provide_state, use_preferences};

/// Runs the app in the page's `#app` element.
///
/// # Panics
///
/// In a page other than this crate's `index.html`.
pub fn mount() {
    shell::show_crash_page_on_panic();
    slips::watch();
    focus::watch();
    leptos::mount::mount_to(page::first_matching("#app").expect("index.html has #app"), App).forget();
    shell::started();
}

#[component]
fn App() -> impl IntoView {
    provide_state();
    view! {
        <Header />
        <Keyed by=use_preferences().language() let:_>
            <Banners />
        </Keyed>
        <main>
            <CurrentScreen />
        </main>
        <NoticeArea />
    }
}
