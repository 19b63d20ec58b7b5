use tankard_bot::prelude::*;

use super::factors::{Factors, Visit};
use crate::{Gun, Neighbours, Situation, Span, Wave};

/// How many waves it remembers: about as many as a battle has ticks.
const MEMORY: usize = 25_000;
/// While it knows little, it consults one wave in this many.
const SHARE_CONSULTED: usize = 12;

/// Finds the past situations most like the present one, and fires where most of them would have hit.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::{Contact, Gun, NeighbourGun, Span, Wave};
/// # let mut gun = NeighbourGun::new(&mut Setup::new(&Briefing::default()));
/// let at_speed = |velocity| {
///     let enemy = Scan { position: Vec2::new(400.0, 300.0), velocity, ..Scan::default() };
///     Wave::new(Vec2::new(100.0, 300.0), 0, 2.0, &Contact::new(&enemy, 0), Field::CLASSIC)
/// };
/// let span = |left, right| Span::between(Angle::degrees(left), Angle::degrees(right));
/// gun.learn(&at_speed(0.0), span(-3.0, 3.0));
/// gun.learn(&at_speed(8.0), span(-28.0, -22.0));
/// assert!(span(-28.0, -22.0).contains(gun.aim(&at_speed(7.0), span(-35.0, 35.0))));
/// ```
#[derive(Clone, Debug)]
pub struct NeighbourGun {
    memory: Neighbours<Visit>,
    count: usize,
    latest: Factors,
}

impl NeighbourGun {
    /// Declares `gun_neighbours`, and a `gun_` weight for each part of a [`Situation`].
    pub fn new(setup: &mut Setup) -> Self {
        let weights = Situation::weights(setup, "gun", [4.0, 4.0, 2.0, 2.0, 4.0, 2.0, 2.0, 2.0]);
        Self {
            memory: Neighbours::new(weights, MEMORY),
            count: setup.whole("gun_neighbours", 100, 1..=300) as usize,
            latest: Factors::EMPTY,
        }
    }
}

impl Gun for NeighbourGun {
    fn name(&self) -> &str {
        "neighbours"
    }

    fn aim(&mut self, wave: &Wave, escape: Span) -> Angle {
        let count = self.count.min(1 + self.memory.len() / SHARE_CONSULTED);
        self.latest = Factors::EMPTY;
        for (distance, &visit) in self.memory.nearest(wave.situation, count) {
            self.latest.add(visit, 1.0 / (0.2 + distance));
        }
        self.latest.best(wave, escape)
    }

    fn learn(&mut self, wave: &Wave, hit: Span) {
        self.memory.add(wave.situation, Visit::new(wave, hit));
    }

    fn draw(&self, canvas: &mut Canvas, wave: &Wave) {
        self.latest.draw(canvas, wave);
    }
}
