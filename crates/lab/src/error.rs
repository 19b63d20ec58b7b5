use std::io;
use std::path::PathBuf;

use tankard_engine::{BattleError, EntrantError};

/// Why the lab cannot do what it was asked.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the fields")]
pub enum Error {
    #[error(transparent)]
    Battle(#[from] BattleError),
    #[error(transparent)]
    Entrant(#[from] EntrantError),
    #[error("a battle of {group_size} sides needs {group_size} bots, and there are {bots}")]
    TooFewBots { group_size: usize, bots: usize },
    #[error("a tournament holds at most {most} {what}, and this one has {count}")]
    TooLarge { what: &'static str, most: u64, count: u64 },
    #[error("{given} battles are too few here; give at least {least}")]
    TooFewBattles { given: u64, least: u64 },
    #[error("the margin must be a number above 0, not {0}")]
    BadMargin(f64),
    #[error("`{0}` declares no parameter that can be tuned; declare one with `setup.param`")]
    NothingToTune(String),
    #[error("cannot tune `{name}`: {problem}")]
    BadAxis { name: String, problem: String },
    #[error("cannot {action} {}: {cause}", path.display())]
    Io { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("cannot add to {}: {cause}; once there is room, the same command goes on from here", path.display())]
    CannotAppend { path: PathBuf, cause: io::Error },
    #[error("another run is adding to {}; give each run or shard a file of its own", .0.display())]
    InUse(PathBuf),
    #[error("{}:{line}: this is not a battle's result ({problem}); the file is left as it is", path.display())]
    BadLine { path: PathBuf, line: u64, problem: String },
    #[error("{}:{line}: this battle is from another tournament: {difference}. Results are never mixed, so use a separate file for each", path.display())]
    OtherTournament { path: PathBuf, line: u64, difference: String },
    #[error("{}:{line}: battle {battle} was played twice with different results, so one of its bots depends on something other than the seed", path.display())]
    Conflict { path: PathBuf, line: u64, battle: u64 },
    #[error("there are no battles in these files")]
    NoBattles,
}
