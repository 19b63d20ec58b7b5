//! Replay files: what happened in a battle, tick by tick.
//!
//! A [`Recorder`] takes the frames of a battle and a [`Replay`] gives any of them back. This crate
//! knows no bots, physics or windows, so a replay opens without its bots and after the rules change.
//!
//! ```
//! # use tankard_replay::{Recorder, Replay};
//! # use tankard_rules::*;
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("duel.replay");
//! # let tanks = vec![TankInfo::default()];
//! # let info = BattleInfo { rounds: 1, sides: vec!["duck".into()], tanks, ..Default::default() };
//! # let tanks = vec![TankState { energy: 100.0, ..Default::default() }];
//! # let frame = Frame { round: 1, decided: true, tanks, ..Default::default() };
//! let mut recorder = Recorder::create(&path, &info)?;
//! recorder.push(&frame)?;
//! recorder.finish(&Outcome::default())?;
//!
//! let mut replay = Replay::open(&path)?;
//! assert_eq!(replay.frame(1, 0)?.tanks[0].energy, 100.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod codec;
mod error;
mod names;
mod reader;
mod recorder;
pub mod shots;
mod tape;
mod writer;

pub use error::ReplayError;
pub use names::{side_names, tank_names};
pub use reader::Replay;
pub use recorder::Recorder;
pub use tape::Tape;
pub use writer::Writer;

/// The version of the files written. Files of this and every earlier version can be read.
pub const FORMAT_VERSION: u32 = 1;
