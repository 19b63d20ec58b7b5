//! Where the enemy will be while a route is driven.

use tankard_bot::prelude::*;

use crate::Contact;

/// How many ticks ahead an enemy is taken to hold its course.
const FORESIGHT: usize = 20;
/// The mean speed of approach covers about this many ticks.
const WATCHED_TICKS: f64 = 50.0;
/// An enemy that approaches faster than this on average is chasing.
const CHASING_SPEED: f64 = 3.0;

#[derive(Default)]
pub(super) struct Rival {
    approach: f64,
    latest: Contact,
    course: Vec<Vec2>,
}

/// The enemy in one imagined future.
pub(super) enum Ghost<'a> {
    /// It holds its course, whatever this tank does.
    Steady(&'a [Vec2]),
    /// It drives straight at this tank.
    Chasing(Motion),
}

impl Rival {
    pub(super) fn watch(&mut self, obs: &Observation, enemy: &Contact) {
        let toward_me = (obs.me.position - enemy.scan.position).normalize_or_zero();
        let approach = enemy.travel().dot(toward_me) * enemy.scan.velocity.abs();
        self.approach += (approach - self.approach) / WATCHED_TICKS;
    }

    pub(super) fn foresee(&mut self, enemy: &Contact, field: Field) {
        let mut motion = enemy.motion();
        self.latest = *enemy;
        self.course.clear();
        self.course.extend((0..FORESIGHT).map(|_| {
            let position = motion.position;
            motion.step(field);
            position
        }));
    }

    fn is_chasing(&self) -> bool {
        self.approach > CHASING_SPEED
    }

    pub(super) fn ghost(&self) -> Ghost<'_> {
        let Scan { position, heading, velocity, energy, .. } = self.latest.scan;
        if self.is_chasing() && energy > 0.0 {
            Ghost::Chasing(Motion::new(position, heading, velocity))
        } else {
            Ghost::Steady(&self.course)
        }
    }
}

impl Ghost<'_> {
    #[inline]
    pub(super) fn position(&self) -> Vec2 {
        match self {
            Self::Steady(course) => course[0],
            Self::Chasing(motion) => motion.position,
        }
    }

    /// Moves on a tick, having seen this tank at `prey`.
    #[inline]
    pub(super) fn step(&mut self, prey: Vec2, field: Field) {
        match self {
            Self::Steady([_]) => {}
            Self::Steady(course) => *course = &course[1..],
            Self::Chasing(motion) => {
                motion.turn_remaining = Heading::between(motion.position, prey) - motion.heading;
                motion.distance_remaining = f64::INFINITY;
                let before = motion.position;
                motion.step(field);
                stop_at_tank(motion, before, prey);
            }
        }
    }
}

/// Takes back the step from `before` if it rammed the tank at `other`.
#[inline]
pub(super) fn stop_at_tank(motion: &mut Motion, before: Vec2, other: Vec2) {
    let gap = other - motion.position;
    if gap.abs().max_element() < tank::SIZE && gap.dot(motion.position - before) > 0.0 {
        motion.position = before;
        motion.halt();
    }
}
