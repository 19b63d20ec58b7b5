//! Finds good values for a bot's parameters, and checks them on battles that the search never saw.

mod climb;
mod plot;
mod race;
mod space;
mod sweep;

use std::ops::RangeInclusive;

use serde::Serialize;
pub use space::Axis;
use tankard_engine::{Entrant, Side};

use self::race::Track;
use self::space::Space;
use crate::{Compared, Comparison, Ending, Error, Estimate, Measure, Progress, Runner, Verdict};

/// A large gain is sure after fewer battles than this, but its size is not.
const CONFIRMATION_BATTLES: u64 = 300;

/// How to tune a bot.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// The opponents and the measure, and how the top is confirmed.
    pub comparison: Comparison,
    /// The parameters, each with a range if not all of its own is wanted. A name may end in
    /// `*`, and no names mean all.
    pub params: Vec<(String, Option<RangeInclusive<f64>>)>,
    /// The most battles, a third of which are kept for the confirmation. Without one, the search
    /// takes a number that suits the parameters, and the confirmation has the comparison's cap.
    pub budget: Option<u64>,
}

/// What a tuning found.
#[derive(Clone, Debug)]
pub struct Tuned {
    /// The bot to use: the top if it was [adopted](Self::adopted), or else the bot as it started.
    pub bot: Entrant,
    /// Whether the top was confirmed, or the runner was stopped before that could be decided.
    pub adopted: bool,
    /// The parameters that were tuned.
    pub axes: Vec<Axis>,
    /// The search's answer, as a place on each axis.
    pub top: Vec<f64>,
    /// The top against the starting values, on seeds of its own. Its health covers the search too.
    pub confirmation: Compared,
    /// The battles of the search and the confirmation together.
    pub battles: u64,
    /// What the search saw. Its best figures are flattered by having been picked.
    pub survey: Survey,
    /// What was measured.
    pub measure: Measure,
}

/// What a search saw.
#[derive(Clone, Debug, PartialEq)]
pub enum Survey {
    /// One or two parameters, tried over their whole range.
    Sweep {
        /// The evenly spaced places on each axis.
        grid: Vec<Vec<f64>>,
        /// Every point that was tried, in order: the grid, the start, and more near the top.
        samples: Vec<Sample>,
        /// For each axis, the stretch around the top that was not shown to be worse by the margin.
        flat_top: Vec<[f64; 2]>,
    },
    /// More parameters, followed uphill.
    Search(Vec<Generation>),
}

/// How one set of values did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sample {
    /// A place on each axis.
    pub point: Vec<f64>,
    /// The mean over opponents.
    pub overall: Estimate,
    /// Against each opponent.
    pub opponents: Vec<Estimate>,
    /// How many battles it played.
    pub battles: u64,
}

/// One step of a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Generation {
    /// The battles played so far.
    pub battles: u64,
    /// The mean measure of its candidates.
    pub mean: f64,
    /// How far they lie from their centre, as a part of each range.
    pub spread: f64,
}

struct Found {
    point: Vec<f64>,
    survey: Survey,
}

impl Tuning {
    /// A tuning of these parameters, or of all if none is named, with the usual budget.
    pub fn new(comparison: Comparison, params: &[&str]) -> Self {
        let params = params.iter().map(|&name| (name.to_owned(), None)).collect();
        Self { comparison, params, budget: None }
    }

    /// Tunes the first bot of the side that has the parameters, and its copies in the team.
    pub fn run(&self, side: &Side, runner: &Runner) -> Result<Tuned, Error> {
        let comparison = &self.comparison;
        let gauntlet = comparison.gauntlet(&[side])?;
        let space = Space::new(side, &self.params)?;
        let (size, groups) = (space.axes.len() as u64, gauntlet.groups() as u64);
        let sweeps = size <= 2;
        let least_laps = if sweeps { sweep::least_laps(&space.axes) } else { climb::LEAST_LAPS };
        let least = (least_laps as u64 * groups).max(2 * comparison.block(&gauntlet));
        let budget = match self.budget {
            Some(given) if given < 2 * least => {
                return Err(Error::TooFewBattles { given, least: 2 * least });
            }
            Some(given) => given - given / 3,
            None if size == 1 => 1200.max(200 * groups).max(least),
            None => (2000 + 1000 * size).max(800 * groups).max(least),
        };

        runner.tell(Progress::Stage { name: "searching", battles: budget });
        let health = Default::default();
        let mut track =
            Track { space: &space, gauntlet: &gauntlet, runner, budget, battles: 0, health };
        let found =
            if sweeps { sweep::run(&mut track, comparison.margin) } else { climb::run(&mut track) };

        let top = space.side_at(&found.point).unwrap_or_else(|| side.clone());
        let cap = self.budget.map_or(comparison.max_battles, |all| all - track.battles);
        let stage = ("confirming", cap.max(comparison.block(&gauntlet)));
        let mut check = comparison.clone();
        if found.point != space.start() {
            check.min_battles = check.min_battles.max(CONFIRMATION_BATTLES);
        }
        let confirmation = check.play(&gauntlet, [&top, side], stage, track.health, runner);
        let adopted = match confirmation.verdict {
            Verdict::NoDifference => confirmation.ending == Ending::Interrupted,
            verdict => verdict == Verdict::Better,
        };
        Ok(Tuned {
            bot: if adopted { &top } else { side }.members[space.member].clone(),
            battles: track.battles + confirmation.battles,
            adopted,
            confirmation,
            top: found.point,
            survey: found.survey,
            measure: comparison.measure,
            axes: space.axes,
        })
    }
}
