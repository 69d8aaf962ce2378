//! Why rules are refused.

use serde::{Deserialize, Serialize};

/// Which setting was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum RulesError {
    #[error("the multiplier must be above 0 and at most 2")]
    Multiplier,
    #[error("`of` must be mean, median or max")]
    Statistic,
    #[error("the constant, `plus`, must be from 0 to 100")]
    Constant,
    #[error("the penalty must be a whole number from 0 to 100")]
    Penalty,
    #[error("each player writes 1 or 2 numbers")]
    NumbersEach,
    /// Holds the start of the setting's name.
    #[error("there is no setting called `{0}`; the settings are p, of, plus, penalty, ends and numbers")]
    UnknownSetting(String),
    #[error("rules are written like `p=2/3 penalty=0 ends=allowed numbers=1`")]
    Spelling,
}
