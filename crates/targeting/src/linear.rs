use crate::secant::{self, Bracket};
use crate::shot::Shot;
use crate::{Angle, Intercept, Target, Vec2};

/// Where a projectile fired now meets a target that holds its heading, whatever its `turn_rate`.
/// If it is turning, see [`circular`](crate::circular()).
///
/// A target that is at least as fast as the projectile may get away, which gives `None`.
///
/// ```
/// # use tankard_targeting::{Target, Vec2, linear};
/// let crossing = Target { position: Vec2::new(300.0, 0.0), speed: 8.0, ..Target::default() };
/// let hit = linear(Vec2::ZERO, 17.0, crossing).unwrap();
/// assert!((hit.time - 20.0).abs() < 1e-9); // an 8-15-17 triangle
/// assert_eq!(linear(Vec2::ZERO, 7.0, crossing), None);
/// ```
pub fn linear(shooter: Vec2, projectile_speed: f64, target: Target) -> Option<Intercept> {
    let shot = Shot::new(shooter, projectile_speed, &Target { turn_rate: Angle::ZERO, ..target })?;
    shot.impact_on_course(time_on_line(&shot)?)
}

/// The earliest time of impact if the target drives straight.
#[inline]
pub(crate) fn time_on_line(shot: &Shot) -> Option<f64> {
    let (speed, target_speed) = (shot.speed, shot.course.speed);
    if shot.range == 0.0 || target_speed == 0.0 {
        return Some(shot.range / speed);
    }
    let start = shot.course.to_local(shot.offset);
    let range_squared = shot.offset.length_squared();
    let closing = -start.y * target_speed;
    let outrunning = (target_speed - speed) * (target_speed + speed);

    // The gap written as a difference of squares over a sum. A plain difference of distances loses
    // every digit in a long chase at nearly equal speeds.
    let gap = |time: f64| {
        let distance = Vec2::new(start.x, start.y + target_speed * time).length();
        (range_squared + time * (outrunning * time - 2.0 * closing)) / (distance + speed * time)
    };

    // An approaching target that can be hit at all is in reach when it has come abeam of its start,
    // as seen from the shooter.
    let abeam = if closing > 0.0 { range_squared / closing } else { f64::INFINITY };
    let late = abeam.min(shot.longest_chase());
    if !late.is_finite() || (outrunning > 0.0 && gap(late) > 0.0) {
        return None;
    }
    // The quadratic formula loses digits in a long chase, but as a first guess it usually leaves one
    // secant step to take.
    let guess = range_squared / (closing + (closing * closing - outrunning * range_squared).sqrt());
    secant::root(shot, Bracket { early: shot.soonest(), late }, guess, gap)
}
