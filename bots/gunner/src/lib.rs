//! A bot for studying gun lead: all that it does well is aim.

use tankard_bot::prelude::*;
use tankard_tactics::{Driver, LeadGun, Orbit, RadarLock, Sense};

/// The chance of reversing in a tick.
const REVERSALS: f64 = 0.04;
/// It turns back when a wall or an obstacle is this far ahead.
const WARY_DISTANCE: f64 = 60.0;

/// Locks its radar, leads its shots, and shuffles from side to side, square to its enemy.
pub struct Gunner {
    radar: RadarLock,
    gun: LeadGun,
    driver: Driver,
    random: Random,
    sense: Sense,
}

impl Bot for Gunner {
    fn new(setup: &mut Setup) -> Self {
        Self {
            radar: RadarLock::default(),
            gun: LeadGun::new(setup),
            driver: Driver::new(setup),
            random: setup.random(),
            sense: Sense::Clockwise,
        }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let enemy = self.radar.track(obs, cmd);
        self.gun.shoot(obs, cmd, enemy.as_ref());
        let Some(enemy) = enemy else { return self.driver.roam(obs, cmd) };

        let (me, centre) = (obs.me.position, enemy.scan.position);
        let mut way = Orbit { centre, range: centre.distance(me), sense: self.sense }.way(me);
        let is_open = |way: Vec2| self.driver.terrain().has_room_at(me + way * WARY_DISTANCE);
        let dead_end = !is_open(way) && is_open(-way);
        if dead_end || self.driver.is_stuck() || self.random.chance(REVERSALS) {
            (self.sense, way) = (self.sense.reversed(), -way);
        }
        self.driver.steer(obs, cmd, way, self.sense);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.gun.draw(canvas);
    }
}
