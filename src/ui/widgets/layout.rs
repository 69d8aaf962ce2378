//! Plain elements. Screens are built from these, so that each tag is compiled once.

use std::cell::Cell;

use crate::ui::prelude::*;
use crate::ui::reactive::untracked;

pub fn nothing() -> Html {
    Html::of(())
}

#[inline(never)]
pub fn text(content: impl Into<String>) -> Html {
    Html::of(content.into())
}

pub fn maybe(view: Option<Html>) -> Html {
    view.unwrap_or_else(nothing)
}

#[inline(never)]
pub fn block(class: &'static str, children: Vec<Html>) -> Html {
    element("div").class(class).children(children)
}

pub fn line(class: &'static str, content: impl Into<String>) -> Html {
    element("p").class(class).holding(text(content))
}

pub fn span(class: &'static str, content: impl Into<String>) -> Html {
    element("span").class(class).holding(text(content))
}

pub fn title(class: &'static str, content: impl Into<String>) -> Html {
    element("h1").class(class).holding(text(content))
}

pub fn heading(content: impl Into<String>) -> Html {
    element("h2").holding(text(content))
}

pub fn list(class: &'static str, items: Vec<Html>) -> Html {
    element("ul").class(class).children(items)
}

pub fn item(class: &'static str, children: Vec<Html>) -> Html {
    element("li").class(class).children(children)
}

/// A row of buttons.
pub fn actions(buttons: Vec<Html>) -> Html {
    block("actions", buttons)
}

/// A region whose changes a screen reader speaks: `status` politely, `alert` at once.
pub fn spoken(role: &'static str, class: &'static str, content: Html) -> Html {
    element("div").class(class).attr("role", role).holding(content)
}

pub fn alert(message: impl Into<String>) -> Html {
    spoken("alert", "error", text(message))
}

/// Shows the message in `error` whenever there is one.
pub fn error_line(error: Var<String>) -> Html {
    spoken("alert", "error", live(move || text(error.get())))
}

/// A fraction, or `None` for work of unknown length.
pub fn progress_bar(label: Phrase, done: Option<(usize, usize)>) -> Html {
    let bar = element("progress").attr("aria-label", label.get());
    match done {
        Some((done, all)) => bar.attr("max", &all.max(1).to_string()).attr("value", &done.to_string()),
        None => bar,
    }
    .empty()
}

pub fn working() -> Html {
    spoken("status", "working", group(vec![line("muted", t::WORKING), progress_bar(t::WORKING, None)]))
}

/// For slow work, shows progress and lets it be painted before `build` runs.
pub fn deferred(slow: bool, build: impl Fn() -> Html + 'static) -> Html {
    deferred_boxed(slow, Box::new(build))
}

fn deferred_boxed(slow: bool, build: Box<dyn Callback<Html>>) -> Html {
    if !slow {
        return untracked(&*build);
    }
    let painted = Var::new(false);
    spawn_local(async move {
        page::after_paint().await;
        painted.set(true);
    });
    live(move || if painted.get() { untracked(&*build) } else { working() })
}

/// Builds its content when first opened.
pub fn disclosure(summary: Phrase, content: impl Fn() -> Html + 'static) -> Html {
    disclosure_boxed(summary, Box::new(content))
}

fn disclosure_boxed(summary: Phrase, content: Box<dyn Callback<Html>>) -> Html {
    let opened = Var::new(false);
    let content = keyed(move || opened.get().to_string(), move || maybe(opened.get().then(|| content.run())));
    let summary =
        element("summary").on("click", move |_: &web_sys::Event| opened.set(true)).text(summary.get());
    element("details").children(vec![summary, content])
}

/// An element ID that nothing else on the page has.
pub fn fresh_id() -> String {
    thread_local!(static LAST: Cell<usize> = const { Cell::new(0) });
    LAST.set(LAST.get() + 1);
    format!("part-{}", LAST.get())
}
