use tankard_geometry::Angle;

use super::{Guidance, Reading};

/// Inputs that change sign in a mirror.
const SIDED: usize = 4;
/// Inputs that do not, the last of which is always 1.
const EVEN: usize = 3;

/// A neural network with one hidden layer. It answers a mirrored flight with mirrored steering
/// whatever its weights are, so it cannot favour a side.
///
/// Its text form, the model file, comes from `to_string` and is read by [`Self::read`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    /// For each input in turn, its weight in each hidden unit; then each unit's in the output.
    pub(super) rows: [[f64; Self::UNITS]; SIDED + EVEN + 1],
}

impl Network {
    pub(super) const UNITS: usize = 6;
    /// How many weights it has.
    pub const WEIGHTS: usize = Self::UNITS * (SIDED + EVEN + 1);

    /// The network with these weights, if there are [`Self::WEIGHTS`] and all are finite.
    pub fn new(weights: &[f64]) -> Option<Self> {
        let (rows, rest) = weights.as_chunks();
        let sound = rest.is_empty() && weights.iter().all(|weight| weight.is_finite());
        Some(Self { rows: rows.try_into().ok().filter(|_| sound)? })
    }

    /// Its weights, in the order that [`Self::new`] takes.
    pub fn weights(&self) -> &[f64] {
        self.rows.as_flattened()
    }

    /// Each unit answers the flight and its mirror image, and gives the difference.
    #[inline]
    fn answer(&self, sided: [f64; SIDED], even: [f64; EVEN]) -> f64 {
        let sum = |rows: &[[f64; Self::UNITS]], inputs: &[f64]| {
            rows.iter().zip(inputs).fold([0.0; Self::UNITS], |sums, (row, input)| {
                std::array::from_fn(|unit| sums[unit] + row[unit] * input)
            })
        };
        let (sided, even) = (sum(&self.rows, &sided), sum(&self.rows[SIDED..], &even));
        let squash = |sum: f64| sum / (1.0 + sum.abs());
        let unit =
            |unit: usize| squash(even[unit] + sided[unit]) - squash(even[unit] - sided[unit]);
        self.rows[SIDED + EVEN].iter().enumerate().map(|(place, weight)| weight * unit(place)).sum()
    }
}

/// Steering by a [`Network`]. Its inputs are the reading, and what follows from the earlier
/// readings and its own turns.
#[derive(Clone, Debug)]
pub struct Neural {
    network: Network,
    turn_rate: Angle,
    last: Option<Reading>,
    /// How far the missile has turned since its launch, in radians.
    turned: f64,
    /// How far the line of sight has, smoothed a little and a lot.
    sight: [f64; 2],
}

impl Neural {
    /// For a missile that turns at most `turn_rate` in a tick.
    pub fn new(network: &Network, turn_rate: Angle) -> Self {
        Self { network: network.clone(), turn_rate, last: None, turned: 0.0, sight: [0.0; 2] }
    }
}

impl Guidance for Neural {
    #[inline]
    fn steer(&mut self, reading: Option<Reading>) -> Angle {
        let Some(now) = reading.or(self.last) else { return Angle::ZERO };
        let closing = now.strength - self.last.replace(now).unwrap_or(now).strength;
        let bearing = now.bearing.to_radians();
        let [quick, slow] = &mut self.sight;
        let swing = self.turned + bearing - *quick;
        *quick += 0.3 * swing;
        *slow += 0.1 * (*quick - *slow);

        // The factors bring each input to about 1. Saved models depend on them.
        let sided = [2.0 * bearing, 10.0 * swing, 20.0 * (*quick - *slow), 4.0 * *quick];
        let even = [4.0 * now.strength - 3.0, 100.0 * closing, 1.0];
        let turn = self.turn_rate * self.network.answer(sided, even).clamp(-1.0, 1.0);
        self.turned += turn.to_radians();
        turn
    }
}
