//! What a bot's shots say about its gun.

use std::fmt;

use tankard_rules::{BattleInfo, TankId, hit_rate_interval};

use super::{Shot, ShotEnd};
use crate::side_names;

/// Standard errors in half of a 95% interval.
const Z: f64 = 1.96;
const BAND_STARTS: [f64; 5] = [0.0, 150.0, 300.0, 450.0, 600.0];
/// Fewer shots than this support no finding.
const ENOUGH_SHOTS: usize = 20;
/// A bias below this many degrees is a quarter of a tank's half-width at 500 units: not worth a word.
const NEGLIGIBLE: f64 = 0.5;

/// The shots of one bot on one side.
#[derive(Clone, Debug, PartialEq)]
pub struct GunSummary {
    /// The side's name, or the bot's within a mixed team.
    pub name: String,
    /// The tanks that run it.
    pub tanks: Vec<TankId>,
    /// All its shots.
    pub overall: Band,
    /// Its shots by distance, nearest first.
    pub bands: Vec<Band>,
    /// How far ahead of moving targets it shoots, in degrees. See [`Shot::excess_lead`].
    pub excess_lead: Option<Lead>,
    /// What that comes to.
    pub finding: Finding,
}

/// The shots fired from within a range of distances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    /// The least distance.
    pub from: f64,
    /// Where the next band starts; infinite for the last.
    pub to: f64,
    /// How many were fired.
    pub shots: usize,
    /// How many hit an enemy.
    pub hits: usize,
}

impl Band {
    fn of(shots: &[&Shot], from: f64, to: f64) -> Self {
        let within = shots.iter().filter(|shot| (from..to).contains(&shot.distance));
        let hits = within.clone().filter(|shot| shot.end == ShotEnd::Hit).count();
        Self { from, to, shots: within.count(), hits }
    }

    /// Hits for each shot, if any were fired.
    pub fn hit_rate(self) -> Option<f64> {
        (self.shots > 0).then(|| self.hits as f64 / self.shots as f64)
    }

    /// The 95% interval of the hit rate.
    pub fn interval(self) -> Option<[f64; 2]> {
        Some(hit_rate_interval(self.hit_rate()?, self.shots))
    }
}

/// How far ahead of its targets a gun shoots, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// The mean.
    pub mean: f64,
    /// Half the width of its 95% interval, taking the shots as independent.
    pub margin: f64,
    /// The standard deviation of one shot.
    pub spread: f64,
    /// How many shots it rests on.
    pub shots: usize,
}

impl Lead {
    fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let spread = (squares / (count - 1.0)).sqrt();
        let estimate =
            Self { mean, margin: Z * spread / count.sqrt(), spread, shots: values.len() };
        (values.len() >= ENOUGH_SHOTS).then_some(estimate)
    }
}

/// A plain verdict on a gun's lead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// It never fired.
    Silent,
    /// Too few of its shots were at a moving target within reach.
    TooFewShots,
    /// Its shots fall behind the target.
    TooLittle(Lead),
    /// Its shots fall ahead of the target.
    TooMuch(Lead),
    /// Its shots fall to both sides alike.
    Unbiased(Lead),
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fault, Lead { mean, margin, spread, .. }) = match *self {
            Self::Silent => return f.write_str("fired no shots"),
            Self::TooFewShots => {
                return f.write_str("fired too few shots at a moving target to judge its lead");
            }
            Self::TooLittle(lead) => (Some("little"), lead),
            Self::TooMuch(lead) => (Some("much"), lead),
            Self::Unbiased(lead) => (None, lead),
        };
        match fault {
            Some(fault) => {
                let size = mean.abs();
                write!(f, "leads too {fault} by {size:.1} degrees on average (±{margin:.1})")?;
            }
            None => write!(f, "shows no bias in its lead ({mean:+.1} ±{margin:.1} degrees)")?,
        }
        write!(f, ", and its shots scatter by {spread:.1} degrees")
    }
}

/// One summary for each bot of each side, in the order given.
pub fn summarise(info: &BattleInfo, shots: &[Shot]) -> Vec<GunSummary> {
    let mut by_tank = vec![Vec::new(); info.tanks.len()];
    for shot in shots {
        by_tank[shot.shooter.index()].push(shot);
    }
    let mut bots: Vec<Vec<TankId>> = Vec::new();
    for (id, tank) in (0..).map(TankId).zip(&info.tanks) {
        let same_bot = |tanks: &&mut Vec<TankId>| {
            let first = &info.tanks[tanks[0].index()];
            (first.side, &first.name, &first.params) == (tank.side, &tank.name, &tank.params)
        };
        match bots.iter_mut().find(same_bot) {
            Some(tanks) => tanks.push(id),
            None => bots.push(vec![id]),
        }
    }
    let sides = side_names(info);
    let summary = |tanks: Vec<TankId>| {
        let first = &info.tanks[tanks[0].index()];
        let side = &sides[first.side.index()];
        let whole_side =
            info.tanks.iter().filter(|tank| tank.side == first.side).count() == tanks.len();
        let name = if whole_side { side.clone() } else { format!("{} of {side}", first.name) };
        let shots: Vec<_> = tanks.iter().flat_map(|tank| &by_tank[tank.index()]).copied().collect();
        GunSummary::of(name, tanks, &shots)
    };
    bots.into_iter().map(summary).collect()
}

impl GunSummary {
    fn of(name: String, tanks: Vec<TankId>, shots: &[&Shot]) -> Self {
        let ends = BAND_STARTS.into_iter().skip(1).chain([f64::INFINITY]);
        let bands = BAND_STARTS.into_iter().zip(ends).map(|(from, to)| Band::of(shots, from, to));
        let leads: Vec<_> =
            shots.iter().filter_map(|shot| Some(shot.excess_lead()?.to_degrees())).collect();
        let excess_lead = Lead::of(&leads);
        let finding = match excess_lead {
            None if shots.is_empty() => Finding::Silent,
            None => Finding::TooFewShots,
            Some(lead) if lead.mean.abs() <= lead.margin.max(NEGLIGIBLE) => Finding::Unbiased(lead),
            Some(lead) if lead.mean < 0.0 => Finding::TooLittle(lead),
            Some(lead) => Finding::TooMuch(lead),
        };
        let overall = Band::of(shots, 0.0, f64::INFINITY);
        Self { name, tanks, overall, bands: bands.collect(), excess_lead, finding }
    }
}
