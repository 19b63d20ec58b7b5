use tankard_bot::geometry::{Circle, Segment};
use tankard_bot::prelude::*;
use tankard_bot::rules::OutpostId;

use crate::team::intel::nearest;
use crate::team::{Enemy, Intel, Intent};

/// From the rim of an outpost to the ring that its defender keeps to, clear of the docked tanks.
const RING_GAP: f64 = 105.0;
/// Under fire it weaves about within this distance of its post. Standing still, it would not last.
const LEASH: f64 = 150.0;

/// Stays between the nearest enemy and the docked teammate nearest to it. It follows the attacker
/// round the base, on a ring that it never leaves to give chase.
#[derive(Clone, Copy, Debug)]
pub struct Defend {
    /// An outpost needs a defender while a mobile enemy is this near it.
    pub range: f64,
}

impl Defend {
    /// Declares the parameter `defend_range`.
    pub fn new(setup: &mut Setup) -> Self {
        Self { range: setup.param("defend_range", 500.0, 200.0..=1000.0) }
    }

    /// The mobile enemies within range of `outpost`.
    pub fn attackers<'a>(
        &self,
        intel: &'a Intel,
        outpost: OutpostId,
    ) -> impl Iterator<Item = &'a Enemy> {
        let area =
            intel.outpost(outpost).map(|outpost| Circle { radius: self.range, ..outpost.body });
        intel
            .mobile_enemies()
            .filter(move |enemy| area.is_some_and(|area| area.contains(enemy.position)))
    }

    /// Where the defender of `outpost` belongs. `None` with nobody to shield, or to shield from.
    pub fn post(&self, intel: &Intel, outpost: OutpostId) -> Option<Vec2> {
        let body = intel.outpost(outpost)?.body;
        let enemy =
            nearest(body.centre, self.attackers(intel, outpost), |enemy| enemy.position)?.position;
        let docked = intel.team().iter().filter(|mate| mate.docking.outpost() == Some(outpost));
        let ward = nearest(enemy, docked.map(|mate| mate.course.position()), |&place| place)?;
        let line_of_fire = Segment::new(enemy, ward);
        let at_ring =
            line_of_fire.enters_circle(Circle { radius: body.radius + RING_GAP, ..body })?;
        // An enemy that is at the ring, or inside it, leaves no room there.
        let clear_of_enemy = (1.5 * tank::SIZE / enemy.distance(ward)).min(0.5);
        let post = line_of_fire.at(at_ring.max(clear_of_enemy));
        Some(body.centre + (post - body.centre).clamp_length_min(body.radius + tank::SIZE))
    }

    /// What the defender of `outpost` does now.
    pub fn intent(&self, obs: &Observation, intel: &Intel, outpost: OutpostId) -> Intent {
        let post = self.post(intel, outpost).unwrap_or(obs.me.position);
        if intel.is_under_fire() && post.distance(obs.me.position) < LEASH {
            Intent::Evade { target: post, range: 0.0 }
        } else {
            Intent::GoTo(post)
        }
    }
}
