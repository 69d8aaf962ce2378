//! What each column is for, and how typed lines and chats become columns.

pub mod chat;
pub mod choice;
pub mod column;
pub mod fields;
pub mod remembered;
pub mod roles;
pub mod sender;
pub mod typed;
pub mod weights;
