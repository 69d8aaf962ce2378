//! What the host is shown and asked, for a round, a game or a class list.

pub mod class_columns;
pub mod class_list;
pub mod class_table;
pub mod gathering;
pub mod open_round;
pub mod outline;
pub mod own_columns;
pub mod report;
pub mod round_groups;
pub mod round_plan;
pub mod sheets;
pub mod signatures;
pub mod strangers;
pub mod whole_game;
