//! Commands for the authors of bots.

use crate::Global;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _: &Global) -> anyhow::Result<()> {
        match self {}
    }
}

// The flags that say how bots from outside are run. Give each `global = true`.
#[derive(clap::Args)]
pub(crate) struct Hosting {}

impl Hosting {
    pub(crate) fn options(&self) -> tankard_roster::Options {
        tankard_roster::Options::default()
    }
}
