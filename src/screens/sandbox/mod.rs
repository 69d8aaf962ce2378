//! The sandbox: a crowd of computers, run afresh whenever a setting changes.

mod run;
mod settings;

use engine::bots::{Experiment, ExperimentError};
use engine::forms::{ExperimentForm, ExperimentFormError};
use leptos::prelude::*;
use wording::t;

use crate::components::Keyed;
use crate::state::{Route, use_notices, use_router};

#[component]
pub fn Sandbox() -> impl IntoView {
    let router = use_router();
    let notices = use_notices();
    let linked = Memo::new(move |_| match &*router.route().read() {
        Route::Sandbox(query) => Some(Experiment::from_query(query)),
        _ => None,
    });
    let form =
        RwSignal::new(ExperimentForm::of(&linked.get_untracked().and_then(Result::ok).unwrap_or_default()));
    let experiment = Memo::new(move |_| form.read().experiment());

    // A link fills the form, and the form keeps the address up to date.
    let follow_link = move |linked: &Option<Result<Experiment, ExperimentError>>, _: Option<&_>, _| {
        let Some(linked) = linked.clone() else { return };
        let linked = linked.inspect_err(|error| notices.notify(bad_link(error))).unwrap_or_default();
        if experiment.read().as_ref() != Ok(&linked) {
            form.set(ExperimentForm::of(&linked));
        }
    };
    Effect::new(move || {
        if let Route::Sandbox(query) = &*router.route().read()
            && let Some(setting) = Experiment::unknown_settings(query).next()
        {
            notices.notify(t!("unknown-link-setting", setting = setting));
        }
    });
    Effect::watch(move || linked.get(), follow_link, true);
    Effect::new(move || {
        _ = experiment.get().map(|experiment| router.replace(Route::Sandbox(experiment.to_query())))
    });

    let chosen_scale = RwSignal::new(None);
    view! {
        <div class="split sandbox">
            <div class="side">
                <h1>{t!("sandbox")}</h1>
                <p class="muted">{t!("sandbox-explained")}</p>
                <settings::Settings form />
            </div>
            <div class="stage">
                <Keyed by=experiment let:experiment>
                    {match experiment.map_err(bad_form).and_then(|experiment| run::first_state(&experiment)) {
                        Ok(game) => view! { <run::Run game chosen_scale /> }.into_any(),
                        Err(message) => {
                            view! {
                                <div class="error" role="alert">
                                    {message}
                                </div>
                            }
                                .into_any()
                        }
                    }}
                </Keyed>
            </div>
        </div>
    }
}

fn bad_link(error: &ExperimentError) -> String {
    match error {
        ExperimentError::Setting(name) => t!("bad-link", setting = name),
        ExperimentError::Rules(error) => wording::rules_error(error),
    }
}

fn bad_form(error: ExperimentFormError) -> String {
    match error {
        ExperimentFormError::Count => t!("computer-count-error"),
        ExperimentFormError::Seed => t!("seed-error"),
        ExperimentFormError::Rules(error) => wording::rules_error(&error),
    }
}
