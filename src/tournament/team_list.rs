//! The teams: adding their files, and what each one's trial showed.

use js_sys::{Array, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use tournament::Reply;
use wasm_bindgen::JsValue;
use web_sys::{DragEvent, HtmlInputElement};
use wording::t;

use super::python::{Readiness, chosen_files, dropped_files, read_files};
use super::state::{Entrant, use_tournament};
use super::words;
use crate::components::{ErrorLine, RowButton, When, Working};
use crate::platform::files::download_text;

const STARTER: &str = include_str!("../../shell/python/starter.py");

#[component]
pub fn TeamList() -> impl IntoView {
    let tournament = use_tournament();
    let error = RwSignal::new(None);
    let is_reading = RwSignal::new(false);
    let add = move |pairs: Promise| {
        is_reading.set(true);
        spawn_local(async move {
            let pairs = pairs.await.map(|pairs| Array::from(&pairs)).unwrap_or_default();
            let added = async { tournament.add(read_files(pairs).await?).await }.await;
            error.try_set(added.err().map(words::upload_error));
            is_reading.try_set(false);
        });
    };
    let pick = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        let pairs = chosen_files(&input);
        if pairs.length() > 0 {
            add(Promise::resolve(&JsValue::from(pairs)));
        }
        // So that picking the same file again, after an edit, is noticed.
        input.set_value("");
    };
    let take_drop =
        move |event: DragEvent| _ = event.data_transfer().map(|dropped| add(dropped_files(&dropped)));
    let listener = window_event_listener(leptos::ev::drop, take_drop);
    on_cleanup(move || listener.remove());
    view! {
        <section class="card">
            <h2>{t!("teams")}</h2>
            <p class="muted">{t!("programs-explained")}</p>
            <div class="actions">
                <label class="button file">
                    <input type="file" multiple on:change=pick />
                    {t!("programs")}
                </label>
                <label class="button file">
                    <input
                        type="file"
                        {..leptos::attr::custom::custom_attribute("webkitdirectory", "")}
                        on:change=pick
                    />
                    {t!("choose-folder")}
                </label>
                <button class="quiet" on:click=|_| download_text("starter.py", "text/x-python", STARTER)>
                    {t!("download-starter")}
                </button>
            </div>
            <When is=move || is_reading.get()>
                <Working />
            </When>
            <ErrorLine error />
            <ul class="teams" aria-label=t!("teams")>
                <For each=move || tournament.entrants.get() key=|entrant| entrant.key let:entrant>
                    <TeamLine entrant />
                </For>
            </ul>
        </section>
    }
}

#[component]
fn TeamLine(entrant: Entrant) -> impl IntoView {
    let tournament = use_tournament();
    let Entrant { key, name, trial, .. } = entrant;
    let name = RwSignal::from(name);
    let remove = move || tournament.entrants.write().retain(|other| other.key != key);
    let waiting = move || {
        if tournament.python.get() == Readiness::Ready { t!("trial-under-way") } else { t!("trial-waits") }
    };
    let outcome = move || match trial.get() {
        Some(reply) => view! { <Trial reply /> }.into_any(),
        None => view! { <p class="muted">{waiting}</p> }.into_any(),
    };
    view! {
        <li>
            <input
                type="text"
                aria-label=t!("team-name")
                autocomplete="off"
                spellcheck="false"
                bind:value=name
            />
            <div class="trial">{outcome}</div>
            {move || view! { <RowButton label=t!("remove-treatment") about=name.get() on_press=remove /> }}
        </li>
    }
}

#[component]
fn Trial(reply: Reply) -> impl IntoView {
    let Reply { convention, missing, fault, output, .. } = reply;
    let is_sound = fault.is_none() && missing.is_empty();
    let missing =
        (!missing.is_empty()).then(|| t!("missing-packages", names = missing.join(&t!("list-separator"))));
    view! {
        <p class:muted=!is_sound>{is_sound.then_some("✓ ")} {convention.map(words::convention)}</p>
        {missing.or(fault.map(words::fault)).map(|problem| view! { <p class="error">{problem}</p> })}
        {(!output.is_empty()).then(|| view! { <pre tabindex="0">{output}</pre> })}
    }
}
