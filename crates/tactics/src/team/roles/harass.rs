use tankard_bot::prelude::*;

use super::round_the_base;
use crate::team::intel::nearest;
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
        let sees = |place| intel.terrain().is_open(me, place);
        let (target, range) =
            match nearest(me, intel.hostile_outposts(), |outpost| outpost.body.centre) {
                Some(outpost) => {
                    let mut docked = intel.enemies().iter().filter(|enemy| !enemy.is_mobile());
                    match docked.find(|enemy| outpost.in_reach(enemy.position)) {
                        Some(enemy) => (enemy.position, STRIKING_RANGE),
                        None => (round_the_base(intel, outpost, me), 0.0),
                    }
                }
                None => match intel.enemies().first() {
                    Some(enemy) => (enemy.position, SNIPING_RANGE),
                    None => return Intent::Search,
                },
            };
        let mut close =
            intel.mobile_enemies().take_while(|enemy| enemy.position.distance(me) < self.wariness);
        if close.any(|enemy| sees(enemy.position)) {
            Intent::Evade { target, range }
        } else if me.distance(target) < range && sees(target) {
            Intent::GoTo(me)
        } else {
            Intent::GoTo(target)
        }
    }
}
