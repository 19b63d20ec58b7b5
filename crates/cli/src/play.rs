//! The options of every command that plays battles.

use std::num::NonZeroUsize;

use anyhow::ensure;
use clap::value_parser;
use tankard_engine::{Battle, Side, Venue, fresh_seed};
use tankard_rules::Arena;

use crate::Global;

#[derive(Clone, clap::Args)]
pub(crate) struct PlayArgs {
    /// A built-in arena (see `tankard arenas`) or a TOML file
    #[arg(long, default_value = "classic")]
    pub(crate) arena: String,
    /// Rounds in a battle
    #[arg(long, value_name = "N", default_value_t = Battle::DEFAULT_ROUNDS, value_parser = value_parser!(u32).range(1..=i64::from(Battle::MAX_ROUNDS)))]
    pub(crate) rounds: u32,
    /// The number that decides everything [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Make each side a team of this many tanks, by repeating its bots
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Arena::MAX_TANKS as i64))]
    pub(crate) team_size: Option<u32>,
}

impl PlayArgs {
    pub(crate) fn venue(&self) -> anyhow::Result<Venue> {
        Ok(tankard_roster::arena(&self.arena)?)
    }

    pub(crate) fn seed_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    /// The side that a `BOT` argument names, at the team size that was asked for.
    pub(crate) fn side(&self, global: &Global, text: &str) -> anyhow::Result<Side> {
        self.filled(global.roster.side(text)?)
    }

    pub(crate) fn filled(&self, side: Side) -> anyhow::Result<Side> {
        let Some(size) = self.team_size else { return Ok(side) };
        let (name, count) = (&side.name, side.members.len());
        ensure!(
            count <= size as usize,
            "team `{name}` has {count} bots, more than --team-size {size}"
        );
        Ok(side.filled_to(size as usize))
    }
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Jobs {
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=4096))]
    jobs: Option<u16>,
}

impl Jobs {
    pub(crate) fn count(self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.jobs?.into())
    }
}
