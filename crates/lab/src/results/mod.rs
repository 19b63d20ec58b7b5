//! What a tournament leaves behind: a line for each battle, and the ranking that the lines add up to.

mod export;
mod file;
mod ledger;
mod record;
mod report;
mod tally;

pub use file::ResultsFile;
pub(crate) use ledger::Ledger;
pub use record::Settings;
pub(crate) use record::{MAX_BATTLES, Record, SideRecord};
pub use report::{Pairing, Report, Standing, WorstBattle};
