//! The `battle` command.

use std::path::PathBuf;

use anyhow::Context;
use tankard_engine::{Battle, Detail};
use tankard_replay::Recorder;
use tankard_rules::{BattleInfo, Frame};

use crate::play::PlayArgs;
use crate::replays::window::LiveWindow;
use crate::{Global, output, scores};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A built-in name (see `tankard bots`), a crate folder or a .wasm file. Add parameters as in
    /// `gunner:lead=0.9,power=2` or `./my-bot@best.toml`. `a+b` is one team.
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<String>,
    #[command(flatten)]
    play: PlayArgs,
    /// Save a replay, for `watch`, `render` and `shots`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Leave the bots' drawings out of the replay, which makes it much smaller
    #[arg(long, requires = "record")]
    no_drawings: bool,
    /// Show the battle in a window. A BOT called `human` is then driven by keyboard and mouse
    #[arg(long)]
    watch: bool,
    /// Print the bots' logs on stderr, with round and tick
    #[arg(long)]
    logs: bool,
}

impl Args {
    pub(crate) fn run(self, global: &Global) -> anyhow::Result<()> {
        let window = self.watch.then(|| LiveWindow::new(global)).transpose()?;
        let venue = self.play.venue()?;
        let sides = self.bots.iter().map(|bot| self.play.side(global, bot));
        let battle = Battle::new(venue, sides.collect::<anyhow::Result<Vec<_>>>()?)?;
        let battle = battle.rounds(self.play.rounds).seed(self.play.seed_or_fresh());

        let recording = self.record.is_some();
        let detail =
            Detail { logs: self.logs || recording, drawings: recording && !self.no_drawings };
        let mut run = battle.start(detail);
        let info = run.info();
        let recorder = self.record.as_ref().map(|path| Recorder::create(path, &info));
        let mut recorder = recorder.transpose().with_context(|| self.cannot_record())?;

        let mut take = |frame: &Frame| self.take(frame, &info, &mut recorder);
        let played = window.map(|window| window.show(&battle, &mut take)).transpose()?;
        // Without a human the scores are those of the whole battle as given, whatever was watched.
        let outcome = match played.flatten() {
            Some(outcome) => outcome,
            None => {
                while detail.logs
                    && let Some(frame) = run.next_frame()
                {
                    take(frame)?;
                }
                run.finish()
            }
        };
        match recorder {
            Some(_) if outcome.rounds == 0 => {
                output::note("warning: no round was finished, so no replay was saved")
            }
            Some(recorder) => recorder.finish(&outcome).with_context(|| self.cannot_record())?,
            None => {}
        }
        scores::report(&info, &outcome, global)
    }

    /// Records a frame and prints its logs, if those were asked for.
    fn take(
        &self,
        frame: &Frame,
        info: &BattleInfo,
        recorder: &mut Option<Recorder>,
    ) -> anyhow::Result<()> {
        for (tank, line) in frame.logs.iter().filter(|_| self.logs) {
            let (name, round, tick) = (&info.tanks[tank.index()].name, frame.round, frame.tick);
            output::note(format_args!("[{name} #{tank}, round {round}, tick {tick}] {line}"));
        }
        let Some(recorder) = recorder else { return Ok(()) };
        recorder.push(frame).with_context(|| self.cannot_record())
    }

    fn cannot_record(&self) -> String {
        format!("cannot record to {}", self.record.clone().unwrap_or_default().display())
    }
}
