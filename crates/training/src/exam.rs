//! A network and the other laws on the same launches.

use rayon::prelude::*;
use serde::Serialize;
use tankard_rules::defence::DefenceRules;
use tankard_rules::hit_rate_interval;
use tankard_targeting::guidance::{Guidance, Network, Neural, Proportional, Pursuit, Unguided};

use crate::{Launch, Sortie};

/// How each law did on the same launches.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exam {
    /// How many launches count.
    pub launches: usize,
    /// How many more were drawn, and left out because perfect knowledge missed them.
    pub left_out: u64,
    /// The network.
    pub network: Marks,
    /// No steering.
    pub none: Marks,
    /// Pure pursuit.
    pub pursuit: Marks,
    /// Proportional navigation.
    pub proportional: Marks,
}

/// How one law did. Rates go from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Marks {
    /// Hits for each launch.
    pub hit_rate: f64,
    /// The 95% interval of that.
    pub interval: [f64; 2],
    /// The hit rate on threats that cross to the left.
    pub left: f64,
    /// On those that cross to the right.
    pub right: f64,
    /// On those in the upper half of the field.
    pub high: f64,
    /// On those in the lower half.
    pub low: f64,
    /// The mean length of its hits, in ticks.
    pub flight_ticks: Option<f64>,
    /// Its flight time over pure pursuit's, on the launches that both hit.
    pub flight_over_pursuit: Option<f64>,
}

impl Exam {
    /// The usual number of launches.
    pub const LAUNCHES: usize = 10_000;

    /// Flies every law on every launch.
    pub fn of(network: &Network, launches: &[Launch], rules: &DefenceRules) -> Self {
        let rate = rules.interceptor.turn_rate;
        let pursuit = hits(Pursuit::new(rate), launches, rules);
        let marks = |hits: &[Option<u32>]| Marks::of(hits, &pursuit, launches);
        Self {
            launches: launches.len(),
            left_out: launches.iter().map(|launch| u64::from(launch.passed_over)).sum(),
            network: marks(&hits(Neural::new(network, rate), launches, rules)),
            none: marks(&hits(Unguided, launches, rules)),
            pursuit: marks(&pursuit),
            proportional: marks(&hits(
                Proportional::new(rate, Proportional::GAIN),
                launches,
                rules,
            )),
        }
    }
}

/// For each launch, the ticks to its hit.
fn hits(
    law: impl Guidance + Clone + Sync,
    launches: &[Launch],
    rules: &DefenceRules,
) -> Vec<Option<u32>> {
    let sorties = launches.par_iter().map(|launch| Sortie::flown(launch, rules, law.clone()));
    sorties.map(|sortie| sortie.has_hit().then_some(sortie.flight.age)).collect()
}

impl Marks {
    fn of(hits: &[Option<u32>], pursuit: &[Option<u32>], launches: &[Launch]) -> Self {
        let rate = |counts: fn(&Launch) -> bool| {
            let counted = hits.iter().zip(launches).filter(|(_, launch)| counts(launch));
            ratio(counted.map(|(hit, _)| (hit.is_some().into(), 1))).unwrap_or(0.0)
        };
        let hit_rate = rate(|_| true);
        Self {
            hit_rate,
            interval: hit_rate_interval(hit_rate, launches.len()),
            left: rate(|launch| launch.left),
            right: rate(|launch| !launch.left),
            high: rate(|launch| launch.high),
            low: rate(|launch| !launch.high),
            flight_ticks: ratio(hits.iter().flatten().map(|&ticks| (ticks, 1))),
            flight_over_pursuit: ratio(hits.iter().zip(pursuit).filter_map(|(a, &b)| a.zip(b))),
        }
    }
}

/// The sum of the first of each pair over the sum of the second.
fn ratio(pairs: impl Iterator<Item = (u32, u32)>) -> Option<f64> {
    let add = |(above, below), (a, b)| (above + f64::from(a), below + f64::from(b));
    let (above, below) = pairs.fold((0.0, 0.0), add);
    (below > 0.0).then(|| above / below)
}
