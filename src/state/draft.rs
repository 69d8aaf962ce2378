//! The start screen's form, kept while the host looks at other screens, switches language, reloads or updates.

use engine::forms::NewGameForm;
use leptos::prelude::*;

use crate::platform::{offline, page};

#[derive(Clone, Copy)]
pub(super) struct Draft(RwSignal<NewGameForm>);

pub fn use_draft() -> RwSignal<NewGameForm> {
    expect_context::<Draft>().0
}

impl Draft {
    pub(super) fn new() -> Self {
        let form = RwSignal::new(offline::take_carried().unwrap_or_default());
        page::listen("pagehide", move |_: &web_sys::Event| offline::carry(&*form.read_untracked()));
        Self(form)
    }
}
