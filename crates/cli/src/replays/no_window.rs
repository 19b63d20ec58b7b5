//! What stands in for the window in a build without the `viewer` feature.

use anyhow::bail;
use tankard_engine::Battle;
use tankard_rules::{Frame, Outcome};

use super::WatchArgs;
use crate::Global;

const MISSING: &str = "this Tankard was built without the `viewer` feature, so it has no window";

pub(super) fn watch(args: &WatchArgs, _: &Global) -> anyhow::Result<()> {
    let (name, WatchArgs { round, tick, paused: _, .. }) = (args.file.name(), args);
    bail!(
        "{MISSING}; `tankard render {name} --round {round} --tick {tick} --out battle.gif` needs no display"
    )
}

pub(crate) enum LiveWindow {}

impl LiveWindow {
    pub(crate) fn new(_: &Global) -> anyhow::Result<Self> {
        bail!(
            "{MISSING}; use `--record FILE` instead of --watch, then `tankard render`, which needs no display"
        )
    }

    pub(crate) fn show(
        self,
        _: &Battle,
        _: impl FnMut(&Frame) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<Outcome>> {
        match self {}
    }
}
