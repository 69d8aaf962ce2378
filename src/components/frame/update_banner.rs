//! The offer of a new version.

use leptos::prelude::*;
use wording::t;

use crate::components::basics::flow::When;
use crate::platform::offline;
use crate::state::{use_library, use_offline, use_router};

/// Not while a game is unsaved, since updating reloads the page.
#[component]
pub fn UpdateBanner() -> impl IntoView {
    let library = use_library();
    let router = use_router();
    let state = use_offline();
    view! {
        <When is=move || state.offers_update() && library.unsaved().is_empty() && !router.is_projector()>
            <div class="banner">
                <p>{t!("update-ready")}</p>
                <button on:click=move |_| offline::update()>{t!("update-now")}</button>
                <button on:click=move |_| state.put_off_update()>{t!("not-now")}</button>
            </div>
        </When>
    }
}
