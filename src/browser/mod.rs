//! The browser's services: storage, tabs, files, the page and the offline shell.

pub mod files;
mod journal;
pub mod lock;
pub mod page;
pub mod shelf;
pub mod shell;
pub mod slide;
pub mod storage;
