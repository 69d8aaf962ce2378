//! The start screen's form, kept while the host looks at other screens, switches language, reloads or updates.

use engine::forms::NewGameForm;
use leptos::prelude::*;

use crate::platform::{offline, page, storage};

/// The last set-up, as the query of its link.
const SET_UP: &str = "set-up";

#[derive(Clone, Copy)]
pub(super) struct Draft(RwSignal<NewGameForm>);

pub fn use_draft() -> RwSignal<NewGameForm> {
    expect_context::<Draft>().0
}

/// The next visit starts from this form's set-up.
pub fn remember_set_up(form: &NewGameForm) {
    form.to_query().inspect(|query| storage::set_preference(SET_UP, query));
}

impl Draft {
    pub(super) fn new() -> Self {
        let remembered = || NewGameForm::from_query(&storage::preference(SET_UP)?).ok();
        let form = RwSignal::new(offline::take_carried().or_else(remembered).unwrap_or_default());
        page::listen("pagehide", move |_: &web_sys::Event| offline::carry(&*form.read_untracked()));
        Self(form)
    }
}
