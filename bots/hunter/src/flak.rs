//! Shooting missiles down.

use tankard_bot::prelude::*;
use tankard_bot::rules::{Missile, MissileRules};
use tankard_bot::targeting;

/// The weakest bullet is the fastest, and any bullet will do.
const POWER: f64 = bullet::MIN_POWER;
/// A missile that the radar has lost is reckoned with for this many ticks.
const PATIENCE: u32 = 8;
/// The gun is saved for a missile from this many ticks before it would come within range.
const WARNING_TICKS: f64 = 14.0;

/// Follows the nearest enemy missile, and takes over the radar and the gun when it comes near.
pub(crate) struct Flak {
    rules: MissileRules,
    team: Vec<TankId>,
    range: f64,
    /// The missile as it should be now, and when it was last seen.
    threat: Option<(Missile, u32)>,
    impact: Option<Vec2>,
}

impl Flak {
    pub(crate) fn new(setup: &mut Setup, rules: MissileRules) -> Self {
        let range = setup.param("flak_range", 180.0, 0.0..=500.0);
        Self { rules, team: setup.team().to_vec(), range, threat: None, impact: None }
    }

    /// Whether it needs the gun in this tick.
    pub(crate) fn defend(&mut self, obs: &Observation, cmd: &mut Commands) -> bool {
        self.follow(obs);
        self.impact = None;
        let (me, Some((missile, _))) = (&obs.me, self.threat) else { return false };
        let (distance, bearing) =
            (missile.position.distance(me.position), me.bearing_to(missile.position));
        let off_course = Heading::between(missile.position, me.position) - missile.heading;
        let warning = self.range + WARNING_TICKS * self.rules.speed;
        if self.range == 0.0 || distance > warning || off_course.abs() > Angle::QUARTER_TURN {
            return false;
        }
        cmd.lock_radar(obs, &Scan { bearing, distance, ..Scan::default() });

        let solve = |from, Missile { position, heading, .. }| {
            let (speed, radius) = (self.rules.speed, Missile::RADIUS / 2.0);
            let target = Target { position, heading, speed, turn_rate: Angle::ZERO, radius };
            targeting::linear(from, bullet::speed(POWER), target)
        };
        let shot = solve(me.position, missile);
        if distance < self.range
            && shot.is_some_and(|shot| shot.should_fire(me.gun, obs.field.bounds()))
        {
            cmd.fire(POWER);
        }
        let next_position = me.position + me.heading.direction() * me.velocity;
        if let Some(next) = solve(next_position, self.flown_on(missile, me.position)) {
            cmd.aim_gun(obs, next.heading);
            self.impact = Some(next.point);
        }
        true
    }

    /// Rings the place where it means to hit a missile, and says whether there is one.
    pub(crate) fn draw(&self, canvas: &mut Canvas) -> bool {
        self.impact.inspect(|&point| canvas.circle(point, Missile::RADIUS, Colour::RED)).is_some()
    }

    fn follow(&mut self, obs: &Observation) {
        let me = obs.me.position;
        let ended = obs
            .events
            .iter()
            .any(|event| matches!(event, Event::HitByMissile(_) | Event::BulletHitMissile { .. }));
        let known = self
            .threat
            .filter(|&(_, seen)| !ended && !obs.is_start() && obs.tick <= seen + PATIENCE);
        self.threat = known.map(|(missile, seen)| (self.flown_on(missile, me), seen));
        for event in &obs.events {
            if let Event::ScannedMissile(missile) = *event
                && !self.team.contains(&missile.owner)
                && self.threat.is_none_or(|(known, _)| {
                    known.id == missile.id
                        || missile.position.distance(me) < known.position.distance(me)
                })
            {
                self.threat = Some((missile, obs.tick));
            }
        }
    }

    fn flown_on(&self, mut missile: Missile, quarry: Vec2) -> Missile {
        missile.home_on(quarry, &self.rules);
        missile.position = missile.next_position(&self.rules);
        missile
    }
}
