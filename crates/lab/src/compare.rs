//! Is one bot better than another?

use std::ops::ControlFlow;

use serde::Serialize;
use tankard_engine::Side;

use crate::conditions::Stream;
use crate::gauntlet::Gauntlet;
use crate::stats::{Moments, Sequence};
use crate::{Conditions, Error, Estimate, Health, Measure, Progress, Runner};

/// How to compare two bots: both play the same opponents, seeds and seats until the answer is sure.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// What the battles have in common.
    pub conditions: Conditions,
    /// Whom both bots play. Each opponent counts alike.
    pub opponents: Vec<Side>,
    /// What to go by.
    pub measure: Measure,
    /// A difference smaller than this is not worth finding.
    pub margin: f64,
    /// It plays this many battles, those of both bots together, before it first looks.
    pub min_battles: u64,
    /// It gives up at this many.
    pub max_battles: u64,
}

/// What a comparison says of the first bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Verdict {
    Better,
    Worse,
    NoDifference,
}

/// Why a comparison ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The interval left out 0, or lay within the margin.
    Sure,
    /// The bots played every battle alike, tick for tick.
    Identical,
    /// It reached the most battles allowed.
    RanOut,
    /// The runner was stopped.
    Interrupted,
}

/// What a comparison found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Compared {
    /// What it says of the first bot.
    pub verdict: Verdict,
    /// Why it ended.
    pub ending: Ending,
    /// The first bot's measure less the second's, as a mean over opponents.
    pub difference: f64,
    /// The 95% interval of the difference, which allows for stopping early.
    pub interval: [f64; 2],
    /// The battles of both bots together.
    pub battles: u64,
    /// A row for each opponent, or each melee group.
    pub opponents: Vec<OpponentRow>,
    /// Faults and sandbox usage.
    pub health: Health,
}

/// A comparison against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OpponentRow {
    /// The opponent, or all of a melee group.
    pub name: String,
    /// The first bot's mean.
    pub first: f64,
    /// The second bot's mean.
    pub second: f64,
    /// The first less the second.
    pub difference: f64,
    /// The ordinary 95% interval of that. It describes, and has no part in the verdict.
    pub interval: [f64; 2],
}

impl Compared {
    /// The opponents against which the difference clearly goes the other way from the verdict.
    pub fn exceptions(&self) -> impl Iterator<Item = &OpponentRow> {
        self.opponents.iter().filter(|row| match self.verdict {
            Verdict::Better => row.interval[1] < 0.0,
            Verdict::Worse => row.interval[0] > 0.0,
            Verdict::NoDifference => false,
        })
    }
}

impl Verdict {
    /// The verdict that a difference is sure of, if any.
    pub fn of(difference: Estimate, margin: f64) -> Option<Self> {
        match difference.interval {
            [low, _] if low > 0.0 => Some(Self::Better),
            [_, high] if high < 0.0 => Some(Self::Worse),
            [low, high] if -margin <= low && high <= margin => Some(Self::NoDifference),
            _ => None,
        }
    }
}

impl Comparison {
    /// The usual margin: half a point.
    pub const MARGIN: f64 = 0.5;
    /// The usual least number of battles.
    pub const MIN_BATTLES: u64 = 100;
    /// The usual cap.
    pub const MAX_BATTLES: u64 = 20_000;

    /// A comparison with the usual settings.
    pub fn new(conditions: Conditions, opponents: Vec<Side>) -> Self {
        Self {
            measure: Measure::usual(&conditions),
            conditions,
            opponents,
            margin: Self::MARGIN,
            min_battles: Self::MIN_BATTLES,
            max_battles: Self::MAX_BATTLES,
        }
    }

    /// Plays until it is sure, or may play no more.
    pub fn run(&self, first: &Side, second: &Side, runner: &Runner) -> Result<Compared, Error> {
        let gauntlet = self.gauntlet(&[first, second])?;
        let least = self.block(&gauntlet);
        if self.max_battles < least {
            return Err(Error::TooFewBattles { given: self.max_battles, least });
        }
        let stage = ("comparing", self.max_battles);
        Ok(self.play(&gauntlet, [first, second], stage, Health::default(), runner))
    }

