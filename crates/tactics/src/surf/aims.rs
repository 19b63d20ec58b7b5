//! How the enemy aims, as far as its bullets have shown.

use tankard_bot::prelude::*;

use super::threat::{Hump, Threat};
use crate::tracker::Shot;
use crate::{Aim, Neighbours, Situation};

/// How far off a simple gun may be from its simulation.
const EXACT: Angle = Angle::radians(0.008);
/// How many bullets it remembers.
const MEMORY: usize = 1000;

/// The simple ways to aim: head-on, linear, circular, fixed to the body, roughly head-on, anywhere.
const SIMPLE: usize = 6;
/// The belief in each before any bullet is seen, in bullets. The last is for a learning gun.
const PRIOR: [f64; SIMPLE + 1] = [0.1, 0.1, 0.1, 0.1, 0.1, 0.02, 0.02];

/// Where each simple way to aim would have fired.
pub(super) type Guesses = [Hump; SIMPLE];

/// A mix of simple guns, which it simulates, and a memory of where bullets were in like situations.
///
/// Each bullet that hits this tank or one of its bullets is credited to whichever foresaw it.
pub(super) struct EnemyAims {
    /// The bullets credited to each simple way, and then to the memory.
    credit: [f64; SIMPLE + 1],
    /// The guess factor of each bullet seen, and how many were seen before it.
    memory: Neighbours<(f64, u32)>,
    seen: u32,
    /// The angle from the enemy's body to its gun, at the last bullet seen.
    mounting: Angle,
    neighbours: usize,
    blur: f64,
    half_life: f64,
    keep: f64,
}

impl EnemyAims {
    pub(super) fn new(setup: &mut Setup) -> Self {
        let weights = Situation::weights(setup, "surf", [3.0, 4.0, 1.0, 2.0, 3.0, 1.0, 1.0, 1.0]);
        Self {
            credit: [0.0; SIMPLE + 1],
            memory: Neighbours::new(weights, MEMORY),
            seen: 0,
            mounting: Angle::ZERO,
            neighbours: setup.whole("surf_neighbours", 12, 1..=40) as usize,
            blur: setup.param("surf_blur", 0.12, 0.02..=0.4),
            half_life: setup.param("surf_memory", 40.0, 1.0..=200.0),
            keep: 0.97,
        }
    }

    /// Where the bullet of `shot` is likely to be.
    pub(super) fn assess(&mut self, shot: Shot) -> Threat {
        let mut threat = Threat::new(shot, self.guesses(&shot));
        let [simple @ .., learning] = self.beliefs();
        for (hump, belief) in threat.guesses.into_iter().zip(simple) {
            threat.add(hump, belief);
        }
        for (hump, share) in self.recall(&shot) {
            threat.add(hump, learning * share);
        }
        threat
    }

    /// Learns that the bullet of `threat` flew along `heading`.
    pub(super) fn learn(&mut self, Threat { shot, guesses, .. }: &Threat, heading: Heading) {
        let offset = heading - shot.wave.direct;
        let recalled =
            self.recall(shot).into_iter().map(|(hump, share)| share * hump.density(offset));
        let fits = guesses.iter().map(|hump| hump.density(offset)).chain([recalled.sum()]);
        let mut claims = self.beliefs();
        claims.iter_mut().zip(fits).for_each(|(claim, fit)| *claim *= fit);
        let total: f64 = claims.iter().sum();
        for (credit, claim) in self.credit.iter_mut().zip(claims) {
            *credit = *credit * self.keep + claim / total;
        }
        self.memory.add(shot.wave.situation, (shot.wave.factor(offset), self.seen));
        self.seen += 1;
        self.mounting = heading - shot.body;
    }

    fn beliefs(&self) -> [f64; SIMPLE + 1] {
        let counts: [_; _] = std::array::from_fn(|way| PRIOR[way] + self.credit[way]);
        let total: f64 = counts.iter().sum();
        counts.map(|count| count / total)
    }

    fn guesses(&self, Shot { wave, aimed_from, aimed_power, body }: &Shot) -> Guesses {
        let exactly = |heading: Heading| Hump { middle: heading - wave.direct, width: EXACT };
        let [head_on, linear, circular] = Aim::ALL.map(|(_, aim)| {
            let solution = aim.solve(*aimed_from, *aimed_power, &wave.target, wave.field);
            exactly(solution.map_or(wave.direct, |solution| solution.heading))
        });
        let around = |radians| Hump { middle: Angle::ZERO, width: Angle::radians(radians) };
        [head_on, linear, circular, exactly(*body + self.mounting), around(0.12), around(0.8)]
    }

    /// The bullets seen in like situations, with shares that add up to 1.
    fn recall(&mut self, Shot { wave, .. }: &Shot) -> Vec<(Hump, f64)> {
        let width = wave.offset(self.blur).abs();
        let hump = |(distance, &(factor, order)): (f32, &(f64, u32))| {
            let (distance, age) = (f64::from(distance), f64::from(self.seen - order));
            let weight = 1.0 / ((0.2 + distance * distance) * (self.half_life + age));
            (Hump { middle: wave.offset(factor), width }, weight)
        };
        let mut humps: Vec<_> =
            self.memory.nearest(wave.situation, self.neighbours).map(hump).collect();
        let total: f64 = humps.iter().map(|(_, weight)| weight).sum();
        humps.iter_mut().for_each(|(_, weight)| *weight /= total);
        humps
    }
}
