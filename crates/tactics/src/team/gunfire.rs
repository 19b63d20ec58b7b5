//! Where enemy bullets may be. A radar sees no bullet, but it sees the energy that a shot costs.

use std::collections::VecDeque;

use tankard_bot::prelude::*;

use crate::contact::as_scanned;
use crate::{Aim, Contact};

/// How many ticks of the tank's own past are kept. A shot that may be older than this is ignored.
const MEMORY: usize = 12;
/// A gun is aimed this many ticks before the tick in which its shot shows.
const AIMING_LAG: u32 = 2;
/// How much each way of aiming is feared.
const AIMS: [(Aim, f64); 3] = [(Aim::HeadOn, 0.5), (Aim::Linear, 0.6), (Aim::Circular, 1.0)];

/// A bullet as it would fly if it was aimed at this tank in one of the usual ways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trajectory {
    pub(super) position: Vec2,
    pub(super) direction: Vec2,
    pub(super) speed: f64,
    pub(super) weight: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gunfire {
    pub(super) shots: Vec<Trajectory>,
    /// The tick in which the latest shot was noticed.
    pub(super) latest: u32,
    /// The tank as its enemies saw it, newest first.
    past: VecDeque<Contact>,
    /// What every tank lost to inactivity in the last tick.
    drain: f64,
}

impl Gunfire {
    /// Moves the bullets on, and forgets those that have passed.
    pub(super) fn begin_tick(&mut self, obs: &Observation) {
        if obs.is_start() {
            self.shots.clear();
            self.past.clear();
        }
        let TankState { position, energy, gun_heat, .. } = obs.me;
        let scan = as_scanned(&obs.me);
        let mut now = self.past.front().copied().unwrap_or(Contact::new(&scan, obs.tick));
        // A hot gun may just have fired, which costs energy too.
        if gun_heat < bullet::heat(0.0) / 2.0 {
            self.drain = if (now.scan.energy - energy - tank::INACTIVITY_DRAIN).abs() < 1e-6 {
                tank::INACTIVITY_DRAIN
            } else {
                0.0
            };
        }
        now.update(&scan, obs.tick);
        self.past.truncate(MEMORY);
        self.past.push_front(now);
        self.shots.retain_mut(|shot| {
            shot.position += shot.direction * shot.speed;
            (position - shot.position).dot(shot.direction) > -tank::HALF_SIZE
        });
    }

    /// Adds the shot that an enemy fired between two sightings, if it did. `concern` is how likely
    /// it is to be meant for this tank.
    pub(super) fn notice(
        &mut self,
        obs: &Observation,
        before: &Contact,
        after: &Contact,
        concern: impl FnOnce() -> f64,
    ) {
        let unseen = after.seen - before.seen - 1;
        let power = before.scan.energy - after.scan.energy - self.drain * f64::from(unseen + 1);
        if !(bullet::MIN_POWER - 0.01..bullet::MAX_POWER + 0.01).contains(&power) {
            return;
        }
        let age = obs.tick - after.seen + unseen / 2;
        let Some(me) = self.past.get((age + AIMING_LAG) as usize) else { return };
        let muzzle = before
            .scan
            .position
            .lerp(after.scan.position, f64::from(unseen - unseen / 2) / f64::from(unseen + 1));
        let (speed, concern) = (bullet::speed(power), concern());
        if concern == 0.0 {
            return;
        }
        for (aim, fear) in AIMS {
            let Some(shot) = aim.solve(muzzle, power, me, obs.field) else { continue };
            let direction = shot.heading.direction();
            let position = muzzle + direction * speed * f64::from(age + 1);
            self.shots.push(Trajectory { position, direction, speed, weight: fear * concern });
        }
        self.latest = obs.tick;
    }
}
