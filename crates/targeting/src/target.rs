use tankard_geometry::math;

use crate::{Angle, Heading, Vec2};

/// Something to shoot at, as it is at the moment of firing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Target {
    /// Where its centre is.
    pub position: Vec2,
    /// The way it faces.
    pub heading: Heading,
    /// Distance per tick along `heading`; negative when it reverses.
    pub speed: f64,
    /// Turn per tick; positive is clockwise.
    pub turn_rate: Angle,
    /// Half its width. This affects only [`Intercept::threshold`](crate::Intercept::threshold).
    pub radius: f64,
}

impl Target {
    /// Where it will be after `time` ticks on its line or circle, if no wall stops it.
    ///
    /// ```
    /// # use tankard_targeting::{Angle, Target, Vec2};
    /// // From the origin northwards, round a circle of radius 80 to its right.
    /// let circling = Target { speed: 8.0, turn_rate: Angle::radians(0.1), ..Target::default() };
    /// let half_lap = Angle::HALF_TURN / circling.turn_rate;
    /// assert!(circling.position_at(half_lap).distance(Vec2::new(160.0, 0.0)) < 1e-9);
    /// ```
    #[inline]
    pub fn position_at(&self, time: f64) -> Vec2 {
        let course = Course::of(self);
        self.position + course.to_world(course.travel(time))
    }
}

/// A target's motion in its own frame, where it always drives forwards and never turns left: y is
/// the way it sets off, and x points to the centre of its circle.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// Never negative.
    pub(crate) speed: f64,
    /// Radians per tick; never negative.
    pub(crate) turn_rate: f64,
    inward: Vec2,
    forward: Vec2,
}

impl Course {
    #[inline]
    pub(crate) fn of(target: &Target) -> Self {
        let forward = target.heading.direction() * 1.0_f64.copysign(target.speed);
        let turn_rate = target.turn_rate.to_radians();
        let inward = forward.perp() * -1.0_f64.copysign(turn_rate);
        Self { speed: target.speed.abs(), turn_rate: turn_rate.abs(), inward, forward }
    }

    #[inline]
    pub(crate) fn to_local(self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.dot(self.inward), vector.dot(self.forward))
    }

    #[inline]
    pub(crate) fn to_world(self, vector: Vec2) -> Vec2 {
        self.inward * vector.x + self.forward * vector.y
    }

    /// Whether the turn is absent, or so slow that the square of its circle's size would overflow.
    #[inline]
    pub(crate) fn is_straight(self) -> bool {
        self.turn_rate < 1e-100
    }

    /// The chord from the start to the position at `time`. Unlike a sum of centre and radius, it
    /// stays accurate at the slowest turns.
    #[inline]
    pub(crate) fn travel(self, time: f64) -> Vec2 {
        if self.is_straight() {
            return Vec2::new(0.0, self.speed * time);
        }
        let (sin, cos) = math::sin_cos(0.5 * self.turn_rate * time);
        Vec2::new(sin, cos) * (self.diameter() * sin)
    }

    #[inline]
    pub(crate) fn diameter(self) -> f64 {
        2.0 * self.speed / self.turn_rate
    }
}
