use std::f64::consts::{FRAC_PI_2, TAU};

use tankard_geometry::{Angle, Heading, Vec2, math};

use crate::tank::{self, ACCELERATION, BODY_TURN_RATE, BRAKING, MAX_SPEED};
use crate::{Field, TankState};

/// A heading this near a compass point, and a speed this near 0, count as being there.
const NEGLIGIBLE: f64 = 1e-5;
/// With this far to go a tank need not brake yet, whatever its speed.
const FULL_SPEED_DISTANCE: f64 = 20.0;

/// How one tank's body moves. The physics runs on this very type, so a prediction made with it is
/// exact until the tank meets another, or an obstacle.
///
/// ```
/// # use tankard_rules::{Field, Motion, geometry::{Heading, Vec2}};
/// let mut motion = Motion::new(Vec2::new(100.0, 100.0), Heading::NORTH, 0.0);
/// motion.distance_remaining = 500.0;
/// for _ in 0..4 {
///     motion.step(Field::CLASSIC);
/// }
/// assert_eq!(motion.position.y, 110.0); // 1 + 2 + 3 + 4
/// ```
#[derive(Clone, Copy, Debug)]
// Aligned so that the position never straddles two cache lines.
#[repr(C, align(16))]
pub struct Motion {
    /// The centre of the tank.
    pub position: Vec2,
    /// Where the body points.
    pub heading: Heading,
    /// Speed along the heading; negative in reverse.
    pub velocity: f64,
    /// Set this to order a move.
    pub distance_remaining: f64,
    /// Set this to order a turn.
    pub turn_remaining: Angle,
    /// The speed limit chosen by the bot, from 0 to [`MAX_SPEED`].
    pub max_velocity: f64,
    /// The turn limit chosen by the bot, from 0 to [`BODY_TURN_RATE`].
    pub max_turn_rate: Angle,
    /// The tank is too fast to stop at its goal, and will stay wherever it comes to rest.
    pub overshooting: bool,
    /// A heading with its direction, kept so that driving straight needs no trigonometry.
    facing: (Heading, Vec2),
}

/// A tank's collision with a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallHit {
    /// Where the wall is, seen from the body.
    pub bearing: Angle,
    /// The energy that it costs.
    pub damage: f64,
}

impl Motion {
    /// A tank with no orders and no limits of its own.
    #[inline]
    pub fn new(position: Vec2, heading: Heading, velocity: f64) -> Self {
        Self {
            position,
            heading,
            velocity,
            distance_remaining: 0.0,
            turn_remaining: Angle::ZERO,
            max_velocity: MAX_SPEED,
            max_turn_rate: BODY_TURN_RATE,
            overshooting: false,
            facing: (Heading::NORTH, Vec2::Y),
        }
    }

    /// One whole tick: turn, drive, and stop at the wall.
    #[inline]
    pub fn step(&mut self, field: Field) -> Option<WallHit> {
        self.turn();
        self.drive();
        self.stop_at_wall(field)
    }

    /// Turns the body as far as this tick allows, and returns that turn.
    #[inline(always)]
    pub fn turn(&mut self) -> Angle {
        if self.turn_remaining.is_zero() {
            return Angle::ZERO;
        }
        let rate =
            lesser(tank::turn_rate(self.velocity).to_radians(), self.max_turn_rate.to_radians());
        let turn = self.turn_remaining.limit(Angle::radians(rate));
        self.turn_remaining -= turn;
        self.heading += turn;
        if self.turn_remaining.is_zero() {
            self.heading = snapped_to_compass(self.heading);
        }
        turn
    }

    /// Speeds up or brakes, and moves along the heading.
    #[inline(always)]
    pub fn drive(&mut self) {
        let cruising = (self.distance_remaining * self.velocity >= FULL_SPEED_DISTANCE * MAX_SPEED)
            & (self.velocity.abs().to_bits() == self.max_velocity.to_bits())
            & !self.overshooting;
        if !cruising {
            self.change_speed();
        }
        self.distance_remaining -= self.velocity;
        if cruising || self.velocity != 0.0 {
            let direction = self.direction();
            self.position += direction * self.velocity;
        }
    }

    /// Backs the tank up along its track if it has left the field, and stops it there.
    #[inline]
    pub fn stop_at_wall(&mut self, field: Field) -> Option<WallHit> {
        if field.room().contains(self.position) { None } else { Some(self.back_into(field)) }
    }

    /// Stops dead against something solid that lies toward `wall`.
    pub fn crash(&mut self, wall: Heading) -> WallHit {
        let hit =
            WallHit { bearing: wall - self.heading, damage: tank::wall_damage(self.velocity) };
        self.halt();
        hit
    }

    /// Stops dead and forgets the move.
    #[inline]
    pub fn halt(&mut self) {
        self.velocity = 0.0;
        self.distance_remaining = 0.0;
    }

    /// The same as `heading.direction()`, but computed once for each heading.
    #[inline]
    pub fn direction(&mut self) -> Vec2 {
        if self.facing.0.to_radians().to_bits() != self.heading.to_radians().to_bits() {
            self.facing = (self.heading, self.heading.direction());
        }
        self.facing.1
    }

