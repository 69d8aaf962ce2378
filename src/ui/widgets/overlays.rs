//! What lies over a screen: a dialog, a notice, progress, and words for screen readers.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::ui::focus;
use crate::ui::prelude::*;

const NOTICE_MS: u32 = 8000;

struct Dialog {
    title: String,
    content: Box<dyn Callback<Html>>,
}

struct Notice {
    message: String,
    undo: Option<Rc<dyn Callback>>,
    _expiry: Option<Timeout>,
}

#[derive(Clone, Copy)]
pub struct Overlays {
    dialog: Var<Option<Dialog>>,
    notice: Var<Option<Notice>>,
    announcement: Var<String>,
    progress: Var<Option<(usize, usize)>>,
}

impl Overlays {
    pub fn new() -> Self {
        Self {
            dialog: Var::new(None),
            notice: Var::new(None),
            announcement: Var::new(String::new()),
            progress: Var::new(None),
        }
    }
}

pub fn open_dialog(title: impl Into<String>, content: impl Fn() -> Html + 'static) {
    app().overlays.dialog.set(Some(Dialog { title: title.into(), content: Box::new(content) }));
}

pub fn close_dialog() {
    // Closing, rather than just removing, gives the focus back to where it was.
    if let Some(dialog) = page::by_id("dialog") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
    app().overlays.dialog.set(None);
}

/// Asks first. The safe answer has the focus.
pub fn confirm(title: String, message: String, yes: Phrase, action: impl Fn() + 'static) {
    confirm_shared(title, message, yes, Rc::new(action));
}

fn confirm_shared(title: String, message: String, yes: Phrase, action: Rc<dyn Callback>) {
    open_dialog(title, move || {
        let action = action.clone();
        let agree = Button::new(yes, move || {
            close_dialog();
            action.run();
        });
        let cancel = Button::new(t::CANCEL, close_dialog).autofocus();
        group(vec![line("", message.clone()), actions(vec![agree.primary(), cancel.view()])])
    });
}

pub fn notify(message: impl Into<String>) {
    let notice = app().overlays.notice;
    let expiry = Timeout::new(NOTICE_MS, move || spawn_local(async move { notice.set(None) }));
    notice.set(Some(Notice { message: message.into(), undo: None, _expiry: Some(expiry) }));
}

pub fn dismiss_notice() {
    app().overlays.notice.set(None);
}

/// A notice that stays until it is used, dismissed or replaced.
pub fn offer_undo(message: String, undo: impl Fn() + 'static) {
    app().overlays.notice.set(Some(Notice { message, undo: Some(Rc::new(undo)), _expiry: None }));
}

/// Spoken by screen readers, and not shown.
pub fn announce(message: String) {
    app().overlays.announcement.set(message);
}

/// How much of a long job is done, or `None` once it is over.
pub fn show_progress(done: Option<(usize, usize)>) {
    app().overlays.progress.set(done);
}

pub fn overlays() -> Html {
    let Overlays { dialog, notice, announcement, progress } = app().overlays;
    let bar = move |done| block("notice", vec![text(t::WORKING), progress_bar(t::WORKING, Some(done))]);
    let notices = vec![
        live(move || maybe(notice.read().as_ref().as_ref().map(notice_view))),
        live(move || maybe(progress.get().map(bar))),
    ];
    group(vec![
        live(move || maybe(dialog.read().as_ref().as_ref().map(dialog_view))),
        spoken("status", "notices", group(notices)),
        spoken("status", "unseen", live(move || text(announcement.get()))),
    ])
}

fn notice_view(notice: &Notice) -> Html {
    let undo = notice.undo.clone().map(|undo| {
        button(t::UNDO, move || {
            dismiss_notice();
            undo.run();
        })
    });
    let close = Button::new("×", dismiss_notice).named(t::DISMISS).class("quiet");
    block("notice", vec![span("", notice.message.clone()), maybe(undo), close.view()])
}

fn dialog_view(dialog: &Dialog) -> Html {
    spawn_local(async {
        if let Some(element) = page::by_id("dialog") {
            element.unchecked_into::<HtmlDialogElement>().show_modal().ok();
            focus::settle_soon();
        }
    });
    let content = crate::ui::reactive::untracked(&*dialog.content);
    element("dialog")
        .attr("id", "dialog")
        .attr("aria-label", &dialog.title)
        .on("cancel", |_: &web_sys::Event| close_dialog())
        .children(vec![heading(dialog.title.clone()), content])
}
