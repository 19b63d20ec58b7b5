//! A bot for melees, where staying alive scores more than shooting well.

use tankard_bot::prelude::*;
use tankard_tactics::{
    Aim, Contact, Firepower, MeleeRadar, MinimumRisk, NeighbourGun, Surf, Turret,
};

const FIREPOWER: Firepower = Firepower { power: 1.95, point_blank: 180.0, reserve: 30.0 };

/// Keeps out of the crowd, shoots at what is near and weak, and surfs once it is a duel.
pub struct Brawler {
    radar: MeleeRadar,
    movement: MinimumRisk,
    surf: Surf,
    turret: Turret,
    target: Option<TankId>,
    /// How much farther it looks for a target with one point less of energy.
    opportunism: f64,
    duelling: bool,
}

impl Bot for Brawler {
    fn new(setup: &mut Setup) -> Self {
        Self {
            radar: MeleeRadar::default(),
            movement: MinimumRisk::new(setup),
            opportunism: setup.param("opportunism", 1.0, 0.0..=5.0),
            turret: Turret::new(setup, FIREPOWER)
                .with(Aim::Circular)
                .with(Aim::HeadOn)
                .with(NeighbourGun::new(setup)),
            surf: Surf::new(setup),
            target: None,
            duelling: false,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        self.radar.update(obs);
        let target = self.choose_target(obs);
        self.target = target.map(|target| target.scan.tank);
        self.radar.sweep(obs, cmd, target.as_ref());

        self.duelling = obs.others == 1;
        if self.duelling {
            self.surf.drive(obs, cmd, target.as_ref());
        } else {
            self.movement.drive(obs, cmd, self.radar.contacts());
        }
        self.turret.shoot(obs, cmd, target.as_ref());
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.duelling {
            self.surf.draw(canvas);
        } else {
            self.radar.draw(canvas);
            self.movement.draw(canvas);
        }
        self.turret.draw(canvas);
    }
}

impl Brawler {
    fn choose_target(&self, obs: &Observation) -> Option<Contact> {
        let effort = |Contact { scan, .. }: &Contact| {
            // Swinging the gun to another tank takes time.
            let loyalty = if Some(scan.tank) == self.target { 0.8 } else { 1.0 };
            loyalty * (scan.position.distance(obs.me.position) + self.opportunism * scan.energy)
        };
        self.radar.enemies().min_by(|a, b| effort(a).total_cmp(&effort(b))).copied()
    }
}
