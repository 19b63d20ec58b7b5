//! Wave surfing: driving to where the enemy's bullets are least likely to be.

mod aims;
mod memory;
mod planner;
mod rival;
mod shadows;
mod threat;

use aims::EnemyAims;
use planner::{Outlook, Planner};
use rival::Rival;
use shadows::OwnBullets;
use tankard_bot::prelude::*;
use tankard_bot::rules::Bullet;
use threat::Threat;

use crate::tracker::Shot;
use crate::{Contact, Driver, EnemyTracker};

/// Within this range it plans in every tick, and dodges shots before it can see them.
const CLOSE_QUARTERS: f64 = 250.0;
/// The ticks that a radar takes to look all round.
const FIRST_SWEEP: u32 = 8;
/// With no news, it looks for a better route this often, in ticks.
const SECOND_THOUGHTS: u32 = 6;

/// Wave surfing: follows each shot of one enemy as a wave, learns where on it the bullet tends to
/// be, and drives the route that is least likely to meet one.
///
/// It counts the angles that its own bullets shield as safe, keeps its distance, and outmanoeuvres
/// an enemy that chases it.
///
/// ```
/// use tankard_bot::prelude::*;
/// use tankard_tactics::{RadarLock, Surf};
///
/// struct Dodger(RadarLock, Surf);
///
/// impl Bot for Dodger {
///     fn new(setup: &mut Setup) -> Self {
///         Self(RadarLock::default(), Surf::new(setup))
///     }
///
///     fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
///         let enemy = self.0.track(obs, cmd);
///         self.1.drive(obs, cmd, enemy.as_ref());
///     }
/// }
///
/// # use tankard_engine::{Battle, Entrant};
/// let bots = [Entrant::linked::<Dodger>("dodger")?, Entrant::linked::<tankard_sparring::Walls>("walls")?];
/// let walls = Battle::new(tankard_bot::rules::Arena::default(), bots)?.rounds(3).play().sides[1].score;
/// assert!(walls.shots > 100 && walls.hits < 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Surf {
    tracker: EnemyTracker,
    aims: EnemyAims,
    bullets: OwnBullets,
    rival: Rival,
    planner: Planner,
    driver: Driver,
    /// The waves in the air, oldest first.
    threats: Vec<Threat>,
    /// Whether the last of them is only expected.
    expecting: bool,
    planned: u32,
    now: (Motion, u32),
}

impl Surf {
    /// Declares the weights of the route's cost and of the enemy's likely aim, all named `surf_`.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            tracker: EnemyTracker::new(setup),
            aims: EnemyAims::new(setup),
            bullets: OwnBullets::new(setup),
            rival: Rival::default(),
            planner: Planner::new(setup),
            driver: Driver::new(setup),
            threats: Vec::new(),
            expecting: false,
            planned: 0,
            now: (Motion::from(&TankState::default()), 0),
        }
    }

    /// Gives the orders to move. Call it in every tick of a duel, with what the radar returned.
    pub fn drive(&mut self, obs: &Observation, cmd: &mut Commands, enemy: Option<&Contact>) {
        if obs.is_start() || obs.tick != self.now.1 + 1 {
            self.start_afresh(obs);
        }
        self.now = (Motion::from(&obs.me), obs.tick);
        self.tracker.update(obs, enemy);
        let close = enemy.is_some_and(|enemy| enemy.scan.distance < CLOSE_QUARTERS);
        let news = self.follow_waves(obs, close);
        let Some(enemy) = enemy else {
            self.planner.forget();
            // Until the radar has been round once, the enemy could be anywhere.
            if obs.tick > FIRST_SWEEP {
                self.driver.roam(obs, cmd);
            }
            return;
        };
        self.rival.watch(obs, enemy);

        let due = obs.tick >= self.planned + SECOND_THOUGHTS;
        if news || close || due || self.planner.route().leg_at(obs.tick).is_none() {
            self.planned = obs.tick;
            self.rival.foresee(enemy, obs.field);
            let terrain = self.driver.terrain();
            let outlook = Outlook { obs, terrain, threats: &self.threats, rival: &self.rival };
            self.planner.improve(&outlook, news || close);
        }
        if let Some(leg) = self.planner.route().leg_at(obs.tick) {
            leg.order(obs, cmd);
        }
    }

    fn start_afresh(&mut self, obs: &Observation) {
        self.threats.clear();
        self.bullets.forget(obs);
        self.planner.forget();
    }

    /// Brings the waves up to date, and says whether there is a new one.
    fn follow_waves(&mut self, obs: &Observation, close: bool) -> bool {
        if std::mem::take(&mut self.expecting) {
            self.threats.pop();
        }
        for event in &obs.events {
            if let Event::HitByBullet { bullet, .. }
            | Event::BulletHitBullet { other: bullet, .. } = event
            {
                self.learn_from(bullet, obs.tick);
            }
        }
        self.threats.retain_mut(|Threat { shot: Shot { wave, .. }, arrived, .. }| {
            let ticks = wave.ticks_to(obs.me.position, obs.tick);
            if ticks < 0.5 && !std::mem::replace(arrived, true) {
                self.aims.visit(wave, obs.me.position);
            }
            // A wave is kept for a little after it has passed, since news of a hit takes a tick.
            ticks > -4.0
        });
        if self.bullets.update(obs) {
            self.threats.iter_mut().for_each(|threat| threat.shade(&self.bullets));
        }

        let seen = self.tracker.new_shot().copied();
        let expected = if close { self.tracker.expected_shot() } else { None };
        self.expecting = expected.is_some();
        for shot in [seen, expected].into_iter().flatten() {
            self.add(shot);
        }
        seen.is_some()
    }

    fn add(&mut self, shot: Shot) {
        let mut threat = self.aims.assess(shot);
        threat.shade(&self.bullets);
        self.threats.push(threat);
    }

    fn learn_from(&mut self, bullet: &Bullet, tick: u32) {
        let carries_it = |Threat { shot: Shot { wave, .. }, .. }: &Threat| {
            // A bullet that met another is reported up to two steps back.
            (wave.power - bullet.power).abs() < 0.01
                && (-2.5..0.5).contains(&wave.ticks_to(bullet.position, tick))
        };
        if let Some(place) = self.threats.iter().position(carries_it) {
            self.aims.learn(&self.threats.remove(place), bullet.heading);
        }
    }

    /// Draws each wave with its danger and its shadows, and the route through them.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (motion, tick) = self.now;
        self.tracker.draw(canvas);
        self.threats.iter().for_each(|threat| threat.draw(canvas, tick));
        self.planner.route().draw(canvas, motion, tick, self.driver.terrain());
    }
}
