//! Guidance that knows the threat's whole course. It flies the same interceptor, so it too is lost
//! if the threat stays out of the fan.

use tankard_physics::defence::{Flight, FlightEnd};
use tankard_rules::defence::DefenceRules;
use tankard_rules::geometry::{Heading, Vec2};

use crate::{Launch, Sortie};

/// How long it takes to hit, if it can.
pub(crate) fn ticks_to_hit(launch: &Launch, rules: &DefenceRules) -> Option<u32> {
    let half_fan = rules.seeker.field_of_view * 0.5;
    let mut sortie = Sortie::new(launch, rules);
    while sortie.end.is_none() {
        let Flight { position, heading, .. } = sortie.flight;
        let sight = Heading::between(position, launch.course.at(sortie.tick() + 1));
        let lead = Heading::between(position, meeting(&sortie, launch, rules)) - sight;
        sortie.turn(sight + lead.limit(half_fan * 0.97) - heading);
    }
    (sortie.end == Some(FlightEnd::Hit)).then_some(sortie.flight.age)
}

/// The first point of the threat's course that a straight flight would reach in time, or else the
/// point that it comes nearest to reaching.
fn meeting(sortie: &Sortie, launch: &Launch, rules: &DefenceRules) -> Vec2 {
    let Flight { position, mut speed, age, .. } = sortie.flight;
    let last = launch.course.ends.min(sortie.tick() + rules.interceptor.fuel_ticks - age);
    let (mut flown, mut best) = (0.0, (f64::INFINITY, position));
    for tick in sortie.tick() + 1..=last {
        flown += speed;
        speed = rules.interceptor.speed_after(speed);
        let threat = launch.course.at(tick);
        let gap = position.distance(threat) - flown;
        if gap <= 0.0 {
            return threat;
        } else if gap < best.0 {
            best = (gap, threat);
        }
    }
    best.1
}
