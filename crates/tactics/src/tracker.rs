use tankard_bot::prelude::*;

use crate::contact::as_scanned;
use crate::{Contact, Terrain, Wave};

/// Energies that differ by less than this are the same.
const ROUNDING: f64 = 1e-6;

/// Both tanks in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    pub(crate) me: Contact,
    pub(crate) enemy: Contact,
}

/// An enemy's shot, with what the enemy knew when it aimed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub(crate) wave: Wave,
    /// Where the enemy stood a tick before it fired, which is when it last turned its gun.
    pub(crate) aimed_from: Vec2,
    /// The power that it meant to fire. Its last shot may be weaker.
    pub(crate) aimed_power: f64,
    /// Where its body pointed as it fired.
    pub(crate) body: Heading,
}

/// Sees an enemy's shots, which no radar can, by the energy that they cost it.
///
/// It allows for bullet hits either way, rams, wall hits and the inactivity drain, and keeps count
/// of the enemy's gun heat. It needs a scan in every tick, and in a melee it can take a third tank's
/// light hit for a shot.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::{Contact, EnemyTracker};
/// # let mut obs = Observation::default();
/// # let mut tracker = EnemyTracker::new(&mut Setup::new(&Briefing::default()));
/// for (tick, energy) in [(40, 100.0), (41, 100.0), (42, 98.0)] {
///     obs.tick = tick;
///     let scan = Scan { energy, position: Vec2::splat(300.0), ..Scan::default() };
///     tracker.update(&obs, Some(&Contact::new(&scan, tick)));
/// }
/// let wave = tracker.new_wave().unwrap();
/// assert_eq!((wave.power, wave.fired), (2.0, 41));
/// ```
#[derive(Clone, Debug)]
pub struct EnemyTracker {
    terrain: Terrain,
    cooling_rate: f64,
    /// This bot's tank, as its enemy sees it.
    me: Contact,
    /// This tick and the one before it, as far as the enemy was in sight.
    history: [Option<Moment>; 2],
    gun_heat: f64,
    /// Of its last shot, or else a guess.
    last_power: f64,
    my_gun_heat: f64,
    draining: bool,
    shot: Option<Shot>,
}

