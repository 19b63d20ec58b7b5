//! Tournaments, comparisons and tuning, with an error bar on every number.
//!
//! The lab takes sides and plays them on a [`Runner`]. It does not know where bots come from, and it
//! prints nothing. A seed decides every result, whatever the number of threads. The battle is the
//! unit of all statistics, since bots learn from round to round.
//!
//! ```
//! use tankard_engine::{Entrant, Side};
//! use tankard_lab::{Comparison, Conditions, Runner, Verdict};
//! use tankard_sparring::{Duck, Spinner, Walls};
//!
//! let walls = Side::from(Entrant::linked::<Walls>("walls")?);
//! let duck = Side::from(Entrant::linked::<Duck>("duck")?);
//! let spinner = Side::from(Entrant::linked::<Spinner>("spinner")?);
//! let conditions = Conditions { rounds: 2, ..Conditions::default() };
//! let compared = Comparison::new(conditions, vec![spinner]).run(&walls, &duck, &Runner::default())?;
//! assert_eq!(compared.verdict, Verdict::Better);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod conditions;
mod error;
mod fingerprint;
mod gauntlet;
mod health;
mod measure;
pub mod optimiser;
mod results;
mod runner;
mod spreadsheet;
pub mod stats;
mod tournament;
mod tune;

pub use compare::{Compared, Comparison, Ending, OpponentRow, Verdict};
pub use conditions::Conditions;
pub use error::Error;
pub use health::{Health, Incident, Trouble};
pub use measure::Measure;
pub use results::{Pairing, Report, ResultsFile, Settings, Standing, WorstBattle};
pub use runner::{Progress, Runner};
pub use spreadsheet::spreadsheet_text;
pub use stats::Estimate;
pub use tournament::{Shard, Tournament};
pub use tune::{Axis, Generation, Sample, Survey, Tuned, Tuning};
