use std::io;

use crate::FORMAT_VERSION;

/// Why a replay could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// The disk or the path is at fault.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is something else.
    #[error("this is not a Tankard replay; make one with `tankard battle --record FILE`")]
    Foreign,
    /// A later release wrote the file.
    #[error(
        "the replay has format version {version}, and this release reads up to {FORMAT_VERSION}; \
         use a newer Tankard"
    )]
    Newer {
        /// The file's version.
        version: u32,
    },
    /// The bytes are not those that were written.
    #[error("the replay is damaged near byte {offset}: {problem}")]
    Damaged {
        /// Where the damaged block starts.
        offset: u64,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// The file stops before its first round does.
    #[error("the replay is cut short before the end of its first round")]
    NoWholeRound,
    /// A round was asked for that the replay does not hold.
    #[error("there is no round {round}: the replay has rounds 1 to {rounds}")]
    NoSuchRound {
        /// The round asked for.
        round: u32,
        /// How many there are.
        rounds: u32,
    },
    /// A tick was asked for that the round does not hold.
    #[error("there is no tick {tick}: round {round} has ticks 0 to {last}")]
    NoSuchTick {
        /// The round asked for.
        round: u32,
        /// The tick asked for.
        tick: u32,
        /// The round's last tick.
        last: u32,
    },
    /// A frame came out of turn, or with another number of tanks than its battle has.
    #[error("round {round}, tick {tick} does not follow from what was recorded before it")]
    Misfit {
        /// The frame's round.
        round: u32,
        /// The frame's tick.
        tick: u32,
    },
    /// One tick, or the battle's description, is too big for a block.
    #[error("{bytes} bytes are too many for one block of a replay")]
    TooBig {
        /// Its size.
        bytes: usize,
    },
}
