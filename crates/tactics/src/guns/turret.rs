use tankard_bot::prelude::*;

use super::has_clear_shot;
use crate::orders::motion_under;
use crate::{Contact, Crossing, Firepower, Gun, Span, Terrain, Wave};

/// A gun's hit rate covers about this many of the latest shots.
const RATED_SHOTS: f64 = 300.0;

/// Virtual guns: lets several guns aim every shot, notes which would have hit, and fires the best.
///
/// It also sends out a wave in every tick for the guns to learn from, and chooses the power.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::{Aim, Contact, Firepower, NeighbourGun, Turret};
/// # let (mut obs, mut cmd) = (Observation::default(), Commands::default());
/// # let briefing = Briefing::default();
/// # let setup = &mut Setup::new(&briefing);
/// let mut turret =
///     Turret::new(setup, Firepower::default()).with(Aim::Circular).with(NeighbourGun::new(setup));
/// obs.me = TankState { position: Vec2::splat(100.0), energy: 100.0, ..obs.me };
/// let north = Scan { position: Vec2::new(100.0, 400.0), energy: 100.0, ..Scan::default() };
/// for tick in [1, 2] {
///     obs.tick = tick;
///     turret.shoot(&obs, &mut cmd, Some(&Contact::new(&north, tick)));
///     assert_eq!(cmd.fire.is_some(), tick == 2); // a tick to aim, and then the shot
/// }
/// ```
pub struct Turret {
    guns: Vec<Rated>,
    firepower: Firepower,
    terrain: Terrain,
    cooling_rate: f64,
    flights: Vec<Flight>,
    /// The wave that the guns last aimed for, and how far its target could escape.
    aimed: Option<(Wave, Span)>,
    shots: f64,
}

struct Rated {
    gun: Box<dyn Gun>,
    hits: f64,
    aim: Angle,
}

struct Flight {
    wave: Wave,
    crossing: Crossing,
    /// Each gun's aim, if the wave carries a real bullet.
    aims: Vec<Angle>,
}

impl Turret {
    /// A turret with no guns yet. It declares the fields of `firepower` as parameters.
    pub fn new(setup: &mut Setup, firepower: Firepower) -> Self {
        Self {
            guns: Vec::new(),
            firepower: firepower.declared(setup),
            terrain: Terrain::new(setup.arena()),
            cooling_rate: setup.arena().gun_cooling_rate,
            flights: Vec::new(),
            aimed: None,
            shots: 0.0,
        }
    }

    /// This turret with one more gun. Between equals, the first is preferred.
    pub fn with(mut self, gun: impl Gun + 'static) -> Self {
        self.guns.push(Rated { gun: Box::new(gun), hits: 0.0, aim: Angle::ZERO });
        self
    }

    /// Learns, aims and fires. Call it every tick, after the orders to move: it aims from where
    /// they will put the tank.
    pub fn shoot(&mut self, obs: &Observation, cmd: &mut Commands, enemy: Option<&Contact>) {
        let Some(enemy) = enemy.filter(|_| !obs.is_start()) else {
            self.flights.clear();
            self.aimed = None;
            return;
        };
        self.follow_waves(enemy);
        let fired = self.fire_if_aimed(obs, cmd);

        let mut next = motion_under(obs, cmd);
        next.step(obs.field);
        let power = self.firepower.choose(obs.me.energy, &enemy.scan, self.hit_rate());
        let wave = Wave::new(next.position, obs.tick + 1, power, enemy, obs.field);

        let mut offset = Angle::ZERO;
        if enemy.seen == obs.tick {
            self.flights.push(Flight { wave, crossing: Crossing::default(), aims: Vec::new() });
            // Aiming is dear, so it waits for the last tick before the gun is cool.
            if !fired && obs.me.gun_heat <= self.cooling_rate {
                offset = self.aim(wave);
            }
        }
        cmd.aim_gun(obs, wave.direct + offset);
    }

    /// The share of recent shots with which the best gun would have hit.
    pub fn hit_rate(&self) -> f64 {
        // A few imagined misses keep one lucky shot from counting for much.
        self.best().map_or(0.0, |best| best.hits / (self.shots + 3.0))
    }

    fn best(&self) -> Option<&Rated> {
        self.guns.iter().rev().max_by(|a, b| a.hits.total_cmp(&b.hits))
    }

    fn aim(&mut self, wave: Wave) -> Angle {
        let escape = wave.escape_angles(&self.terrain);
        let disabled = wave.target.scan.energy == 0.0;
        for Rated { gun, aim, .. } in &mut self.guns {
            *aim = if disabled { Angle::ZERO } else { gun.aim(&wave, escape) };
        }
        self.aimed = Some((wave, escape));
        self.best().map_or(Angle::ZERO, |best| best.aim)
    }

    fn fire_if_aimed(&mut self, obs: &Observation, cmd: &mut Commands) -> bool {
        let Some((wave, _)) = self.aimed.filter(|(wave, _)| wave.fired == obs.tick) else {
            return false;
        };
        let distance = wave.target.scan.distance;
        let astray = obs.me.gun_turn_remaining.abs().to_radians() * distance;
        let ready = astray < tank::HALF_SIZE / 2.0
            && obs.me.energy > wave.power
            && has_clear_shot(obs, &self.terrain, distance);
        if ready {
            cmd.fire(wave.power);
            if let Some(flight) = self.flights.last_mut() {
                flight.aims.extend(self.guns.iter().map(|rated| rated.aim));
            }
        }
        ready
    }

    fn follow_waves(&mut self, enemy: &Contact) {
        self.flights.retain_mut(|Flight { wave, crossing, aims }| {
            if wave.target.scan.tank != enemy.scan.tank {
                return false;
            }
            crossing.add(wave, enemy.scan.position, enemy.seen);
            if crossing.is_over()
                && let Some(hit) = crossing.span(wave)
            {
                self.guns.iter_mut().for_each(|rated| rated.gun.learn(wave, hit));
                let keep = 1.0 - 1.0 / RATED_SHOTS;
                for (rated, &aim) in self.guns.iter_mut().zip(&*aims) {
                    rated.hits = rated.hits * keep + f64::from(hit.contains(aim));
                }
                if !aims.is_empty() {
                    self.shots = self.shots * keep + 1.0;
                }
            }
            !crossing.is_over()
        });
    }

    /// Draws the latest shot: the escape angles, each gun's aim, and the best gun's reasons.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (Some((wave, escape)), Some(best)) = (&self.aimed, self.best()) else { return };
        let distance = wave.origin.distance(wave.target.scan.position);
        wave.draw_span(canvas, *escape, distance, Colour::GREY);
        for rated in &self.guns {
            canvas.circle(wave.point(rated.aim, distance), 2.0, Colour::YELLOW);
        }
        canvas.circle(wave.point(best.aim, distance), 5.0, Colour::RED);
        let label = format_args!("{} {:.0}%", best.gun.name(), 100.0 * self.hit_rate());
        canvas.text(wave.point(best.aim, distance - 30.0), label, Colour::YELLOW);
        best.gun.draw(canvas, wave);
    }
}
