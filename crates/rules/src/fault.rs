use std::fmt;

use serde::{Deserialize, Serialize};

use crate::TankId;

/// How a bot broke down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    /// It panicked.
    Panic,
    /// It used up its budget of work.
    OutOfFuel,
    /// It asked for more memory than it may have.
    OutOfMemory,
    /// It overflowed its stack or trapped in some other way.
    Crash,
    /// Its reply could not be read, or broke a limit.
    BadReply,
}

/// A bot's breakdown, as its host sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// How it broke down.
    pub kind: FailureKind,
    /// The panic message, or what else is known.
    pub message: String,
    /// The source file, line and column, if known.
    pub location: Option<String>,
}

impl Failure {
    /// The most bytes kept of a message.
    pub const MAX_MESSAGE_BYTES: usize = 2000;
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            FailureKind::Panic => "panicked",
            FailureKind::OutOfFuel => "ran out of fuel",
            FailureKind::OutOfMemory => "ran out of memory",
            FailureKind::Crash => "crashed",
            FailureKind::BadReply => "gave a bad reply",
        })?;
        if let Some(location) = &self.location {
            write!(f, " at {location}")?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for Failure {}

/// A breakdown that took a tank out of its round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// Whose bot it was.
    pub tank: TankId,
    /// The round, from 1.
    pub round: u32,
    /// The tick that the bot was looking at.
    pub tick: u32,
    /// What went wrong.
    pub failure: Failure,
}

/// A bot's slip that did not take its tank out, such as a NaN order. Each kind is reported once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    /// Whose bot it was.
    pub tank: TankId,
    /// The round, from 1.
    pub round: u32,
    /// The tick that the bot was looking at.
    pub tick: u32,
    /// What happened.
    pub message: String,
}
