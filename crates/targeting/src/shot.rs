use crate::target::Course;
use crate::{Angle, Heading, Intercept, Target, Vec2};

/// An aiming problem whose numbers are all usable.
pub(crate) struct Shot {
    /// The projectile's speed.
    pub(crate) speed: f64,
    pub(crate) course: Course,
    /// From the shooter to the target's start.
    pub(crate) offset: Vec2,
    /// The length of `offset`.
    pub(crate) range: f64,
    shooter: Vec2,
    radius: f64,
}

impl Shot {
    #[inline]
    pub(crate) fn new(shooter: Vec2, speed: f64, target: &Target) -> Option<Self> {
        let offset = target.position - shooter;
        let (range, course, radius) = (offset.length(), Course::of(target), target.radius);
        let sum =
            range + speed + course.speed + course.turn_rate + target.heading.to_radians() + radius;
        (speed > 0.0 && sum.is_finite()).then_some(Self {
            speed,
            course,
            offset,
            range,
            shooter,
            radius,
        })
    }

    /// The time that the shot would take if the target drove straight at it.
    #[inline]
    pub(crate) fn soonest(&self) -> f64 {
        self.range / (self.speed + self.course.speed)
    }

    /// The time that the shot would take if the target fled straight from it.
    #[inline]
    pub(crate) fn longest_chase(&self) -> f64 {
        self.range / (self.speed - self.course.speed).max(0.0)
    }

    /// The impact at `time` on the target's line or circle.
    #[inline]
    pub(crate) fn impact_on_course(&self, time: f64) -> Option<Intercept> {
        self.impact(time, self.offset + self.course.to_world(self.course.travel(time)))
    }

    /// The impact at `time` at the far end of `flight`, unless a number has overflowed.
    #[inline]
    pub(crate) fn impact(&self, time: f64, flight: Vec2) -> Option<Intercept> {
        let distance = flight.length();
        (time + distance).is_finite().then(|| Intercept {
            time,
            point: self.shooter + flight,
            distance,
            heading: if distance == 0.0 { Heading::NORTH } else { Heading::of(flight) },
            threshold: Angle::atan2(self.radius, distance),
        })
    }
}
