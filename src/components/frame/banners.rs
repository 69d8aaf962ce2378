//! Lasting messages above the screen: unsaved games, a game played elsewhere, and a new version.

use leptos::prelude::*;

use super::storage_banners::{BlockedBanner, FollowerBanner, UnsavedBanners};
use super::update_banner::UpdateBanner;

#[component]
pub fn Banners() -> impl IntoView {
    view! {
        <div role="alert">
            <UnsavedBanners />
        </div>
        <div role="status">
            <FollowerBanner />
            <UpdateBanner />
            <BlockedBanner />
        </div>
    }
}
