use tankard_bot::prelude::*;
use tankard_tactics::{Firepower, GuessFactorGun, RadarLock, Surf, Turret};

/// Learns where to shoot, and where not to be.
pub struct MyBot {
    radar: RadarLock,
    surf: Surf,
    turret: Turret,
}

impl Bot for MyBot {
    fn new(setup: &mut Setup) -> Self {
        let gun = GuessFactorGun::new(setup);
        Self {
            radar: RadarLock::default(),
            surf: Surf::new(setup),
            turret: Turret::new(setup, Firepower::default()).with(gun),
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let contact = self.radar.track(obs, cmd);
        self.surf.drive(obs, cmd, contact.as_ref());
        self.turret.shoot(obs, cmd, contact.as_ref());
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.surf.draw(canvas);
        self.turret.draw(canvas);
    }
}
