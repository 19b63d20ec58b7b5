//! The champion of duels.

use tankard_bot::prelude::*;
use tankard_tactics::{Aim, Firepower, GuessFactorGun, NeighbourGun, RadarLock, Surf, Turret};

const FIREPOWER: Firepower = Firepower { power: 1.55, point_blank: 288.0, reserve: 74.0 };

/// Surfs its enemy's waves, and fires whichever of its guns has been hitting most.
pub struct Surfer {
    radar: RadarLock,
    surf: Surf,
    turret: Turret,
}

impl Bot for Surfer {
    fn new(setup: &mut Setup) -> Self {
        // Circular aim comes first because it needs no time to learn.
        let turret = Turret::new(setup, FIREPOWER)
            .with(Aim::Circular)
            .with(NeighbourGun::new(setup))
            .with(GuessFactorGun::new(setup));
        Self { radar: RadarLock::default(), surf: Surf::new(setup), turret }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let enemy = self.radar.track(obs, cmd);
        self.surf.drive(obs, cmd, enemy.as_ref());
        self.turret.shoot(obs, cmd, enemy.as_ref());
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.surf.draw(canvas);
        self.turret.draw(canvas);
    }
}
