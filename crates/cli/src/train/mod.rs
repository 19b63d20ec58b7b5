//! The `train` command.

use crate::Global;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _: &Global) -> anyhow::Result<()> {
        match self {}
    }
}
