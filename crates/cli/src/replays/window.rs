//! The `watch` command, and the window of `battle --watch`.

use anyhow::{Context, anyhow, ensure};
use serde_json::json;
use tankard_engine::Battle;
use tankard_rules::{Frame, Outcome};
use tankard_viewer::watch::{Bookmark, Human, Live, Source, Watcher};
use tankard_viewer::window;

use super::WatchArgs;
use crate::{Global, output};

pub(super) fn watch(args: &WatchArgs, global: &Global) -> anyhow::Result<()> {
    let (source, name) = (Source::File(args.file.open()?.into()), args.file.name());
    let start = Bookmark { round: args.round, tick: args.tick, paused: args.paused };
    let watcher = Watcher::new(source, start).context(name.clone())?;
    let closed = window::show(&format!("Tankard: {name}"), watcher).map_err(|error| {
        anyhow!("{error}; `tankard render {name} --out battle.gif` draws a replay without one")
    })?;

    let (Bookmark { round, tick, paused }, selected) =
        (closed.screen.bookmark(), closed.screen.selected());
    closed.screen.finish().context(name)?;
    if !global.json {
        return output::print(format_args!("Closed at --round {round} --tick {tick}"));
    }
    output::print_json(&json!({
        "round": round, "tick": tick, "paused": paused, "selected": selected, "frames": closed.frames,
        "ms_per_frame": 1000.0 * closed.busy.as_secs_f64() / f64::from(closed.frames.max(1)),
    }))
}

/// The window of a live battle, not yet open.
pub(crate) struct LiveWindow {
    human: Human,
}

impl LiveWindow {
    /// Lets the roster find the `human` seat.
    pub(crate) fn new(global: &Global) -> anyhow::Result<Self> {
        let human = Human::default();
        global.roster.admit(human.entrant()?);
        Ok(Self { human })
    }

    /// Shows a battle until the window is closed. One with a human cannot be played again, so its
    /// frames go to `take` and its outcome is returned.
    pub(crate) fn show(
        self,
        battle: &Battle,
        mut take: impl FnMut(&Frame) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<Outcome>> {
        let members = battle.sides().iter().flat_map(|side| &side.members);
        let humans = members.filter(|member| member.source() == Human::NAME).count();
        ensure!(
            humans <= 1,
            "a battle has one `human` at most; give it teammates as in `human+gunner`"
        );
        let human = (humans == 1).then_some(self.human);
        let start = Bookmark { round: 1, tick: 0, paused: human.is_some() };

        let keeping = "cannot keep the battle in a temporary file";
        let live =
            Live::new(battle.clone(), human, tankard_roster::parameter_file).context(keeping)?;
        let watcher = Watcher::new(Source::Live(live.into()), start).context(keeping)?;
        let closed = window::show("Tankard", watcher).map_err(|error| {
            anyhow!("{error}; use `--record FILE` instead of --watch, then `tankard render FILE --out battle.gif`")
        })?;
        let (Source::Live(mut live), 1) = (closed.screen.finish().context(keeping)?, humans) else {
            return Ok(None);
        };

        let outcome = live.outcome();
        let replay = live.replay()?;
        for round in 1..=outcome.rounds {
            for tick in 0..=replay.last_tick(round)? {
                take(replay.frame(round, tick)?)?;
            }
        }
        Ok(Some(outcome))
    }
}
