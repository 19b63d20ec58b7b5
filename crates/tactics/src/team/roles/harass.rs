use tankard_bot::prelude::*;
use tankard_bot::rules::Outpost;

use super::round_the_base;
use crate::team::{Intel, Intent};

/// The distance from which it shoots at docked tanks.
const STRIKING_RANGE: f64 = 160.0;
/// The distance that it keeps from a target that can shoot back.
const SNIPING_RANGE: f64 = 350.0;

/// Goes for the docked tanks of the nearest enemy outpost, or for the nearest enemy if there is no
/// such outpost. When a mobile enemy comes close it evades, and so shoots as it drives by.
#[derive(Clone, Copy, Debug)]
pub struct Harass {
    /// A mobile enemy in sight and this near makes it evade.
    pub wariness: f64,
}

impl Harass {
    /// Declares the parameter `wariness`.
    pub fn new(setup: &mut Setup) -> Self {
        Self { wariness: setup.param("wariness", 550.0, 100.0..=800.0) }
    }

    /// What the harasser does now.
    pub fn intent(&self, obs: &Observation, intel: &Intel) -> Intent {
        let me = obs.me.position;
        match (intel.nearest_hostile_outpost(me), intel.enemies().first()) {
            (Some(outpost), _) => self.raid(me, intel, outpost),
            (None, Some(enemy)) => self.close_on(me, intel, enemy.position, SNIPING_RANGE),
            (None, None) => Intent::Search,
        }
    }

    /// Goes for a tank docked at `outpost`, or round the base to find one.
    pub(super) fn raid(&self, me: Vec2, intel: &Intel, outpost: &Outpost) -> Intent {
        let mut docked = intel.enemies().iter().filter(|enemy| !enemy.is_mobile());
        match docked.find(|enemy| outpost.in_reach(enemy.position)) {
            Some(enemy) => self.close_on(me, intel, enemy.position, STRIKING_RANGE),
            None => self.close_on(me, intel, round_the_base(intel, outpost, me), 0.0),
        }
    }

    fn close_on(&self, me: Vec2, intel: &Intel, target: Vec2, range: f64) -> Intent {
        if intel.is_exposed(me, self.wariness) {
            Intent::Evade { target, range }
        } else if me.distance(target) < range && intel.terrain().is_open(me, target) {
            Intent::GoTo(me)
        } else {
            Intent::GoTo(target)
        }
    }
}
