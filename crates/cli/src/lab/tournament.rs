//! The `tournament` command.

use std::path::PathBuf;

use anyhow::ensure;
use clap::value_parser;
use tankard_lab::{ResultsFile, Shard, Tournament};

use super::batch::BatchArgs;
use super::progress;
use super::report::Exports;
use crate::{Global, output};

const USUAL_BATTLES: u32 = 30;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Bots, teams, a built-in set such as `sparring`, or a TOML file of a set or a tournament
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<String>,
    /// Make the bots challengers, which meet this field and not each other
    #[arg(long, value_name = "BOT", num_args = 1..)]
    against: Vec<String>,
    /// Battles for each pairing [default: 30]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    battles: Option<u32>,
    #[command(flatten)]
    batch: BatchArgs,
    /// Add a JSON line for each battle to this file; the same command resumes from it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Play only slice I of N, counted from 1; needs --seed
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    exports: Exports,
}

impl Args {
    pub(super) fn run(self, global: &Global) -> anyhow::Result<()> {
        let mut batch = self.batch.read(global, &self.bots, &self.against, &self.bots)?;
        ensure!(
            batch.has_seed || self.shard.is_none(),
            "--shard needs --seed, so that all shards play the same tournament"
        );
        self.exports.check(self.out.as_slice())?;
        let open = || self.out.as_deref().map(ResultsFile::open).transpose();
        // A new file is not made until the tournament is known to be sound.
        let mut file =
            if self.out.as_ref().is_some_and(|path| path.exists()) { open()? } else { None };
        if let Some(file) = file.as_mut().filter(|_| !batch.has_seed) {
            batch.conditions.seed = file.seed()?.unwrap_or(batch.conditions.seed);
        }
        let battles = self.battles.or(batch.battles).unwrap_or(USUAL_BATTLES);
        let tournament = Tournament::new(batch.conditions, batch.bots, batch.against, battles)?;
        let file = if file.is_some() { file } else { open()? };
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let watched = progress::watched(self.batch.jobs.count(), |runner| {
            tournament.run(shard, file, runner)
        })?;

        let report = &watched.result;
        if let Some(path) = self.out.as_ref().filter(|_| report.from_files > 0) {
            let (count, path) = (report.from_files, path.display());
            output::note(format_args!("resumed: {path} already held {count} of the battles"));
        }
        self.exports.present(report, global)?;
        let advice = if self.out.is_some() { "; the same command goes on from here" } else { "" };
        watched.exit_if_interrupted(advice);
        Ok(())
    }
}
