//! Short ways to say what nearly every bot does with its radar and gun.

use tankard_geometry::{Angle, Heading};
use tankard_rules::{Commands, Observation, Scan, bullet, tank};
use tankard_targeting::{Intercept, Target};

/// Works out where to shoot.
pub trait Leading {
    /// Where a bullet of this power meets `enemy` if it holds its course until a wall stops it.
    ///
    /// ```
    /// # use tankard_bot::prelude::*;
    /// # let mut obs = Observation::default();
    /// obs.me.position = Vec2::new(100.0, 100.0);
    /// let enemy = Scan { position: Vec2::new(400.0, 100.0), velocity: 8.0, ..Scan::default() };
    /// let aim = obs.lead_linear(&enemy, 1.0).unwrap(); // at speed 17: an 8-15-17 triangle
    /// assert!(aim.point.distance(Vec2::new(400.0, 260.0)) < 1e-6);
    /// ```
    #[inline]
    fn lead_linear(&self, enemy: &Scan, power: f64) -> Option<Intercept> {
        self.lead_circular(enemy, Angle::ZERO, power)
    }

    /// The same for an enemy that goes on turning by `turn_rate` a tick. Two scans give that rate.
    fn lead_circular(&self, enemy: &Scan, turn_rate: Angle, power: f64) -> Option<Intercept>;
}

impl Leading for Observation {
    #[inline]
    fn lead_circular(&self, enemy: &Scan, turn_rate: Angle, power: f64) -> Option<Intercept> {
        let Scan { position, heading, velocity: speed, .. } = *enemy;
        let target = Target { position, heading, speed, turn_rate, radius: tank::HALF_SIZE };
        let (shooter, room) = (self.me.position, self.field.room());
        tankard_targeting::stopping_at_walls(shooter, bullet::speed(power), target, room)
    }
}

/// Points the radar, the gun and the body. The radar and gun orders also set the adjustments that
/// keep each part steady while the one below it turns.
pub trait Aiming {
    /// Turns the radar as fast as it goes, until told otherwise.
    fn spin_radar(&mut self) -> &mut Self;

    /// Sweeps the radar just across `enemy`. Do so in every tick that sees the tank, and
    /// it cannot slip away.
    fn lock_radar(&mut self, obs: &Observation, enemy: &Scan) -> &mut Self;

    /// Turns the gun toward `heading`.
    fn aim_gun(&mut self, obs: &Observation, heading: Heading) -> &mut Self;

    /// Turns the gun toward `aim`, and fires if it is already within the angle threshold and the
    /// impact point is inside the field.
    fn fire_when_aimed(&mut self, obs: &Observation, aim: &Intercept, power: f64) -> &mut Self;

    /// Drives `distance` along `heading`, in reverse if that takes the shorter turn.
    fn drive_along(&mut self, obs: &Observation, heading: Heading, distance: f64) -> &mut Self;
}

impl Aiming for Commands {
    #[inline]
    fn spin_radar(&mut self) -> &mut Self {
        self.turn_radar(Angle::INFINITY)
    }

    #[inline]
    fn lock_radar(&mut self, obs: &Observation, enemy: &Scan) -> &mut Self {
        let turn = obs.me.heading + enemy.bearing - obs.me.radar;
        let beyond = Angle::radians(tank::SIZE / enemy.distance);
        let beyond = beyond.min(tank::RADAR_TURN_RATE / 2.0) * turn.signum();
        self.adjust_radar_for_gun(true).adjust_radar_for_body(true).turn_radar(turn + beyond)
    }

    #[inline]
    fn aim_gun(&mut self, obs: &Observation, heading: Heading) -> &mut Self {
        self.adjust_gun_for_body(true).turn_gun(heading - obs.me.gun)
    }

    #[inline]
    fn fire_when_aimed(&mut self, obs: &Observation, aim: &Intercept, power: f64) -> &mut Self {
        if aim.should_fire(obs.me.gun, obs.field.bounds()) {
            self.fire(power);
        }
        self.aim_gun(obs, aim.heading)
    }

    #[inline]
    fn drive_along(&mut self, obs: &Observation, heading: Heading, distance: f64) -> &mut Self {
        let turn = heading - obs.me.heading;
        if turn.abs() <= Angle::QUARTER_TURN {
            self.turn_right(turn).ahead(distance)
        } else {
            self.turn_right((turn + Angle::HALF_TURN).shortest()).back(distance)
        }
    }
}
