//! The `battle` command.

use tankard_engine::{Battle, Detail};

use crate::play::PlayArgs;
use crate::{Global, output, scores};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A built-in name (see `tankard bots`), a crate folder or a .wasm file. Add parameters as in
    /// `gunner:lead=0.9,power=2` or `./my-bot@best.toml`. `a+b` is one team.
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<String>,
    #[command(flatten)]
    play: PlayArgs,
    /// Print the bots' logs on stderr, with round and tick
    #[arg(long)]
    logs: bool,
}

impl Args {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        let venue = self.play.venue()?;
        let sides = self.bots.iter().map(|bot| self.play.side(global, bot));
        let battle = Battle::new(venue, sides.collect::<anyhow::Result<Vec<_>>>()?)?;
        let battle = battle.rounds(self.play.rounds).seed(self.play.seed_or_fresh());

        let mut run = battle.start(Detail { logs: self.logs, drawings: false });
        let info = run.info();
        while self.logs
            && let Some(frame) = run.next_frame()
        {
            for (tank, line) in &frame.logs {
                let (name, round, tick) = (&info.tanks[tank.index()].name, frame.round, frame.tick);
                output::note(format_args!("[{name} #{tank}, round {round}, tick {tick}] {line}"));
            }
        }
        scores::report(&info, &run.finish(), global)
    }
}
