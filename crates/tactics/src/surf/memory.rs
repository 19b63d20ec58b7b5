//! Angles seen on earlier waves.

use tankard_bot::prelude::*;

use super::threat::Hump;
use crate::{Neighbours, Situation, Wave};

/// How many waves it remembers.
const CAPACITY: usize = 2000;

/// Remembers an angle for each of many waves, and recalls those of like and recent waves.
#[derive(Clone)]
pub(super) struct Memory {
    /// Each guess factor, and how many came before it.
    factors: Neighbours<(f64, u32)>,
    count: u32,
    neighbours: usize,
    /// How far a recalled angle may be off, in guess factors.
    blur: f64,
    /// The age, in entries, at which one counts for half.
    half_life: f64,
}

impl Memory {
    pub(super) fn new(setup: &mut Setup) -> Self {
        let weights = Situation::weights(setup, "surf", [8.3, 1.4, 3.0, 4.6, 4.4, 2.0, 1.3, 6.0]);
        Self {
            factors: Neighbours::new(weights, CAPACITY),
            count: 0,
            neighbours: setup.whole("surf_neighbours", 30, 1..=60) as usize,
            blur: setup.param("surf_blur", 0.11, 0.02..=0.4),
            half_life: setup.param("surf_memory", 70.0, 1.0..=200.0),
        }
    }

    pub(super) fn add(&mut self, wave: &Wave, offset: Angle) {
        self.factors.add(wave.situation, (wave.factor(offset), self.count));
        self.count += 1;
    }

    /// The angles to expect on `wave`, with shares that add up to `total`.
    pub(super) fn recall(
        &mut self,
        wave: &Wave,
        total: f64,
    ) -> impl Iterator<Item = (Hump, f64)> + use<> {
        let width = wave.offset(self.blur).abs();
        let hump = |(distance, &(factor, order)): (f32, &(f64, u32))| {
            let (distance, age) = (f64::from(distance), f64::from(self.count - order));
            let weight = 1.0 / ((0.2 + distance * distance) * (self.half_life + age));
            (Hump { middle: wave.offset(factor), width }, weight)
        };
        let humps: Vec<_> =
            self.factors.nearest(wave.situation, self.neighbours).map(hump).collect();
        let scale = total / humps.iter().map(|(_, weight)| weight).sum::<f64>();
        humps.into_iter().map(move |(hump, weight)| (hump, weight * scale))
    }
}
