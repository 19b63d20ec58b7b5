use statrs::distribution::{ContinuousCDF, StudentsT};
use tankard_geometry::math::pow;

use super::{Estimate, RISK};

/// Values are kept in millionths.
const GRAIN: f64 = 1e6;
/// Larger values count as this. Sums of cubes hold a hundred million battles at up to 1,000 each.
const LARGEST: f64 = 1e6;

/// The sums that a mean and its interval come from.
///
/// They are whole numbers, so the same values give the same bits in any order: that is why merged
/// shards equal a whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moments {
    count: u64,
    sums: [i128; 3],
}

impl Moments {
    /// Takes in one battle's value.
    pub fn add(&mut self, value: f64) {
        let value = i128::from((value.clamp(-LARGEST, LARGEST) * GRAIN).round() as i64);
        let powers = [value, value * value, value * value * value];
        for (sum, power) in self.sums.iter_mut().zip(powers) {
            *sum = sum.saturating_add(power);
        }
        self.count += 1;
    }

    /// How many values it has.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their mean, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.sums[0] as f64 / self.count.max(1) as f64 / GRAIN
    }

    /// The mean of the strata's means, for values from 0 to `most`.
    ///
    /// The interval is Welch's, widened on the side of a long tail. If no value ever differed, it
    /// allows for the rare battle that this many could have missed.
    pub fn estimate(strata: &[Self], most: f64) -> Estimate {
        let estimate = Self::unbounded(strata);
        let value = estimate.value;
        if estimate.interval != [value; 2] {
            return estimate.within(0.0, most.max(value));
        }
        let unseen =
            1.0 - pow(RISK / 2.0, 1.0 / strata.iter().map(Self::count).sum::<u64>() as f64);
        Estimate {
            value,
            interval: [value * (1.0 - unseen), value + (most - value).max(0.0) * unseen],
        }
    }

    /// Welch's interval alone. It has no ends if a stratum has just one value.
    pub(crate) fn unbounded(strata: &[Self]) -> Estimate {
        let strata = || strata.iter().filter(|stratum| stratum.count > 0);
        let weight = 1.0 / strata().count().max(1) as f64;
        let value = strata().map(Self::mean).fold(0.0, |sum, mean| sum + mean) * weight;
        if strata().map(Self::count).min().unwrap_or(0) < 2 {
            return Estimate { value, interval: [f64::NEG_INFINITY, f64::INFINITY] };
        }
        let (mut variance, mut third, mut roughness) = (0.0, 0.0, 0.0);
        for stratum in strata() {
            let (count, (own_variance, own_third)) = (stratum.count as f64, stratum.central());
            let part = weight / count;
            let added = own_variance * weight * part;
            variance += added;
            third += own_third * weight * part * part;
            roughness += added * added / (count - 1.0);
        }
        let Ok(student) = StudentsT::new(0.0, 1.0, variance * variance / roughness) else {
            return Estimate { value, interval: [value; 2] };
        };
        let t = student.inverse_cdf(1.0 - RISK / 2.0);
        // The first Cornish-Fisher term of the studentised mean.
        let tail = third / variance * (2.0 * t * t + 1.0) / 6.0;
        let half = t * variance.sqrt();
        Estimate { value, interval: [value - half + tail.min(0.0), value + half + tail.max(0.0)] }
    }

    /// The sample variance and the third central moment.
    fn central(&self) -> (f64, f64) {
        // Moving the origin next to the mean, in whole numbers, leaves nothing to cancel.
        let (count, [first, second, third]) = (i128::from(self.count), self.sums);
        let origin = first / count;
        let rest = first - count * origin;
        let squares = second - origin * (first + rest);
        let cubes = third
            .wrapping_sub((3 * origin).wrapping_mul(second))
            .wrapping_add((origin * origin).wrapping_mul(2 * first + rest));
        let count = count as f64;
        let squares = (squares as f64 - (rest * rest) as f64 / count).max(0.0);
        (squares / (count - 1.0) / (GRAIN * GRAIN), cubes as f64 / count / (GRAIN * GRAIN * GRAIN))
    }
}

impl FromIterator<f64> for Moments {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut moments = Self::default();
        values.into_iter().for_each(|value| moments.add(value));
        moments
    }
}