    #[inline(always)]
    fn change_speed(&mut self) {
        self.velocity = self.next_velocity();
        if self.overshooting && self.velocity.abs() < NEGLIGIBLE {
            self.distance_remaining = 0.0;
            self.overshooting = false;
        }
        let moving_away = self.distance_remaining * self.velocity < 0.0;
        if !moving_away {
            let distance = self.distance_remaining.abs();
            self.overshooting =
                distance < FULL_SPEED_DISTANCE && braking_distance(self.velocity) > distance;
        }
    }

    #[inline(always)]
    fn next_velocity(&self) -> f64 {
        let toward_goal = if self.distance_remaining < 0.0 { -1.0 } else { 1.0 };
        let speed = toward_goal * self.velocity;
        let wanted = lesser(self.max_velocity, stoppable_speed(self.distance_remaining.abs()));
        toward_goal
            * if speed >= 0.0 {
                greater(speed - BRAKING, lesser(wanted, speed + ACCELERATION))
            } else if speed <= -BRAKING {
                speed + BRAKING
            } else {
                // Braking takes part of the tick, and speeding up has the rest.
                lesser(wanted, speed + (-speed + (1.0 + speed / BRAKING)))
            }
    }

    #[cold]
    fn back_into(&mut self, field: Field) -> WallHit {
        let room = field.room();
        let mut push = room.nearest_to(self.position) - self.position;
        let wall = match push {
            Vec2 { y, .. } if y > 0.0 => Heading::SOUTH,
            Vec2 { y, .. } if y < 0.0 => Heading::NORTH,
            Vec2 { x, .. } if x > 0.0 => Heading::WEST,
            _ => Heading::EAST,
        };
        if self.heading.to_radians() % FRAC_PI_2 != 0.0 {
            let slope = math::tan(self.heading.to_radians());
            // In a corner the longer way back leads to the wall that was met first.
            if push.x == 0.0 {
                push.x = push.y * slope;
            } else if push.y == 0.0 || (push.x / slope).abs() > push.y.abs() {
                push.y = push.x / slope;
            } else if (push.y * slope).abs() > push.x.abs() {
                push.x = push.y * slope;
            }
        }
        self.position = room.nearest_to(self.position + push);
        self.crash(wall)
    }
}

impl From<&TankState> for Motion {
    /// The motion of a tank that has set no limits of its own and is not overshooting.
    #[inline]
    fn from(state: &TankState) -> Self {
        Self {
            distance_remaining: state.distance_remaining,
            turn_remaining: state.turn_remaining,
            ..Self::new(state.position, state.heading, state.velocity)
        }
    }
}

/// The highest speed from which a tank can still stop exactly `distance` away.
#[inline]
fn stoppable_speed(distance: f64) -> f64 {
    if distance >= FULL_SPEED_DISTANCE {
        MAX_SPEED
    } else if distance <= BRAKING {
        distance
    } else {
        let exact_ticks = ((4.0 * distance + 1.0).sqrt() - 1.0) / 2.0;
        // Rounds up. Without SSE4, `ceil` is a call into the C library.
        let ticks =
            f64::from(1 + [1.0, 2.0, 3.0].map(|n| u8::from(exact_ticks > n)).iter().sum::<u8>());
        BRAKING * (ticks - 1.0) + (distance - ticks * (ticks - 1.0)) / ticks
    }
}

/// How far a tank still travels if it brakes from the next tick on.
#[inline]
fn braking_distance(velocity: f64) -> f64 {
    let (mut speed, mut distance) = (velocity.abs(), 0.0);
    for _ in 1..(MAX_SPEED / BRAKING) as u32 {
        speed -= BRAKING;
        distance += greater(speed, 0.0);
    }
    distance
}

#[inline]
fn snapped_to_compass(heading: Heading) -> Heading {
    let radians = heading.to_radians();
    let nearest = f64::from((radians * (4.0 / TAU) + 0.5) as i32) * FRAC_PI_2;
    if (radians - nearest).abs() < NEGLIGIBLE { Heading::radians(nearest) } else { heading }
}

// `f64::min` and `f64::max` spend three more instructions on NaN, and leave the sign of a zero
// to the platform.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn speeds(velocity: f64, distance: f64, ticks: usize) -> Vec<f64> {
        let mut motion = Motion::new(Vec2::new(400.0, 300.0), Heading::NORTH, velocity);
        motion.distance_remaining = distance;
        let tick = |_| {
            motion.step(Field::CLASSIC);
            motion.velocity
        };
        (0..ticks).map(tick).collect()
    }

    #[test]
    fn a_tank_brakes_in_time_to_stop_on_its_goal() {
        assert_eq!(speeds(8.0, 20.0, 5), [8.0, 6.0, 4.0, 2.0, 0.0]);
    }

    #[test]
    fn reversing_through_zero_splits_the_tick() {
        assert_eq!(speeds(3.0, -100.0, 3), [1.0, -0.5, -1.5]);
    }

    #[test]
    fn a_wall_hit_backs_up_along_the_track() {
        let mut motion = Motion::new(Vec2::new(400.0, 580.0), Heading::degrees(45.0), 8.0);
        motion.distance_remaining = 100.0;
        let hit = motion.step(Field::CLASSIC).unwrap();
        assert_eq!(hit, WallHit { bearing: Angle::degrees(-45.0), damage: 3.0 });
        assert!(motion.position.abs_diff_eq(Vec2::new(402.0, 582.0), 1e-9));
    }
}
