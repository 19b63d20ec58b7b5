use tankard_bot::prelude::*;

use super::round_the_base;
use crate::team::intel::nearest;
use crate::team::{Enemy, Intel, Intent};

/// The distance from which it shoots at docked tanks.
const STRIKING_RANGE: f64 = 200.0;
/// It starts to dodge when it is within this much of its fighting range.
const ENGAGEMENT: f64 = 200.0;

/// Goes for the nearest enemy within a set range. Each enemy leads to the next, so it follows the
/// trail back to the enemy's outposts.
#[derive(Clone, Copy, Debug)]
pub struct Attack {
    /// An enemy this near makes a free tank an attacker.
    pub range: f64,
    /// So does a mobile enemy this near with a clear shot, even if the tank has to undock.
    pub alarm: f64,
    /// The distance at which it fights a mobile enemy.
    pub fighting_range: f64,
}

impl Attack {
    /// Declares the parameters `attack_range`, `alarm` and `fighting_range`.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            range: setup.param("attack_range", 550.0, 100.0..=1200.0),
            alarm: setup.param("alarm", 1000.0, 0.0..=1200.0),
            fighting_range: setup.param("fighting_range", 300.0, 100.0..=600.0),
        }
    }

    /// The enemy that a free tank at `position` should go for, if one is within range.
    pub fn quarry<'a>(&self, intel: &'a Intel, position: Vec2) -> Option<&'a Enemy> {
        let enemy = nearest(position, intel.enemies(), |enemy| enemy.position)?;
        (enemy.position.distance(position) < self.range).then_some(enemy)
    }

    /// Whether a tank at `position` should fight, docked or not.
    pub fn is_alarmed(&self, intel: &Intel, position: Vec2) -> bool {
        intel.is_exposed(position, self.alarm)
    }

    /// What an attacker does now. Where the trail ends, it makes for an enemy outpost.
    pub fn intent(&self, obs: &Observation, intel: &Intel) -> Intent {
        let me = obs.me.position;
        let Some(enemy) = intel.enemies().first() else {
            let outpost = intel.nearest_hostile_outpost(me);
            return outpost.map_or(Intent::Search, |outpost| {
                Intent::GoTo(round_the_base(intel, outpost, me))
            });
        };
        let (target, range) =
            (enemy.position, if enemy.is_mobile() { self.fighting_range } else { STRIKING_RANGE });
        if me.distance(target) < range + ENGAGEMENT && intel.terrain().is_open(me, target) {
            Intent::Evade { target, range }
        } else {
            Intent::GoTo(target)
        }
    }
}
