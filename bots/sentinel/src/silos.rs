//! Which silo fires.

use tankard_bot::prelude::*;
use tankard_bot::rules::defence::{DefenceRules, Plot, SILOS, Seeker};

#[derive(Clone, Copy)]
enum Policy {
    /// The nearest with stock.
    Nearest,
    /// The one with the most left.
    Spread,
    /// The nearest for a low threat, and otherwise the one with the most left.
    Low,
}

pub(crate) struct Silos {
    places: [Vec2; SILOS],
    policy: Policy,
    /// A threat below this height is low.
    low: f64,
    /// No silo fires at what is further away.
    reach: f64,
}

impl Silos {
    pub(crate) fn new(setup: &mut Setup, seeker: Seeker) -> Self {
        let field = setup.arena().field;
        let policies =
            [("nearest", Policy::Nearest), ("spread", Policy::Spread), ("low", Policy::Low)];
        Self {
            places: DefenceRules::silos(field),
            policy: setup.choice("silo", "nearest", &policies),
            low: setup.param("low", 0.5, 0.0..=1.0) * field.height,
            // The plot may be out by most of a cell, and the seeker has to see from the start.
            reach: setup.param("reach", 1.0, 0.2..=1.0) * (seeker.range - 0.75 * Plot::CELL),
        }
    }

    pub(crate) fn choose(&self, threat: Vec2, stock: [u32; SILOS]) -> Option<usize> {
        let distance = |silo: usize| self.places[silo].distance(threat);
        let spread = match self.policy {
            Policy::Nearest => false,
            Policy::Spread => true,
            Policy::Low => threat.y >= self.low,
        };
        let fullness = |silo: usize| if spread { stock[silo] } else { 0 };
        let able = (0..SILOS).filter(|&silo| stock[silo] > 0 && distance(silo) <= self.reach);
        able.min_by(|&a, &b| {
            fullness(b).cmp(&fullness(a)).then(distance(a).total_cmp(&distance(b)))
        })
    }
}
