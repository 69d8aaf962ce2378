//! Controls and containers that know nothing of the game.

pub mod binding;
pub mod copy_link;
pub mod dialog;
pub mod fields;
pub mod flow;
pub mod pager;
pub mod progress;
pub mod row_button;
pub mod select;
pub mod table;
