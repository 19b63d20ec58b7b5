//! Commands that play many battles.

mod batch;
mod compare;
mod progress;
mod report;
mod tournament;
mod tune;
mod wording;

use crate::Global;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Rank bots over many battles
    Tournament(tournament::Args),
    /// Merge results files and print their ranking
    Report(report::Args),
    /// Find out whether one bot is better than another
    Compare(compare::Args),
    /// Find good values for a bot's parameters
    Tune(tune::Args),
}

impl Command {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        match self {
            Self::Tournament(args) => args.run(global),
            Self::Report(args) => args.run(global),
            Self::Compare(args) => args.run(global),
            Self::Tune(args) => args.run(global),
        }
    }
}
