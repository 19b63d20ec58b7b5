//! Commands that read replays.

mod render;
mod shot_files;
mod shots;
#[cfg_attr(not(feature = "viewer"), path = "no_window.rs")]
pub(crate) mod window;

use std::path::PathBuf;

use anyhow::Context;
use tankard_replay::Replay;

use crate::{Global, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Open a replay in a window. Press H there for the keys
    Watch(WatchArgs),
    /// Draw a tick of a replay as a PNG, or a range of ticks as a GIF. Needs no display
    Render(render::Args),
    /// Explain each gun in a replay: hit rates, and where it aimed against where the target went
    Shots(shots::Args),
}

impl Command {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        match self {
            Self::Watch(args) => window::watch(&args, global),
            Self::Render(args) => args.run(global),
            Self::Shots(args) => args.run(global),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct WatchArgs {
    #[command(flatten)]
    file: ReplayFile,
    /// The round to start in, from 1
    #[arg(long, value_name = "R", default_value_t = 1)]
    round: u32,
    /// The tick to start at, from 0
    #[arg(long, value_name = "T", default_value_t = 0)]
    tick: u32,
    /// Start paused
    #[arg(long)]
    paused: bool,
}

#[derive(clap::Args)]
struct ReplayFile {
    /// A replay, saved by `tankard battle --record FILE`
    #[arg(value_name = "FILE")]
    path: PathBuf,
}

impl ReplayFile {
    fn open(&self) -> anyhow::Result<Replay> {
        let replay = Replay::open(&self.path).with_context(|| self.name())?;
        if replay.is_cut_short() {
            let (name, whole, planned) = (self.name(), replay.rounds(), replay.info().rounds);
            output::note(format_args!(
                "warning: {name} is cut short; it opens up to its last whole round, {whole} of {planned}"
            ));
        }
        Ok(replay)
    }

    fn name(&self) -> String {
        self.path.display().to_string()
    }
}
