//! The first step beyond leading a shot: a gun that learns, and movement that is hard to learn.

use tankard_bot::prelude::*;
use tankard_tactics::{Driver, Firepower, GuessFactorGun, Orbit, RadarLock, Turret};

const FIREPOWER: Firepower = Firepower { power: 2.45, point_blank: 270.0, reserve: 3.0 };

/// Fires where its enemy has most often gone, and orbits it with reversals at random.
pub struct Guesser {
    radar: RadarLock,
    turret: Turret,
    driver: Driver,
    orbit: Orbit,
    /// How often it reverses, on average, while a bullet flies to it.
    reversals: f64,
    random: Random,
}

impl Bot for Guesser {
    fn new(setup: &mut Setup) -> Self {
        Self {
            radar: RadarLock::default(),
            turret: Turret::new(setup, FIREPOWER).with(GuessFactorGun::new(setup)),
            driver: Driver::new(setup),
            orbit: Orbit { range: setup.param("range", 400.0, 150.0..=700.0), ..Orbit::default() },
            reversals: setup.param("reversals", 3.25, 0.0..=8.0),
            random: setup.random(),
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let enemy = self.radar.track(obs, cmd);
        if let Some(enemy) = &enemy {
            // Timing the reversals by the flight spreads the guess factors alike at any range.
            let flight = enemy.scan.distance / bullet::speed(2.0);
            if self.driver.is_stuck() || self.random.chance(self.reversals / flight) {
                self.orbit.sense = self.orbit.sense.reversed();
            }
            self.orbit.centre = enemy.scan.position;
            self.driver.steer(obs, cmd, self.orbit.way(obs.me.position), self.orbit.sense);
        } else {
            self.driver.roam(obs, cmd);
        }
        self.turret.shoot(obs, cmd, enemy.as_ref());
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.driver.draw(canvas);
        self.turret.draw(canvas);
    }
}
