//! Passing messages: a notice, the progress of a long job, and words for screen readers.

use std::sync::Arc;

use leptos::prelude::*;

/// Something that was deleted, and can be put back until the offer is used or dismissed.
#[derive(Clone)]
pub struct UndoOffer {
    pub serial: usize,
    pub message: String,
    pub undo: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    pub notice: RwSignal<Option<String>>,
    pub undo_offers: RwSignal<Vec<UndoOffer>>,
    /// How much of a long job is done, out of how much.
    pub progress: RwSignal<Option<(usize, usize)>>,
    /// Spoken by screen readers, and not shown.
    pub announcement: RwSignal<String>,
}

pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    pub(super) fn new() -> Self {
        Self {
            notice: RwSignal::new(None),
            undo_offers: RwSignal::default(),
            progress: RwSignal::new(None),
            announcement: RwSignal::default(),
        }
    }

    pub fn notify(self, message: String) {
        self.notice.set(Some(message));
    }

    pub fn offer_undo(self, message: String, undo: impl Fn() + Send + Sync + 'static) {
        let serial = self.undo_offers.read_untracked().last().map_or(0, |last| last.serial + 1);
        self.dismiss();
        self.undo_offers.write().push(UndoOffer { serial, message, undo: Arc::new(undo) });
    }

    pub fn show_progress(self, done: Option<(usize, usize)>) {
        self.progress.set(done);
    }

    pub fn dismiss(self) {
        self.notice.set(None);
    }
}
