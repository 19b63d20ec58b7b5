use tankard_bot::prelude::*;
use tankard_bot::rules::{Docking, Outpost, OutpostId};

use super::{Harass, ring};
use crate::team::{Intel, Intent};

/// From the rim of an outpost to where tanks dock.
const BERTH_GAP: f64 = Outpost::DOCKING_RANGE - 8.0;
/// A tank docks once it is this near its berth.
const AT_BERTH: f64 = 20.0;
/// How much farther a tank drives for a berth that the outpost shields from the enemy.
const SHELTER: f64 = 130.0;
/// Each free dock makes an outpost seem this much nearer.
const DOCK_WORTH: f64 = 60.0;
/// An outpost without room seems this much farther away, so it is the last resort.
const NO_ROOM: f64 = 1e6;
/// An enemy threatens an outpost less and less, out to this distance.
const THREAT_RANGE: f64 = 600.0;

/// Scores the outposts by distance, free docks and threat, goes to the best, and docks.
#[derive(Clone, Copy, Debug)]
pub struct Capture {
    /// How much farther a tank drives for an outpost that no teammate holds or is bound for.
    pub spread: f64,
    /// How much farther it drives to avoid one with an enemy beside it.
    pub threat: f64,
}

impl Capture {
    /// Declares the parameters `spread` and `threat`.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            spread: setup.param("spread", 500.0, 0.0..=1500.0),
            threat: setup.param("threat", 400.0, 0.0..=1500.0),
        }
    }

    /// The best outpost for a tank at `position`. `bound` counts the teammates on their way to one.
    /// With no room anywhere it is the nearest enemy outpost, to be taken by force.
    pub fn choose(
        &self,
        intel: &Intel,
        position: Vec2,
        bound: impl Fn(OutpostId) -> u32,
    ) -> Option<OutpostId> {
        let costs = intel.outposts().filter_map(|(id, outpost, state)| {
            let (centre, taken) = (outpost.body.centre, state.occupied + bound(id));
            let nearness = intel
                .mobile_enemies()
                .map(|enemy| 1.0 - enemy.position.distance(centre) / THREAT_RANGE);
            let threat: f64 = nearness.map(|nearness| nearness.max(0.0)).sum();
            let room = match outpost.docks.saturating_sub(taken) {
                _ if intel.is_hostile(state) => -NO_ROOM,
                0 => return None,
                free => {
                    DOCK_WORTH * f64::from(free.min(4)) + if taken == 0 { self.spread } else { 0.0 }
                }
            };
            Some((id, position.distance(centre) + self.threat * threat - room))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }

    /// What a tank that is to capture `outpost` does now.
    pub fn intent(&self, obs: &Observation, intel: &Intel, outpost: OutpostId) -> Intent {
        if matches!(obs.me.docking, Docking::Docking(_) | Docking::Docked(_)) {
            return Intent::Dock;
        }
        let me = obs.me.position;
        let Some((_, outpost, state)) = intel.outposts().nth(outpost.index()) else {
            return Intent::Search;
        };
        if intel.is_hostile(state) {
            return Harass { wariness: THREAT_RANGE }.raid(me, intel, outpost);
        }
        let centre = outpost.body.centre;
        // Enemies mostly come from the middle of the field.
        let danger = (obs.field.centre() - centre).normalize_or_zero();
        let cost = |berth: &Vec2| {
            let exposure = 1.0 + (*berth - centre).normalize().dot(danger);
            (berth.distance(me) + SHELTER * exposure).to_bits()
        };
        let is_vacant = |berth: &Vec2| {
            let mut parked = intel.traffic().iter().filter(|other| other.is_parked());
            parked.all(|other| (other.position() - *berth).abs().max_element() > tank::SIZE + 12.0)
        };
        match ring(intel, outpost, BERTH_GAP).filter(is_vacant).min_by_key(cost) {
            Some(berth) if berth.distance(me) > AT_BERTH || !outpost.in_reach(me) => {
                Intent::GoTo(berth)
            }
            None if !outpost.in_reach(me) => {
                Intent::GoTo(centre.move_towards(me, outpost.body.radius + BERTH_GAP))
            }
            _ => Intent::Dock,
        }
    }
}
