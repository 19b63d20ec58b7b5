use std::f64::consts::TAU;

use tankard_geometry::math;

use crate::linear::time_on_line;
use crate::secant::{self, Bracket};
use crate::shot::Shot;
use crate::{Intercept, Target, Vec2};

/// Where a projectile fired now first meets a target that keeps its speed and turn rate.
///
/// Slow turns count in full. A target that turns stays on a circle, so it can be hit however fast
/// it is. Walls stop nothing here: see [`stopping_at_walls`](crate::stopping_at_walls).
///
/// ```
/// # use tankard_targeting::{Angle, Heading, Target, Vec2, circular};
/// // It orbits the shooter at a distance of 200.
/// let (position, turn_rate) = (Vec2::new(-200.0, 0.0), Angle::radians(8.0 / 200.0));
/// let orbiting = Target { position, speed: 8.0, turn_rate, ..Target::default() };
/// let hit = circular(Vec2::ZERO, 20.0, orbiting).unwrap();
/// assert!((hit.time - 10.0).abs() < 1e-9);
/// assert!(((hit.heading - Heading::WEST).to_radians() - 0.4).abs() < 1e-9);
/// ```
pub fn circular(shooter: Vec2, projectile_speed: f64, target: Target) -> Option<Intercept> {
    let shot = Shot::new(shooter, projectile_speed, &target)?;
    shot.impact_on_course(time_on_course(&shot)?)
}

/// The earliest time of impact on the target's line or circle.
#[inline]
pub(crate) fn time_on_course(shot: &Shot) -> Option<f64> {
    let course = shot.course;
    if course.is_straight() {
        return time_on_line(shot);
    }
    if shot.range == 0.0 || course.diameter() <= f64::EPSILON * shot.range {
        return Some(shot.range / shot.speed);
    }
    let start = course.to_local(shot.offset);
    let gap = |time: f64| (start + course.travel(time)).length() - shot.speed * time;

    let whole_circle_in_reach = (shot.range + course.diameter()) / shot.speed;
    let mut bracket =
        Bracket { early: shot.soonest(), late: whole_circle_in_reach.min(shot.longest_chase()) };
    if let Some(dip) = first_dip(shot, start) {
        // Each dip is deeper than the last by one lap's flight. The earliest root lies just before
        // the first dip that reaches zero.
        let lap = TAU / course.turn_rate;
        let laps = (gap(dip) / (shot.speed * lap)).ceil().max(0.0);
        bracket.early = bracket.early.max(dip + (laps - 1.0) * lap);
        bracket.late = bracket.late.min(dip + laps * lap);
    }
    secant::root(shot, bracket, shot.range / shot.speed, gap)
}

/// The time of the gap's first local minimum, when the target begins to recede faster than the
/// projectile flies. `None` if it never does: the gap then only shrinks, and has one root.
#[inline]
fn first_dip(shot: &Shot, start: Vec2) -> Option<f64> {
    let (speed, target_speed, turn_rate) = (shot.speed, shot.course.speed, shot.course.turn_rate);
    if target_speed <= speed {
        return None;
    }
    // From the shooter to the circle's centre. Lengths are multiplied by the turn rate, so that the
    // radius becomes the target's speed and a slow turn's huge circle costs no digits.
    let centre = Vec2::new(target_speed + turn_rate * start.x, turn_rate * start.y);
    let centre_distance = centre.length();
    if centre_distance <= speed {
        return None;
    }
    let turn_to_nearest = math::atan2(-centre.y, centre.x);

    // The sine rule in the triangle of shooter, centre and target gives the further turn as
    // |asin(speed / target_speed) - asin(speed / centre_distance)|. This form does not cancel.
    let leg = |hypotenuse: f64| ((hypotenuse - speed) * (hypotenuse + speed)).sqrt();
    let (target_leg, centre_leg) = (leg(target_speed), leg(centre_distance));
    let squares_apart =
        turn_rate * (turn_rate * start.length_squared() + 2.0 * target_speed * start.x).abs();
    let further_turn = math::atan2(
        speed * squares_apart / (target_leg + centre_leg),
        target_leg * centre_leg + speed * speed,
    );
    Some((turn_to_nearest + further_turn).rem_euclid(TAU) / turn_rate)
}
