//! The offline copy, updates and the single-file app. shell/offline.js is the other end.

use gloo_file::Blob;
use gloo_storage::{SessionStorage, Storage as _};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::Response;

pub const SINGLE_FILE: &str = "golden-dot.html";
/// Fired on the window when [`copy`] or [`is_update_ready`] may have changed.
pub const CHANGE_EVENT: &str = "golden-dot-offline";
const CARRIED: &str = "golden-dot:carried-through-update";

/// Whether the app would start without a network.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfflineCopy {
    /// The single file, or `trunk serve`.
    NotHosted = "not-hosted",
    /// There is no service worker, as over plain HTTP and in some private windows.
    NotAllowed = "not-allowed",
    Preparing = "preparing",
    Ready = "ready",
    NoNetwork = "no-network",
    WrongFiles = "wrong-files",
    NoRoom = "no-room",
}

#[wasm_bindgen(js_namespace = goldenDot)]
extern "C" {
    #[wasm_bindgen(js_name = offlineCopy)]
    pub fn copy() -> OfflineCopy;

    /// Has the copy looked over, and refilled if need be.
    #[wasm_bindgen(js_name = checkOfflineCopy)]
    pub fn check_copy();

    #[wasm_bindgen(js_name = isUpdateReady)]
    pub fn is_update_ready() -> bool;

    #[wasm_bindgen(js_name = acceptUpdate)]
    fn accept_update();
}

/// gloo-storage throws where storage is blocked.
fn has_session_storage() -> bool {
    matches!(window().session_storage(), Ok(Some(_)))
}

/// Switches to the new version and reloads.
pub fn update() {
    accept_update();
}

/// Leaves something for [`take_carried`], after a reload or an update.
pub fn carry(carried: &impl Serialize) {
    if has_session_storage() {
        SessionStorage::set(CARRIED, carried).ok();
    }
}

/// What the page before this one left in this tab. It is given only once.
pub fn take_carried<T: DeserializeOwned>() -> Option<T> {
    let carried = has_session_storage().then(|| SessionStorage::get(CARRIED))?;
    SessionStorage::delete(CARRIED);
    carried.ok()
}

/// `None` if the site cannot be reached or lacks it. It is not in the offline copy, which it would double.
pub async fn fetch_single_file() -> Option<Blob> {
    let response: Response = window().fetch_with_str(SINGLE_FILE).await.ok()?.unchecked_into();
    let content = response.ok().then(|| response.blob())?.ok()?.await.ok()?;
    Some(content.unchecked_into::<web_sys::Blob>().into())
}