impl EnemyTracker {
    /// A tracker that knows the arena.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            terrain: Terrain::new(setup.arena()),
            cooling_rate: setup.arena().gun_cooling_rate,
            me: Contact::default(),
            history: [None; 2],
            gun_heat: 0.0,
            last_power: 1.9,
            my_gun_heat: 0.0,
            draining: false,
            shot: None,
        }
    }

    /// Takes in a tick. Call it every tick, with what the radar returned.
    pub fn update(&mut self, obs: &Observation, enemy: Option<&Contact>) {
        self.watch_myself(obs);
        let enemy = enemy.filter(|enemy| enemy.seen == obs.tick);
        let unbroken = self.history[0].zip(enemy).is_some_and(|(last, enemy)| {
            last.enemy.scan.tank == enemy.scan.tank && last.enemy.seen + 1 == obs.tick
        });
        let [last, earlier] = if unbroken { self.history } else { [None; 2] };
        self.history = [enemy.map(|&enemy| Moment { me: self.me, enemy }), last];

        self.shot = None;
        if let (Some(enemy), Some(last)) = (enemy, last)
            && let Some(power) = self.power_spent(obs, &last.enemy, &enemy.scan)
        {
            if enemy.scan.energy > 0.0 {
                self.last_power = power;
            }
            // The power is known only to within rounding, and a gun thought cool too soon is harmless.
            self.gun_heat = bullet::heat(power) - ROUNDING;
            self.shot =
                Some(self.shot(&earlier.unwrap_or(last), &last.enemy.scan, obs.tick - 1, power));
        }
        self.gun_heat = (self.gun_heat - self.cooling_rate).max(0.0);
        if obs.is_start() {
            (self.gun_heat, self.history) = (tank::START_GUN_HEAT, [None; 2]);
        }
    }

    /// The wave of the shot that came to light in this tick.
    pub fn new_wave(&self) -> Option<&Wave> {
        self.shot.as_ref().map(|shot| &shot.wave)
    }

    /// The heat of the enemy's gun. It can fire only at 0.
    pub fn gun_heat(&self) -> f64 {
        self.gun_heat
    }

    pub(crate) fn new_shot(&self) -> Option<&Shot> {
        self.shot.as_ref()
    }

    /// The gun-heat wave: the shot to expect if the enemy's gun is cool in this tick or the next.
    /// It comes up to two ticks before the drop in energy can be seen.
    pub(crate) fn expected_shot(&self) -> Option<Shot> {
        let [Some(now), Some(last)] = &self.history else { return None };
        let (tick, power) = (now.enemy.seen, self.last_power.min(now.enemy.scan.energy));
        if power == 0.0 || self.gun_heat > self.cooling_rate {
            None
        } else if self.gun_heat == 0.0 {
            Some(self.shot(last, &now.enemy.scan, tick, power))
        } else {
            let mut next = now.enemy.motion();
            next.step(self.terrain.field());
            let shooter = Scan { position: next.position, heading: next.heading, ..now.enemy.scan };
            Some(self.shot(now, &shooter, tick + 1, power))
        }
    }

    fn shot(&self, aimed: &Moment, shooter: &Scan, fired: u32, power: f64) -> Shot {
        Shot {
            wave: Wave::new(shooter.position, fired, power, &aimed.me, self.terrain.field()),
            aimed_from: aimed.enemy.scan.position,
            aimed_power: self.last_power,
            body: shooter.heading,
        }
    }

    fn watch_myself(&mut self, obs: &Observation) {
        let TankState { energy, gun_heat, .. } = obs.me;
        let scan = as_scanned(&obs.me);
        let explained = |event: &Event| match event {
            Event::HitByBullet { bullet, .. } => bullet::damage(bullet.power),
            Event::BulletHit { bullet, .. } => -bullet::reward(bullet.power),
            Event::HitTank { .. } => tank::RAM_DAMAGE,
            _ => 0.0,
        };
        // The drain takes from every tank alike, so a loss without a cause gives it away.
        if gun_heat <= self.my_gun_heat && obs.wall_hit().is_none() {
            let loss = self.me.scan.energy - energy - obs.events.iter().map(explained).sum::<f64>();
            self.draining = (loss - tank::INACTIVITY_DRAIN).abs() < ROUNDING;
        }
        self.my_gun_heat = gun_heat;
        if obs.is_start() || obs.tick != self.me.seen + 1 {
            self.me = Contact::new(&scan, obs.tick);
        } else {
            self.me.update(&scan, obs.tick);
        }
    }

    /// What is left of the enemy's loss of energy after every other cause, if a shot can cost that.
    fn power_spent(&self, obs: &Observation, before: &Contact, now: &Scan) -> Option<f64> {
        let explained = |event: &Event| match *event {
            Event::BulletHit { tank, bullet, .. } if tank == now.tank => {
                bullet::damage(bullet.power)
            }
            Event::HitByBullet { bullet, .. } if bullet.owner == now.tank => {
                -bullet::reward(bullet.power)
            }
            Event::HitTank { tank, .. } if tank == now.tank => tank::RAM_DAMAGE,
            _ => 0.0,
        };
        let mut loss =
            before.scan.energy - now.energy - obs.events.iter().map(explained).sum::<f64>();
        if self.draining {
            loss -= tank::INACTIVITY_DRAIN;
        }
        if now.velocity == 0.0 && self.terrain.touches(now.position) {
            loss = self.without_wall_damage(loss, before);
        }
        let least = if now.energy == 0.0 { ROUNDING } else { bullet::MIN_POWER - ROUNDING };
        (least..=bullet::MAX_POWER + ROUNDING).contains(&loss).then_some(loss)
    }

    /// The speed of a crash is never seen, so this looks for one that leaves no shot or a shot like
    /// the last. Failing that, the tank is taken to have gone on changing speed as it had.
    fn without_wall_damage(&self, loss: f64, before: &Contact) -> f64 {
        if self.gun_heat > 0.0 {
            return 0.0;
        }
        let rests = [before.acceleration, 0.0, tank::ACCELERATION, -tank::BRAKING].map(|change| {
            let speed = (before.scan.velocity.abs() + change).clamp(0.0, tank::MAX_SPEED);
            loss - tank::wall_damage(speed)
        });
        let is_likely = |rest: &f64| rest.abs().min((rest - self.last_power).abs()) < ROUNDING;
        rests.into_iter().find(is_likely).unwrap_or(rests[0])
    }

    /// Draws the enemy's gun heat as an arc round it.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(Moment { enemy, .. }) = &self.history[0] {
            let sweep = Angle::FULL_TURN * (self.gun_heat / tank::START_GUN_HEAT);
            canvas.arc(enemy.scan.position, 30.0, Heading::NORTH, sweep, Colour::RED);
        }
    }
}
