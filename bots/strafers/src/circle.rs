use tankard_bot::prelude::*;
use tankard_tactics::{Driver, LeadGun, Orbit, RadarLock};

/// Orbits its enemy at a chosen range, slides along walls, and reverses now and then.
pub struct CircleStrafer {
    radar: RadarLock,
    gun: LeadGun,
    driver: Driver,
    orbit: Orbit,
    /// The chance of reversing in a tick.
    reversals: f64,
    random: Random,
    engaged: bool,
}

impl Bot for CircleStrafer {
    fn new(setup: &mut Setup) -> Self {
        Self {
            radar: RadarLock::default(),
            gun: LeadGun::new(setup),
            driver: Driver::new(setup),
            orbit: Orbit { range: setup.param("range", 300.0, 100.0..=600.0), ..Orbit::default() },
            reversals: setup.param("reversals", 0.025, 0.0..=0.2),
            random: setup.random(),
            engaged: false,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let enemy = self.radar.track(obs, cmd);
        self.gun.shoot(obs, cmd, enemy.as_ref());
        self.engaged = enemy.is_some();
        let Some(enemy) = enemy else { return self.driver.roam(obs, cmd) };

        self.orbit.centre = enemy.scan.position;
        if self.driver.is_stuck() || self.random.chance(self.reversals) {
            self.orbit.sense = self.orbit.sense.reversed();
        }
        self.driver.steer(obs, cmd, self.orbit.way(obs.me.position), self.orbit.sense);
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.engaged {
            self.orbit.draw(canvas);
        }
        self.driver.draw(canvas);
        self.gun.draw(canvas);
    }
}
