//! A bot for arenas with heat-seeking missiles.

mod flak;

use flak::Flak;
use tankard_bot::prelude::*;
use tankard_bot::rules::MissileRules;
use tankard_tactics::team::{Intel, Intent, Pilot};
use tankard_tactics::{Contact, LeadGun, RadarLock};

/// The distance at which it fights while there is nothing to collect.
const FIGHTING_RANGE: f64 = 350.0;
/// A missile turns slowly, so it is launched only with the gun this near the enemy.
const LAUNCH_CONE: Angle = Angle::degrees(30.0);

/// Collects missiles, launches them at enemies in the open, and shoots down those that come at it.
pub struct Hunter {
    radar: RadarLock,
    gun: LeadGun,
    flak: Flak,
    intel: Intel,
    pilot: Pilot,
    rules: MissileRules,
    launch_range: f64,
    detour: f64,
    salvo: u8,
    /// Whether it launched in the last tick.
    launching: bool,
}

impl Bot for Hunter {
    fn new(setup: &mut Setup) -> Self {
        let rules = setup.arena().missiles.unwrap_or_default();
        Self {
            radar: RadarLock::default(),
            gun: LeadGun::new(setup),
            flak: Flak::new(setup, rules),
            intel: Intel::new(setup),
            pilot: Pilot::new(setup),
            rules,
            launch_range: setup.param("launch_range", 500.0, 0.0..=1200.0),
            detour: setup.param("detour", 800.0, 0.0..=2000.0),
            salvo: (setup.whole("salvo", 2, 1..=5) as u8).min(rules.capacity),
            launching: false,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        self.intel.update(obs, [], []);
        let enemy = self.radar.track(obs, cmd);
        if !self.flak.defend(obs, cmd) {
            self.gun.shoot(obs, cmd, enemy.as_ref());
        }
        self.launching = enemy.is_some_and(|enemy| self.should_launch(obs, &enemy));
        if self.launching {
            cmd.launch_missile();
        }
        let intent = match (self.pickup(obs), enemy) {
            (Some(pickup), _) => Intent::GoTo(pickup),
            (None, Some(enemy)) => {
                Intent::Evade { target: enemy.scan.position, range: FIGHTING_RANGE }
            }
            (None, None) => Intent::Search,
        };
        self.pilot.drive(obs, cmd, &self.intel, intent);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.pilot.draw(canvas);
        if !self.flak.draw(canvas) {
            self.gun.draw(canvas);
        }
    }
}

impl Hunter {
    /// The nearest pickup that it has room for, and that no enemy is much nearer to.
    fn pickup(&self, obs: &Observation) -> Option<Vec2> {
        let distance = |pickup: &Vec2| pickup.distance(obs.me.position);
        let is_lost = |pickup: &Vec2| {
            self.intel
                .enemies()
                .iter()
                .any(|enemy| enemy.position.distance(*pickup) < 0.5 * distance(pickup))
        };
        let pickups =
            obs.extras.pickups.iter().copied().filter(|_| obs.me.missiles < self.rules.capacity);
        let worthwhile =
            pickups.filter(|pickup| distance(pickup) < self.detour && !is_lost(pickup));
        worthwhile.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Missiles go in salvos, since a gun needs time to cool between shooting down one and the next.
    fn should_launch(&self, obs: &Observation, Contact { scan, seen, .. }: &Contact) -> bool {
        let me = &obs.me;
        let reach = self.rules.speed * f64::from(self.rules.fuel_ticks);
        let ahead = me.position + me.gun.direction() * scan.distance / 2.0;
        me.missiles >= if self.launching { 1 } else { self.salvo }
            && *seen == obs.tick
            && scan.distance < self.launch_range.min(reach / 2.0)
            && (Heading::between(me.position, scan.position) - me.gun).abs() < LAUNCH_CONE
            && self.intel.terrain().is_open(me.position, ahead)
    }
}
