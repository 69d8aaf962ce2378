//! Whether the app is ready for use offline, and whether a new version is waiting.

use leptos::prelude::*;
use web_sys::Event;

use crate::platform::offline::{self, OfflineCopy};
use crate::platform::page;

#[derive(Clone, Copy)]
pub struct Offline {
    copy: RwSignal<OfflineCopy>,
    update_is_ready: RwSignal<bool>,
    update_is_put_off: RwSignal<bool>,
}

pub fn use_offline() -> Offline {
    expect_context()
}

impl Offline {
    pub(super) fn new() -> Self {
        let copy = RwSignal::new(offline::copy());
        let update_is_ready = RwSignal::new(false);
        page::listen(offline::CHANGE_EVENT, move |_: &Event| {
            copy.set(offline::copy());
            update_is_ready.set(offline::is_update_ready());
        });
        Self { copy, update_is_ready, update_is_put_off: RwSignal::new(false) }
    }

    pub fn copy(self) -> OfflineCopy {
        self.copy.get()
    }

    pub fn offers_update(self) -> bool {
        self.update_is_ready.get() && !self.update_is_put_off.get()
    }

    /// Until the page is next loaded.
    pub fn put_off_update(self) {
        self.update_is_put_off.set(true);
    }
}
