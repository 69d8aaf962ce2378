//! What the room watches: a reveal, a podium and slides.

pub mod group_rules;
pub mod groups_round;
pub mod on_the_wall;
pub mod podium_steps;
pub mod reasons;
pub mod round_menu;
pub mod round_summary;
pub mod sequence;
pub mod slides;
