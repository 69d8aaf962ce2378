//! A tournament of students' programs, but for running them: who the teams are, what each program is told, and
//! what comes of its answer. The engine does all the scoring.
//!
//! **Internal.** Any release may change this API.
//!
//! ```
//! use golden_dot_tournament::{Plan, Referee, Reply};
//!
//! let plan = Plan { teams: vec!["Ada".into(), "Bo".into()], ..Plan::default() };
//! let mut referee = Referee::new(plan).unwrap();
//! let says = |number: &str| Reply { numbers: vec![number.into()], ..Reply::default() };
//! referee.hear(0, says("20"));
//! referee.hear(1, says("60"));
//! referee.close_round().unwrap();
//! assert_eq!(referee.game().rounds()[0].score().g.to_exact(), "24.72");
//! ```

mod messages;
mod recorded;
mod referee;
mod replay;
mod teams;
#[cfg(test)]
mod tests;
mod unpack;

pub use messages::{Convention, Fault, Reply, Request};
pub use recorded::{RecordError, read_recorded};
pub use referee::{FAULTS_TO_RETIRE, LogLine, Plan, Referee, TeamRecord};
pub use replay::{Replay, Runner};
pub use teams::{MAX_TEAMS, Team, free_name, teams_in};
pub use unpack::{File, MAX_BYTES, UploadError, unpack};
