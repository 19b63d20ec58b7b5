//! The choice of a heading: the free one that is nearest to the direct line, on either side.

use tankard_bot::geometry::Segment;
use tankard_bot::prelude::*;
use tankard_bot::rules::Obstacle;

use super::Course;
use super::clearance::{Ground, enters, zones};
use crate::Terrain;

/// How far ahead the way must be free.
pub(super) const LOOK_AHEAD: f64 = Course::TICKS * tank::MAX_SPEED;
/// The headings that are tried lie this far apart.
const FAN_STEP: Angle = Angle::degrees(7.5);
/// That many steps lead from the direct line to its opposite.
const FAN_STEPS: u32 = 24;
/// A detour of more steps than this may lead into a dead end.
const SLIGHT_DETOUR: u32 = 6;

/// A straight stretch to drive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub(super) from: Vec2,
    pub(super) heading: Heading,
    pub(super) length: f64,
}

impl Stretch {
    /// The direct line, as far ahead as a tank looks.
    pub(super) fn between(from: Vec2, to: Vec2) -> Self {
        Self {
            from,
            heading: Heading::between(from, to),
            length: from.distance(to).min(LOOK_AHEAD),
        }
    }

    pub(super) fn path(self) -> Segment {
        Segment::new(self.from, self.from + self.heading.direction() * self.length)
    }

    /// Whether a slight detour is enough to get past all that stands still.
    pub(super) fn is_nearly_free(self, ground: Ground) -> bool {
        self.fan(SLIGHT_DETOUR, 1.0).any(|stretch| ground.is_drivable(stretch.path()))
    }

    /// This stretch, and then ones turned ever farther to either side, `side` first.
    fn fan(self, steps: u32, side: f64) -> impl Iterator<Item = Self> {
        let turns =
            (1..=steps).flat_map(move |step| [side, -side].map(|side| side * f64::from(step)));
        let turned =
            turns.map(move |steps| Self { heading: self.heading + FAN_STEP * steps, ..self });
        [self].into_iter().chain(turned)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Steering {
    /// The last detour. Its side is tried first, so that the tank does not dither.
    detour: Angle,
    /// What is in the way in this tick.
    zones: Vec<Obstacle>,
}

impl Steering {
    /// The free stretch nearest to `direct`. It has no length if `me` should wait for another tank.
    pub(super) fn choose(
        &mut self,
        me: TankId,
        direct: Stretch,
        terrain: &Terrain,
        traffic: &[Course],
    ) -> Stretch {
        let near = traffic
            .iter()
            .filter(|other| other.position().distance(direct.from) < 2.5 * LOOK_AHEAD);
        self.zones.clear();
        self.zones.extend(zones(terrain, Rect::around(direct.from, direct.length)));
        self.zones.extend(near.clone().filter(|other| other.is_obstacle_to(me)).map(Course::zone));

        let room = terrain.field().room();
        let is_free = |path: Segment| {
            room.contains(path.end) && !self.zones.iter().any(|&zone| enters(path, zone))
        };
        let has_way = |path| !near.clone().any(|other| other.goes_before(me) && other.meets(path));
        let can_wait = has_way(Segment::new(direct.from, direct.from));
        // In a tight place no long stretch is free, but a short one may be.
        let lengths = [LOOK_AHEAD, tank::SIZE, tank::MAX_SPEED].map(|most| direct.length.min(most));
        let fan = |length| Stretch { length, ..direct }.fan(FAN_STEPS, self.detour.signum());
        let found = lengths.into_iter().flat_map(fan).find(|stretch| {
            let path = stretch.path();
            is_free(path) && (can_wait || has_way(path))
        });
        let Some(found) = found else { return Stretch { length: 0.0, ..direct } };
        if found.heading != direct.heading {
            self.detour = found.heading - direct.heading;
        }
        if has_way(found.path()) { found } else { Stretch { length: 0.0, ..found } }
    }
}
