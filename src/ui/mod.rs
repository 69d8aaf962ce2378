//! The screens. They read snapshots of a game and send it commands.

mod app;
mod banners;
mod callback;
mod corrections;
mod debrief;
mod downloads;
mod focus;
mod header;
mod history;
mod html;
mod import;
mod keys;
mod names;
mod play;
mod players;
mod reactive;
mod route;
mod rules_form;
mod sandbox;
mod screens;
mod session;
mod sessions;
mod settings;
mod start;
mod text;
mod widgets;

pub use app::mount;

/// What nearly every screen uses.
mod prelude {
    pub use std::rc::Rc;

    pub use leptos::prelude::{document, window};
    pub use leptos::task::spawn_local;

    pub use super::app::app;
    pub use super::callback::{Callback, Handler};
    pub use super::html::{Html, element, group};
    pub use super::reactive::{Var, keyed, live};
    pub use super::route::{Route, Tab};
    pub use super::session::Session;
    pub(super) use super::text::{self as t, Phrase};
    pub use super::widgets::*;
    pub use crate::browser::page;
    pub use crate::game::{Command, Game, PlayerId};
}
