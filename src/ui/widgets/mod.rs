//! Controls and layout shared by the screens.

mod buttons;
mod chart;
mod fields;
mod figure;
mod layout;
mod overlays;
mod player_picker;
mod table;

pub use buttons::{Button, button, link};
pub use chart::{Chart, chart};
pub use fields::{TextField, checkbox, file_picker, hint_id, labelled, select, without_undo};
pub use figure::{Figure, save_slide};
pub use layout::*;
pub use overlays::{
    Overlays, announce, close_dialog, confirm, dismiss_notice, notify, offer_undo, open_dialog, overlays,
    show_progress,
};
pub use player_picker::pick_player;
pub use table::{DataTable, SortKey, TableState, pager};
