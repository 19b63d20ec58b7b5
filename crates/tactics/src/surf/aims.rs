//! How the enemy aims, as far as its bullets have shown.

use tankard_bot::prelude::*;

use super::memory::Memory;
use super::threat::{Hump, Threat};
use crate::tracker::Shot;
use crate::{Aim, Wave};

/// How far off a simple gun may be from its simulation.
const EXACT: Angle = Angle::radians(0.008);
/// The share of its credit that a way to aim keeps at each new bullet.
const KEEP: f64 = 0.97;

/// The simple ways to aim: head-on, linear, circular, fixed to the body, roughly head-on, anywhere.
const SIMPLE: usize = 6;
/// The belief in each before any bullet is seen, in bullets. The last is for a learning gun.
const PRIOR: [f64; SIMPLE + 1] = [0.1, 0.1, 0.1, 0.1, 0.1, 0.02, 0.02];

/// Where each simple way to aim would have fired.
pub(super) type Guesses = [Hump; SIMPLE];

/// A mix of simple guns, which it simulates, and a learning gun, which it foretells from memory.
///
/// Each bullet that hits this tank or one of its bullets is credited to whichever foresaw it.
pub(super) struct EnemyAims {
    /// The bullets credited to each simple way, and then to a learning gun.
    credit: [f64; SIMPLE + 1],
    /// Where bullets were.
    bullets: Memory,
    /// Where this tank was, which is what a learning gun learns.
    visits: Memory,
    /// How much of a learning gun's aim is foretold by the visits.
    flattening: f64,
    /// The angle from the enemy's body to its gun, at the last bullet seen.
    mounting: Angle,
}

impl EnemyAims {
    pub(super) fn new(setup: &mut Setup) -> Self {
        let memory = Memory::new(setup);
        Self {
            credit: [0.0; SIMPLE + 1],
            bullets: memory.clone(),
            visits: memory,
            flattening: setup.param("surf_flattening", 0.32, 0.0..=1.0),
            mounting: Angle::ZERO,
        }
    }

    /// Where the bullet of `shot` is likely to be.
    pub(super) fn assess(&mut self, shot: Shot) -> Threat {
        let mut threat = Threat::new(shot, self.guesses(&shot));
        let [simple @ .., learning] = self.beliefs();
        for (hump, belief) in threat.guesses.into_iter().zip(simple) {
            threat.add(hump, belief);
        }
        for (hump, share) in self.recall(&shot.wave) {
            threat.add(hump, learning * share);
        }
        threat
    }

    /// Learns that the bullet of `threat` flew along `heading`.
    pub(super) fn learn(&mut self, Threat { shot, guesses, .. }: &Threat, heading: Heading) {
        let offset = heading - shot.wave.direct;
        let recalled = self.recall(&shot.wave).map(|(hump, share)| share * hump.density(offset));
        let fits = guesses.iter().map(|hump| hump.density(offset)).chain([recalled.sum()]);
        let mut claims = self.beliefs();
        claims.iter_mut().zip(fits).for_each(|(claim, fit)| *claim *= fit);
        let total: f64 = claims.iter().sum();
        for (credit, claim) in self.credit.iter_mut().zip(claims) {
            *credit = *credit * KEEP + claim / total;
        }
        self.bullets.add(&shot.wave, offset);
        self.mounting = heading - shot.body;
    }

    /// Learns that `wave` found this tank at `position`.
    pub(super) fn visit(&mut self, wave: &Wave, position: Vec2) {
        self.visits.add(wave, wave.offset_of(position));
    }

    /// Where a learning gun would fire.
    fn recall(&mut self, wave: &Wave) -> impl Iterator<Item = (Hump, f64)> + use<> {
        let bullets = self.bullets.recall(wave, 1.0 - self.flattening);
        bullets.chain(self.visits.recall(wave, self.flattening))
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
}
