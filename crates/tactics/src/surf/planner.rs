//! The search for a safe route: vary the best one so far, drive it in thought, and keep it if it
//! costs less.

use tankard_bot::prelude::*;

use super::rival::{Rival, stop_at_tank};
use super::threat::Threat;
use crate::{Crossing, Leg, Orbit, Route, Sense, Terrain};

/// The most waves that a route is judged on.
const WAVES: usize = 3;
/// No route is followed for longer than this, in ticks.
const LONGEST_ROUTE: u32 = 80;
/// The longest leg, in ticks. Wall smoothing looks as far ahead.
const LONGEST_LEG: u32 = 16;
/// Two tanks this near on both axes are as good as touching.
const CONTACT: f64 = tank::SIZE + 6.0;
/// The cost of hitting a wall. Costs are in points of expected damage.
const CRASH: f64 = 3.0;
/// The cost of a tick in contact with the enemy.
const RAM: f64 = 3.0;

/// What a route is judged against.
pub(super) struct Outlook<'a> {
    pub(super) obs: &'a Observation,
    pub(super) terrain: &'a Terrain,
    pub(super) threats: &'a [Threat],
    pub(super) rival: &'a Rival,
}

pub(super) struct Planner {
    best: Route,
    trial: Route,
    random: Random,
    tries: i32,
    horizon: u32,
    range: f64,
    crowding: f64,
    cornering: f64,
    patience: f64,
    stops: f64,
    swerve: f64,
}

impl Planner {
    pub(super) fn new(setup: &mut Setup) -> Self {
        Self {
            best: Route::default(),
            trial: Route::default(),
            random: setup.random(),
            tries: setup.whole("surf_tries", 24, 4..=200),
            horizon: setup.whole("surf_horizon", 30, 10..=60) as u32,
            range: setup.param("surf_range", 305.0, 200.0..=800.0),
            crowding: setup.param("surf_crowding", 1.1, 0.0..=20.0),
            cornering: setup.param("surf_cornering", 0.25, 0.0..=2.0),
            patience: setup.param("surf_patience", 0.972, 0.85..=1.0),
            stops: setup.param("surf_stops", 0.03, 0.0..=0.5),
            swerve: setup.param("surf_swerve", 0.43, 0.0..=1.5),
        }
    }

    pub(super) fn route(&self) -> &Route {
        &self.best
    }

    pub(super) fn forget(&mut self) {
        self.best.legs.clear();
    }

    /// Looks for a better route; harder if the matter is `urgent`.
    pub(super) fn improve(&mut self, outlook: &Outlook, urgent: bool) {
        let now = outlook.obs.tick;
        let mut waves: Vec<_> =
            outlook.threats.iter().filter_map(|it| self.weigh(it, outlook.obs)).collect();
        waves.sort_by(|a, b| b.1.total_cmp(&a.1));
        waves.truncate(WAVES);

        self.best.legs.retain(|leg| leg.until > now);
        let mut least = f64::INFINITY;
        for attempt in 0..=if urgent { self.tries } else { self.tries / 3 } {
            self.trial.legs.clone_from(&self.best.legs);
            if attempt > 0 {
                self.vary(now);
            }
            if let Some(cost) = self.drive_in_thought(outlook, &waves, least) {
                least = cost;
                std::mem::swap(&mut self.best, &mut self.trial);
            }
        }
    }

