use tankard_geometry::math;

use crate::circular::time_on_course;
use crate::shot::Shot;
use crate::target::Course;
use crate::{Intercept, Rect, Target, Vec2};

/// As [`circular`](crate::circular()), but the target stops for good where its centre would first
/// leave `bounds`. For a target with a body, pass the field shrunk by half the body's width.
///
/// A target that runs along an edge, or away from it, keeps running. One that starts outside may
/// come back in, but goes no farther out.
///
/// ```
/// # use tankard_targeting::{Rect, Target, Vec2, stopping_at_walls};
/// let fleeing = Target { position: Vec2::new(300.0, 380.0), speed: 8.0, ..Target::default() };
/// let bounds = Rect::spanning(Vec2::ZERO, Vec2::new(800.0, 400.0));
/// let hit = stopping_at_walls(Vec2::ZERO, 20.0, fleeing, bounds).unwrap();
/// assert_eq!((hit.point, hit.time), (Vec2::new(300.0, 400.0), 25.0));
/// ```
pub fn stopping_at_walls(
    shooter: Vec2,
    projectile_speed: f64,
    target: Target,
    bounds: Rect,
) -> Option<Intercept> {
    let shot = Shot::new(shooter, projectile_speed, &target)?;
    let walls = Walls::new(bounds, target.position, &shot)?;
    let unhindered = time_on_course(&shot).unwrap_or(f64::INFINITY);
    let stop = walls.time_of_stop(target.position, shot.course, unhindered);
    let travel = shot.course.to_world(shot.course.travel(stop));
    let point = walls.hold(target.position + travel);
    let time = if stop < unhindered { point.distance(shooter) / shot.speed } else { unhindered };
    Some(Intercept { point, ..shot.impact(time, point - shooter)? })
}

/// The edges that stop a target.
pub(crate) struct Walls {
    bounds: Rect,
    /// A hair wider than `bounds`, so that rounding does not stop a target that runs along an edge.
    pub(crate) tolerated: Rect,
}

impl Walls {
    /// `None` if `bounds` holds a NaN.
    #[inline]
    pub(crate) fn new(bounds: Rect, start: Vec2, shot: &Shot) -> Option<Self> {
        if bounds.min.is_nan() || bounds.max.is_nan() {
            return None;
        }
        let bounds = Rect { min: bounds.min.min(start), max: bounds.max.max(start) };
        let slack = 1e-11 * (start.abs().max_element() + shot.range);
        Some(Self { bounds, tolerated: bounds.grown(slack) })
    }

    /// `point` without the slack that it was allowed.
    #[inline]
    pub(crate) fn hold(&self, point: Vec2) -> Vec2 {
        self.bounds.nearest_to(point)
    }

    /// When a target on `course` from `start` reaches a wall, or `horizon` if that is sooner.
    #[inline]
    fn time_of_stop(&self, start: Vec2, course: Course, horizon: f64) -> f64 {
        let (above, below) = (self.tolerated.max - start, start - self.tolerated.min);
        let walls =
            [(Vec2::X, above.x), (Vec2::Y, above.y), (-Vec2::X, below.x), (-Vec2::Y, below.y)];
        walls.into_iter().fold(horizon, |soonest, (outward, room)| {
            if room >= course.speed * soonest {
                return soonest;
            }
            time_to_wall(course, course.to_local(outward), room).map_or(soonest, |t| t.min(soonest))
        })
    }
}

/// When a target on `course` has first moved by `room` along `outward`, a unit vector in its frame.
fn time_to_wall(course: Course, outward: Vec2, room: f64) -> Option<f64> {
    if course.is_straight() {
        return (outward.y > 0.0).then(|| room / (course.speed * outward.y));
    }
    // The tangent of half the turn solves a quadratic. Each branch is the form that does not cancel.
    let diameters = room / course.diameter();
    let spare = outward.x - diameters;
    let discriminant = outward.y * outward.y + 4.0 * diameters * spare;
    (discriminant > 0.0).then(|| {
        let sum = discriminant.sqrt() + outward.y.abs();
        let half_turn = if outward.y > 0.0 {
            math::atan2(2.0 * diameters, sum)
        } else {
            math::atan2(sum, 2.0 * spare)
        };
        2.0 * half_turn / course.turn_rate
    })
}
