//! Plain elements. Screens are built from these, so that each tag is compiled once.

use std::cell::Cell;

use crate::ui::prelude::*;
use crate::ui::reactive::untracked;

pub fn nothing() -> AnyView {
    ().into_any()
}

#[inline(never)]
fn owned_text(content: String) -> AnyView {
    content.into_any()
}

pub fn text(content: impl Into<String>) -> AnyView {
    owned_text(content.into())
}

#[inline(never)]
pub fn group(children: Vec<AnyView>) -> AnyView {
    children.into_any()
}

pub fn maybe(view: Option<AnyView>) -> AnyView {
    view.unwrap_or_else(nothing)
}

#[inline(never)]
pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

#[inline(never)]
fn owned_line(class: &'static str, content: String) -> AnyView {
    view! { <p class=class>{content}</p> }.into_any()
}

pub fn line(class: &'static str, content: impl Into<String>) -> AnyView {
    owned_line(class, content.into())
}

#[inline(never)]
fn owned_span(class: &'static str, content: String) -> AnyView {
    view! { <span class=class>{content}</span> }.into_any()
}

pub fn span(class: &'static str, content: impl Into<String>) -> AnyView {
    owned_span(class, content.into())
}

#[inline(never)]
fn owned_heading(level: u8, class: &'static str, content: String) -> AnyView {
    match level {
        1 => view! { <h1 class=class>{content}</h1> }.into_any(),
        _ => view! { <h2 class=class>{content}</h2> }.into_any(),
    }
}

pub fn title(class: &'static str, content: impl Into<String>) -> AnyView {
    owned_heading(1, class, content.into())
}

pub fn heading(content: impl Into<String>) -> AnyView {
    owned_heading(2, "", content.into())
}

pub fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    view! { <ul class=class>{items}</ul> }.into_any()
}

#[inline(never)]
pub fn item(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <li class=class>{children}</li> }.into_any()
}

/// A region whose changes a screen reader speaks: `status` politely, `alert` at once.
pub fn spoken(role: &'static str, class: &'static str, content: AnyView) -> AnyView {
    view! { <div class=class role=role>{content}</div> }.into_any()
}

/// Shows the message in `error` whenever there is one.
pub fn error_line(error: Var<String>) -> AnyView {
    spoken("alert", "error", live(move || text(error.get())))
}

/// A fraction, or `None` for work of unknown length.
pub fn progress_bar(label: Phrase, done: Option<(usize, usize)>) -> AnyView {
    let (value, max) = done.map(|(done, all)| (done.to_string(), all.max(1).to_string())).unzip();
    view! { <progress aria-label=label.get() value=value max=max></progress> }.into_any()
}

pub fn working() -> AnyView {
    spoken("status", "working", group(vec![line("muted", t::WORKING), progress_bar(t::WORKING, None)]))
}

/// For slow work, shows progress and lets it be painted before `build` runs.
pub fn deferred(slow: bool, build: impl Fn() -> AnyView + 'static) -> AnyView {
    deferred_boxed(slow, Box::new(build))
}

fn deferred_boxed(slow: bool, build: Box<dyn Fn() -> AnyView>) -> AnyView {
    if !slow {
        return untracked(&build);
    }
    let painted = Var::new(false);
    spawn_local(async move {
        page::after_paint().await;
        painted.set(true);
    });
    live(move || if painted.get() { untracked(&build) } else { working() })
}

/// Builds its content when first opened.
pub fn disclosure(summary: Phrase, content: impl Fn() -> AnyView + 'static) -> AnyView {
    disclosure_boxed(summary, Box::new(content))
}

fn disclosure_boxed(summary: Phrase, content: Box<dyn Fn() -> AnyView>) -> AnyView {
    let opened = Var::new(false);
    let content = keyed(move || opened.get().to_string(), move || maybe(opened.get().then(&content)));
    view! {
        <details>
            <summary on:click=on(move |_| opened.set(true))>{summary.get()}</summary>
            {content}
        </details>
    }
    .into_any()
}

/// An element ID that nothing else on the page has.
pub fn fresh_id() -> String {
    thread_local!(static LAST: Cell<usize> = const { Cell::new(0) });
    LAST.set(LAST.get() + 1);
    format!("part-{}", LAST.get())
}
