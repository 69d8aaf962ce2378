//! Charts, and the figures that hold them.

pub mod chart;
pub mod comparison;
pub mod figure;
pub mod g_figure;
