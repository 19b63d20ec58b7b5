//! Bullet shadows: the angles at which an enemy's bullet would fly into one of ours.

use tankard_bot::geometry::{Circle, Segment};
use tankard_bot::prelude::*;

use crate::{Span, Wave};

struct Flight {
    origin: Vec2,
    heading: Heading,
    step: Vec2,
    fired: u32,
}

impl Flight {
    /// The step that it takes on the way to `tick`.
    fn track(&self, tick: u32) -> Segment {
        let end = self.origin + self.step * f64::from(tick - self.fired);
        Segment::new(end - self.step, end)
    }
}

/// This tank's bullets in flight.
pub(super) struct OwnBullets {
    flights: Vec<Flight>,
    cooling_rate: f64,
    last: TankState,
}

impl OwnBullets {
    pub(super) fn new(setup: &Setup) -> Self {
        let cooling_rate = setup.arena().gun_cooling_rate;
        Self { flights: Vec::new(), cooling_rate, last: TankState::default() }
    }

    pub(super) fn forget(&mut self, obs: &Observation) {
        self.flights.clear();
        self.last = obs.me;
    }

    /// Takes in a tick, and says whether the shadows have changed.
    pub(super) fn update(&mut self, obs: &Observation) -> bool {
        let last = std::mem::replace(&mut self.last, obs.me);
        let mut changed = obs.me.gun_heat > last.gun_heat;
        if changed {
            // The inverse of `bullet::heat`.
            let power = (obs.me.gun_heat + self.cooling_rate - 1.0) * 5.0;
            let step = last.gun.direction() * bullet::speed(power);
            self.flights.push(Flight {
                origin: last.position,
                heading: last.gun,
                step,
                fired: obs.tick - 1,
            });
        }
        for event in &obs.events {
            if let Event::BulletMissed { bullet }
            | Event::BulletHit { bullet, .. }
            | Event::BulletHitBullet { bullet, .. } = event
                && let Some(place) = self.flights.iter().position(|it| it.heading == bullet.heading)
            {
                self.flights.remove(place);
                changed |= matches!(event, Event::BulletHitBullet { .. });
            }
        }
        changed
    }

    /// Reports each shadow on `wave`, with the chance that a bullet in it is stopped.
    pub(super) fn cast_shadows(&self, wave: &Wave, mut report: impl FnMut(Span, f32)) {
        for flight in &self.flights {
            for tick in flight.fired.max(wave.fired) + 1.. {
                let track = flight.track(tick);
                let (inner, outer) = (wave.radius(tick - 1), wave.radius(tick));
                let deep = (inner - wave.speed).max(0.0);
                let inward = wave.origin - track.start;
                if inward.dot(flight.step) <= 0.0 || inward.length_squared() < deep * deep {
                    break;
                }
                // Steps of the same tick always meet. Whichever bullet moves first is also tested
                // against the other's step of the tick before.
                let rings =
                    [(deep, inner, 0.5), (inner, outer, 1.0), (outer, outer + wave.speed, 0.5)];
                if track.end.distance_squared(wave.origin) < rings[2].1 * rings[2].1 {
                    for (inner, outer, certainty) in rings {
                        if let Some(span) = shadow(wave, track, inner, outer) {
                            report(span, certainty);
                        }
                    }
                }
            }
        }
    }
}

/// The angles of the part of an inbound `track` that lies between two radii of `wave`.
fn shadow(wave: &Wave, track: Segment, inner: f64, outer: f64) -> Option<Span> {
    let entry = |radius| track.enters_circle(Circle { centre: wave.origin, radius });
    let (from, to) = (entry(outer)?, entry(inner).unwrap_or(1.0));
    (from < to).then(|| Span::between(wave.offset_of(track.at(from)), wave.offset_of(track.at(to))))
}
