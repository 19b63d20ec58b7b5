use serde::{Deserialize, Serialize};
use tankard_bot::geometry::Segment;
use tankard_bot::prelude::*;
use tankard_bot::rules::Obstacle;

use super::clearance::{GAP, keep_out};

/// Tanks that pass this far apart cannot touch, even corner to corner.
const PASSING_DISTANCE: f64 = tank::SIZE * std::f64::consts::SQRT_2 + GAP;
/// A tank that brakes from top speed goes as far as it would in this many ticks.
const BRAKING_TICKS: f64 = 2.5;

/// Where a tank is and where it is about to drive. Teammates tell each other theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// Whose it is.
    pub tank: TankId,
    /// From the tank to where it plans to be in [`Self::TICKS`].
    pub path: Segment,
    /// Its move in the last tick.
    pub velocity: Vec2,
    /// Whether it will give way to teammates with lower ids.
    pub gives_way: bool,
}

impl Course {
    /// How far ahead a course is planned.
    pub const TICKS: f64 = 16.0;

    /// The course of a tank that tells nobody its plans, and is taken to drive straight on.
    pub fn straight_on(tank: TankId, position: Vec2, velocity: Vec2) -> Self {
        let path = Segment::new(position, position + velocity * Self::TICKS);
        Self { tank, path, velocity, gives_way: false }
    }

    /// Where the tank is.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.path.start
    }

    /// Whether a tank that sets off along `path` now would meet this one. Paths that cross at
    /// different times are no trouble.
    ///
    /// ```
    /// # use tankard_bot::{geometry::Segment, prelude::*};
    /// # use tankard_tactics::team::Course;
    /// let eastward = Course::straight_on(TankId(0), Vec2::new(-100.0, 0.0), Vec2::new(8.0, 0.0));
    /// let northward_from = |y| Segment::new(Vec2::new(0.0, y), Vec2::new(0.0, y + 128.0));
    /// assert!(eastward.meets(northward_from(-100.0)));
    /// assert!(!eastward.meets(northward_from(-10.0))); // across and gone in time
    /// ```
    pub fn meets(&self, path: Segment) -> bool {
        let apart = Segment::new(self.path.start - path.start, self.path.end - path.end);
        let closest = apart.nearest_to(Vec2::ZERO).length();
        closest < PASSING_DISTANCE.min(apart.start.length() - 1.0)
    }

    /// Whether it is going nowhere.
    pub(super) fn is_parked(&self) -> bool {
        self.path.start.distance_squared(self.path.end) < tank::HALF_SIZE * tank::HALF_SIZE
    }

    /// Whether `tank` must keep off its path.
    pub(super) fn goes_before(&self, tank: TankId) -> bool {
        !self.is_parked() && (!self.gives_way || self.tank < tank)
    }

    /// Whether `tank` cannot count on it to leave the place where it is.
    pub(super) fn is_obstacle_to(&self, tank: TankId) -> bool {
        let is_held_up = self.tank < tank && self.velocity.length() < tank::BRAKING;
        self.is_parked() || !self.gives_way || is_held_up
    }

    /// The ground that others keep out of while it stays where it is.
    pub(super) fn zone(&self) -> Obstacle {
        keep_out(Obstacle::Rect(Rect::around(self.position(), tank::HALF_SIZE + GAP)))
    }

    /// Whether a tank that moves along `step` closes on anywhere that this one may come to rest.
    pub(super) fn is_endangered_by(&self, step: Segment) -> bool {
        [0.0, BRAKING_TICKS].into_iter().any(|ticks| {
            let there = self.position() + self.velocity * ticks;
            let [before, after] = [step.start, step.end].map(|at| (there - at).abs().max_element());
            after < before.min(tank::SIZE + GAP)
        })
    }
}
