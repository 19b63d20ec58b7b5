//! Whole scenes, timed by the CPU clock.

mod battles;
mod intercepts;
mod robocode;
mod scaling;
mod stopwatch;

use anyhow::Result;
use clap::ValueEnum;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to time [default: everything]
    groups: Vec<Group>,
    /// Leave Robocode out even if it is installed
    #[arg(long)]
    alone: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    /// Duels and a melee, beside Robocode
    Battles,
    /// Many tanks, and many obstacles
    Scaling,
    /// The intercept solvers
    Intercepts,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        for group in Group::value_variants() {
            if self.groups.is_empty() || self.groups.contains(group) {
                match group {
                    Group::Battles => battles::run(!self.alone)?,
                    Group::Scaling => scaling::run()?,
                    Group::Intercepts => intercepts::run()?,
                }
                println!();
            }
        }
        Ok(())
    }
}
