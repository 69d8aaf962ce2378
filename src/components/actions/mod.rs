//! What can be done with a whole game: files, endings, and choosing among saved ones.

pub mod data_files;
pub mod game_actions;
pub mod game_choice;