    /// What a hit by this wave costs, unless it has passed. A later wave counts for less, since
    /// there will be more chances to dodge it.
    fn weigh<'a>(&self, threat: &'a Threat, obs: &Observation) -> Option<(&'a Threat, f64)> {
        let wave = &threat.shot.wave;
        let ticks = wave.ticks_to(obs.me.position, obs.tick);
        (ticks > -2.0)
            .then(|| (threat, bullet::damage(wave.power) * math::pow(self.patience, ticks)))
    }

    /// Moves the end of a leg a little, or cuts the route short so that it gets a new ending.
    fn vary(&mut self, now: u32) {
        let legs = &mut self.trial.legs;
        if self.random.chance(0.25) {
            let place = self.random.below(legs.len() as u32) as usize;
            let shift = (1 + self.random.below(3) as i32) * self.random.sign() as i32;
            for leg in &mut legs[place..] {
                leg.until = leg.until.saturating_add_signed(shift);
            }
        } else {
            let early = self.random.fraction() * self.random.fraction();
            let cut =
                now + (early * f64::from(self.horizon)) as u32 * u32::from(self.random.chance(0.7));
            legs.truncate(1 + legs.iter().take_while(|leg| leg.until < cut).count());
            if let Some(last) = legs.last_mut() {
                last.until = last.until.min(cut);
            }
        }
    }

    /// The cost of the trial route, if it is below `limit`. Legs are added as they are needed.
    fn drive_in_thought(
        &mut self,
        outlook: &Outlook,
        waves: &[(&Threat, f64)],
        limit: f64,
    ) -> Option<f64> {
        let Outlook { obs, terrain, rival, .. } = *outlook;
        let (mut me, mut enemy) = (Motion::from(&obs.me), rival.ghost());
        let mut crossings = [Crossing::default(); WAVES];
        let (mut cost, mut waves_left) = (0.0, waves.len());
        let (mut leg, horizon) = (Leg::default(), obs.tick + self.horizon);

        for tick in obs.tick..obs.tick + LONGEST_ROUTE {
            if tick >= leg.until {
                leg = self.trial.leg_at(tick).copied().unwrap_or_else(|| {
                    let leg = self.invent_leg(&me, enemy.position(), tick, terrain);
                    self.trial.legs.push(leg);
                    leg
                });
            }
            let before = me.position;
            enemy.step(before, obs.field);
            if !leg.step(&mut me, terrain) {
                cost += CRASH;
            }
            stop_at_tank(&mut me, before, enemy.position());
            if tick < horizon {
                cost += self.cost_of_place(me.position, enemy.position(), obs.field);
            } else if waves_left == 0 {
                break;
            }
            for ((threat, damage), crossing) in waves.iter().zip(&mut crossings) {
                if !crossing.is_over() {
                    crossing.add(&threat.shot.wave, me.position, tick + 1);
                    if crossing.is_over() {
                        let span = crossing.span(&threat.shot.wave);
                        cost += span.map_or(0.0, |span| damage * threat.chance(span));
                        waves_left -= 1;
                    }
                }
            }
            if cost >= limit {
                return None;
            }
        }
        Some(cost)
    }

    /// The cost of one tick at `position`: the nearer the enemy or a corner, the less room to dodge.
    #[inline]
    fn cost_of_place(&self, position: Vec2, enemy: Vec2, field: Field) -> f64 {
        let gap = (enemy - position).abs();
        let squared = gap.length_squared();
        let crowded = 1e4 / (squared + 1e3);
        let adrift = (squared / (self.range * self.range) - 1.0).max(0.0);
        let depth =
            (Vec2::ONE - position.min(field.bounds().max - position) / 150.0).max(Vec2::ZERO);
        let cornered = depth.element_sum() * depth.element_sum();
        let ram = if gap.max_element() < CONTACT { RAM } else { 0.0 };
        ram + (self.crowding * (crowded + 0.05 * adrift) + self.cornering * cornered)
            / f64::from(self.horizon)
    }

    /// A leg that more or less orbits the enemy, or a stop.
    fn invent_leg(&mut self, me: &Motion, enemy: Vec2, tick: u32, terrain: &Terrain) -> Leg {
        let sense = Sense::of(self.random.sign());
        let (outward, distance) = (me.position - enemy).normalize_and_length();
        let range = distance + (self.range - distance).clamp(-40.0, 40.0);
        let orbit = Orbit { centre: enemy, range, sense }.way(me.position);
        // Near the enemy, any way out may be the one.
        let swerve = self.swerve + (250.0 - distance).max(0.0) / 50.0;
        let way = (orbit + outward * swerve * self.random.range(-0.7..1.0)).normalize_or(Vec2::Y);
        let until = tick + 1 + self.random.below(LONGEST_LEG).max(self.random.below(LONGEST_LEG));
        let leg = Leg::along(terrain.smooth(me.position, way, sense), me.heading, until);
        if self.random.chance(self.stops) { Leg { ahead: 0.0, ..leg } } else { leg }
    }
}
