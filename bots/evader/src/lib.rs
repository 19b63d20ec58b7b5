//! A duellist that moves by scoring headings round all 360 degrees.

use tankard_bot::prelude::*;
use tankard_tactics::team::{Intel, Intent, Pilot};
use tankard_tactics::{LeadGun, RadarLock};

/// Drives where its enemy is least likely to hit it, and keeps shooting as it goes.
pub struct Evader {
    radar: RadarLock,
    gun: LeadGun,
    intel: Intel,
    pilot: Pilot,
    range: f64,
}

impl Bot for Evader {
    fn new(setup: &mut Setup) -> Self {
        Self {
            radar: RadarLock::default(),
            gun: LeadGun::new(setup),
            intel: Intel::new(setup),
            pilot: Pilot::new(setup),
            range: setup.param("range", 350.0, 100.0..=600.0),
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let enemy = self.radar.track(obs, cmd);
        self.gun.shoot(obs, cmd, enemy.as_ref());
        self.intel.update(obs, [], []);
        let intent = enemy.map_or(Intent::Search, |enemy| Intent::Evade {
            target: enemy.scan.position,
            range: self.range,
        });
        self.pilot.drive(obs, cmd, &self.intel, intent);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.pilot.draw(canvas);
        self.gun.draw(canvas);
    }
}
