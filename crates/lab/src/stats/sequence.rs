use tankard_geometry::math::{exp, ln};

use super::{Estimate, RISK};

/// Stakes, and the part of the purse that each gets. High stakes suit steady differences, and low
/// ones suit noisy differences.
const BETS: [(f64, f64); 6] =
    [(0.97, 0.45), (0.6, 0.2), (0.33, 0.12), (0.17, 0.09), (0.08, 0.08), (0.03, 0.06)];

/// A confidence sequence for the mean of differences from −1 to 1: with a chance of 95%, *every*
/// interval that it ever gives holds the truth. So it may be looked at as often as one likes.
///
/// It assumes only that the differences are independent and bounded, so skew and rare disasters do
/// not fool it. With strata, its subject is the mean of their means whenever each has had as many
/// values as the others.
///
/// For a stake `s` and a forecast `c` made before a value `x` with true mean `m`, the factor
/// `(1 + s(x − c)) exp(s(c − m))` has an expectation of at most 1. By Ville's inequality a purse that
/// is multiplied by such factors ever reaches 40 with a chance of at most 2.5%. The interval holds
/// every mean for which neither the purse bet on "higher" nor that on "lower" is at 40.
#[derive(Clone, Debug)]
pub struct Sequence {
    /// The count and the sum of each stratum.
    strata: Vec<(f64, f64)>,
    /// What the errors of the forecasts have cost each bet, on "higher" and on "lower".
    costs: [[f64; BETS.len()]; 2],
}

impl Sequence {
    /// A sequence with no values yet.
    pub fn new(strata: usize) -> Self {
        Self { strata: vec![(0.0, 0.0); strata], costs: Default::default() }
    }

    /// Takes in one difference.
    pub fn add(&mut self, stratum: usize, difference: f64) {
        let difference = difference.clamp(-1.0, 1.0);
        let (count, sum) = &mut self.strata[stratum];
        let forecast = *sum / (*count + 1.0);
        (*count, *sum) = (*count + 1.0, *sum + difference);
        for (costs, sign) in self.costs.iter_mut().zip([1.0, -1.0]) {
            for (cost, (stake, _)) in costs.iter_mut().zip(BETS) {
                // Held down so that even a difference of −1 leaves something in the purse.
                let forecast = (sign * forecast).min(0.995 / stake - 1.0);
                let winnings = stake * (sign * difference - forecast);
                *cost += winnings - ln(1.0 + winnings);
            }
        }
    }

    /// The mean so far, and its interval.
    pub fn estimate(&self) -> Estimate {
        let (count, sum) = self.strata.iter().fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        let value = sum / f64::max(count, 1.0);
        let [below, above] = self.costs.map(|costs| lead_to_win(&costs) / count);
        Estimate { value, interval: [value - below, value + above] }.within(-1.0, 1.0)
    }
}

/// How far the sum must lie from its expectation for the purse to reach its goal.
fn lead_to_win(costs: &[f64; BETS.len()]) -> f64 {
    let goal = 2.0 / RISK;
    let bets = || BETS.iter().zip(costs);
    let alone = bets().map(|((stake, part), cost)| (ln(goal / part) + cost) / stake);
    let mut lead = alone.fold(f64::INFINITY, f64::min);
    // The purse is convex in the lead, so Newton's steps from above never go too far.
    for _ in 0..4 {
        let (purse, slope) = bets().fold((0.0, 0.0), |(purse, slope), ((stake, part), cost)| {
            let own = part * exp(stake * lead - cost);
            (purse + own, slope + stake * own)
        });
        lead -= (purse - goal) / slope;
    }
    lead
}