    pub(crate) fn gauntlet(&self, candidates: &[&Side]) -> Result<Gauntlet<'_>, Error> {
        if !(self.margin > 0.0 && self.margin.is_finite()) {
            return Err(Error::BadMargin(self.margin));
        }
        Gauntlet::new(&self.conditions, &self.opponents, self.measure, candidates)
    }

    /// The battles from one look to the next: both bots meet every opponent from every seat.
    pub(crate) fn block(&self, gauntlet: &Gauntlet) -> u64 {
        (2 * gauntlet.groups() * self.conditions.seatings()) as u64
    }

    pub(crate) fn play(
        &self,
        gauntlet: &Gauntlet,
        bots: [&Side; 2],
        (name, cap): (&'static str, u64),
        mut health: Health,
        runner: &Runner,
    ) -> Compared {
        let block = self.block(gauntlet);
        let cap = cap - cap % block;
        runner.tell(Progress::Stage { name, battles: cap });
        let fixtures = (0..cap / 2 / gauntlet.groups() as u64).flat_map(|lap| gauntlet.lap(lap));
        let battles = fixtures.flat_map(|fixture| {
            bots.map(|bot| (fixture, gauntlet.battle(bot, Stream::Comparison, fixture)))
        });

        let mut evidence = Evidence::new(gauntlet);
        let mut pairs = Vec::new();
        let mut unpaired = None;
        let ending = runner.play(battles, |fixture, battle, outcome| {
            health.note(battle, &outcome);
            let second = (gauntlet.mark(fixture, &outcome), outcome.hash);
            match unpaired.take() {
                None => unpaired = Some(second),
                Some(first) => pairs.push((fixture.group, [first.0, second.0], first == second)),
            }
            if 2 * (pairs.len() as u64) < block {
                return ControlFlow::Continue(());
            }
            pairs.drain(..).for_each(|(group, marks, alike)| evidence.add(group, marks, alike));
            let difference = evidence.difference();
            runner.tell(Progress::Difference(difference));
            if evidence.battles < self.min_battles.min(cap) {
                ControlFlow::Continue(())
            } else if evidence.identical && evidence.battles >= Self::MIN_BATTLES {
                ControlFlow::Break(Ending::Identical)
            } else if Verdict::of(difference, self.margin).is_some() {
                ControlFlow::Break(Ending::Sure)
            } else {
                ControlFlow::Continue(())
            }
        });
        let cut_short = if evidence.battles < cap { Ending::Interrupted } else { Ending::RanOut };
        let ending = ending.unwrap_or(cut_short);
        let difference =
            if ending == Ending::Identical { Estimate::default() } else { evidence.difference() };
        Compared {
            verdict: Verdict::of(difference, self.margin).unwrap_or(Verdict::NoDifference),
            ending,
            difference: difference.value,
            interval: difference.interval,
            battles: evidence.battles,
            opponents: evidence.rows(gauntlet.group_names()),
            health,
        }
    }
}

/// What the pairs of battles have shown so far.
struct Evidence {
    ceiling: f64,
    sequence: Sequence,
    /// For each group: the first bot, the second, and their difference.
    groups: Vec<[Moments; 3]>,
    identical: bool,
    battles: u64,
}

impl Evidence {
    fn new(gauntlet: &Gauntlet) -> Self {
        Self {
            ceiling: gauntlet.ceiling,
            sequence: Sequence::new(gauntlet.groups()),
            groups: vec![Default::default(); gauntlet.groups()],
            identical: true,
            battles: 0,
        }
    }

    fn add(&mut self, group: usize, [first, second]: [f64; 2], alike: bool) {
        self.sequence.add(group, (first - second) / self.ceiling);
        for (moments, value) in self.groups[group].iter_mut().zip([first, second, first - second]) {
            moments.add(value);
        }
        self.identical &= alike;
        self.battles += 2;
    }

    fn difference(&self) -> Estimate {
        let Estimate { value, interval } = self.sequence.estimate();
        Estimate { value: value * self.ceiling, interval: interval.map(|end| end * self.ceiling) }
    }

    fn rows(&self, names: Vec<String>) -> Vec<OpponentRow> {
        let row = |(name, [first, second, difference]): (String, &[Moments; 3])| {
            let Estimate { value, interval } =
                Moments::unbounded(&[*difference]).within(-self.ceiling, self.ceiling);
            OpponentRow {
                name,
                first: first.mean(),
                second: second.mean(),
                difference: value,
                interval,
            }
        };
        names.into_iter().zip(&self.groups).map(row).collect()
    }
}
