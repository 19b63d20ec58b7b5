//! Whole scenes, timed by the CPU clock.

mod battles;
mod build;
mod command;
mod intercepts;
mod interfaces;
mod robocode;
mod scaling;
mod stopwatch;
mod tools;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use self::command::Tankard;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to time [default: everything]
    groups: Vec<Group>,
    /// Leave Robocode out even if it is installed
    #[arg(long)]
    alone: bool,
    /// Time this build of the command, such as one with the sandbox [default: a release build]
    #[arg(long, value_name = "PROGRAM")]
    tankard: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    /// Duels and a melee, beside Robocode
    Battles,
    /// Battles through the library, the command, loaded crates and the sandbox
    Interfaces,
    /// Recording, seeking, `shots` and `render`
    Replays,
    /// `tournament`, `report`, `tune` and `train`
    Lab,
    /// A clean release build
    Build,
    // These come last since they make this process large, and a command's peak memory is never
    // reported as less than that of the process that starts it.
    /// Many tanks, and many obstacles
    Scaling,
    /// The intercept solvers
    Intercepts,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let tankard = || Tankard::new(self.tankard.as_deref());
        for group in Group::value_variants() {
            if self.groups.is_empty() || self.groups.contains(group) {
                match group {
                    Group::Battles => battles::run(!self.alone)?,
                    Group::Interfaces => interfaces::run(&tankard()?)?,
                    Group::Replays => tools::replays(&tankard()?)?,
                    Group::Lab => tools::lab(&tankard()?)?,
                    Group::Build => build::run()?,
                    Group::Scaling => scaling::run()?,
                    Group::Intercepts => intercepts::run()?,
                }
                println!();
            }
        }
        Ok(())
    }
}
