//! One contestant's world: its bases, its silos and all that is in the air above them.

use tankard_geometry::{Angle, Vec2};
use tankard_rules::defence::{
    BASE_POINTS, Blast, BlastKind, DefenceRules, Interceptor, InterceptorId, Order, Plot, Report,
    SILOS, Shell, Sky, Telemetry, Threat, ThreatId,
};
use tankard_rules::{BattleHash, Field, Score};

use super::{Course, Flight, FlightEnd};

#[derive(Clone, Debug)]
struct Chase {
    id: InterceptorId,
    threat: ThreatId,
    flight: Flight,
    /// The order for the coming tick.
    turn: Angle,
}

#[derive(Clone, Debug)]
struct Explosion {
    blast: Blast,
    /// A burst counts as one hit, however many threats it destroys.
    has_hit: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Battery {
    pub(super) score: Score,
    bases: Vec<bool>,
    stock: [u32; SILOS],
    threats: Vec<Course>,
    chases: Vec<Chase>,
    launched: u32,
    shells: Vec<Shell>,
    explosions: Vec<Explosion>,
}

impl Battery {
    pub(super) fn new(rules: &DefenceRules) -> Self {
        let bases = vec![true; rules.bases as usize];
        Self { bases, stock: [rules.stock; SILOS], ..Self::default() }
    }

    pub(super) fn standing(&self) -> usize {
        self.bases.iter().filter(|&&stands| stands).count()
    }

    /// Carries out an order that was given in `tick`, or names it if it is NaN.
    pub(super) fn obey(
        &mut self,
        order: Order,
        tick: u32,
        rules: &DefenceRules,
        field: Field,
    ) -> Result<(), &'static str> {
        match order {
            Order::Steer { turn, .. } if turn.to_radians().is_nan() => return Err("steer"),
            Order::Burst { aim } if aim.is_nan() => return Err("burst_at"),
            Order::Steer { interceptor, turn } => {
                if let Ok(place) = self.chases.binary_search_by_key(&interceptor, |chase| chase.id)
                {
                    self.chases[place].turn = turn;
                }
            }
            Order::Intercept { silo, threat } => {
                if let Some(course) = find(&self.threats, threat).map(|place| self.threats[place])
                    && let Some(silo) = self.spend(silo.into(), field)
                {
                    let flight = Flight::new(silo, course.at(tick), rules);
                    let id = InterceptorId(self.launched);
                    self.chases.push(Chase { id, threat, flight, turn: Angle::ZERO });
                    self.launched += 1;
                }
            }
            Order::Burst { aim } => {
                let aim = field.bounds().nearest_to(aim);
                let away = |silo: usize| DefenceRules::silos(field)[silo].distance(aim);
                let stocked = (0..SILOS).filter(|&silo| self.stock[silo] > 0);
                let nearest = stocked.min_by(|&a, &b| away(a).total_cmp(&away(b)));
                if let Some(origin) = nearest.and_then(|silo| self.spend(silo, field)) {
                    self.shells.push(Shell { origin, position: origin, aim });
                }
            }
        }
        Ok(())
    }

    /// Plays `tick` of the wave, in which `arrivals` are due.
    pub(super) fn advance(&mut self, tick: u32, arrivals: &[Course], rules: &DefenceRules) {
        self.explosions.retain_mut(|Explosion { blast, .. }| {
            blast.age += 1;
            blast.age < Blast::TICKS
        });
        self.fly_interceptors(tick, rules);
        self.fly_shells();
        self.burn(tick);
        self.land(tick);
        for course in arrivals {
            if course.carrier.is_none_or(|carrier| find(&self.threats, carrier).is_some()) {
                self.threats.push(*course);
            }
        }
    }

    pub(super) fn end_wave(&mut self, rules: &DefenceRules) {
        self.score.objective += BASE_POINTS * self.standing() as f64;
        self.stock = [rules.stock; SILOS];
    }

    /// Ends this contestant's round: nothing stands, and nothing flies.
    pub(super) fn fall(&mut self) {
        *self = Self { score: self.score, bases: vec![false; self.bases.len()], ..Self::default() };
    }

    /// Takes one from a silo's stock, if it has any, and says where the silo is.
    fn spend(&mut self, silo: usize, field: Field) -> Option<Vec2> {
        let stock = self.stock.get_mut(silo)?;
        *stock = stock.checked_sub(1)?;
        self.score.shots += 1;
        Some(DefenceRules::silos(field)[silo])
    }

    fn fly_interceptors(&mut self, tick: u32, rules: &DefenceRules) {
        let Self { chases, threats, explosions, score, .. } = self;
        chases.retain_mut(|Chase { threat, flight, turn, .. }| {
            let Some(place) = find(threats, *threat) else {
                explosions.push(explosion(BlastKind::Miss, flight.position));
                return false;
            };
            match flight.step(std::mem::take(turn), &threats[place], tick, rules) {
                None => return true,
                Some(FlightEnd::Hit) => {
                    score.hits += 1;
                    explosions.push(explosion(BlastKind::Kill, threats.remove(place).at(tick)));
                }
                Some(_) => explosions.push(explosion(BlastKind::Miss, flight.position)),
            }
            false
        });
    }

    fn fly_shells(&mut self) {
        let arrived = self.shells.extract_if(.., |shell| {
            shell.position = shell.position.move_towards(shell.aim, Shell::SPEED);
            shell.position == shell.aim
        });
        self.explosions.extend(arrived.map(|shell| explosion(BlastKind::Burst, shell.aim)));
    }

    fn burn(&mut self, tick: u32) {
        for place in 0..self.explosions.len() {
            let blast = self.explosions[place].blast;
            if blast.kind == BlastKind::Burst {
                let inside = |at: Vec2| at.distance(blast.centre) <= blast.radius();
                for threat in self.threats.extract_if(.., |threat| inside(threat.at(tick))) {
                    let has_hit = std::mem::replace(&mut self.explosions[place].has_hit, true);
                    self.score.hits += u64::from(!has_hit);
                    self.explosions.push(explosion(BlastKind::Kill, threat.at(tick)));
                }
            }
        }
    }

    fn land(&mut self, tick: u32) {
        for threat in self.threats.extract_if(.., |threat| threat.ends <= tick) {
            if let Some(base) = threat.base {
                self.bases[base] = false;
                self.explosions.push(explosion(BlastKind::Impact, threat.at(tick)));
            }
        }
    }

    pub(super) fn report(&self, tick: u32, report: &mut Report) {
        report.bases.clone_from(&self.bases);
        report.stock = self.stock;
        report.threats.clear();
        report.threats.extend(self.threats.iter().map(|threat| {
            let cell = (threat.at(tick) / Plot::CELL).floor();
            Plot { id: threat.id, kind: threat.kind, position: (cell + 0.5) * Plot::CELL }
        }));
        report.interceptors.clear();
        report.interceptors.extend(self.chases.iter().map(|chase| Telemetry {
            id: chase.id,
            threat: chase.threat,
            heat: chase.flight.heat,
        }));
    }

    pub(super) fn describe(&self, tick: u32, sky: &mut Sky) {
        sky.bases.clone_from(&self.bases);
        sky.stock = self.stock;
        sky.threats.clear();
        sky.threats.extend(self.threats.iter().map(|course| {
            let Course { id, kind, origin, .. } = *course;
            Threat { id, kind, origin, position: course.at(tick) }
        }));
        sky.interceptors.clear();
        sky.interceptors.extend(self.chases.iter().map(|Chase { id, flight, .. }| Interceptor {
            id: *id,
            position: flight.position,
            heading: flight.heading,
            lit: flight.heat.map(|heat| heat.sector),
        }));
        sky.shells.clone_from(&self.shells);
        sky.blasts.clear();
        sky.blasts.extend(self.explosions.iter().map(|explosion| explosion.blast));
    }

    pub(super) fn absorb_into(&self, hash: &mut BattleHash) {
        let newest = self.threats.last().map_or(Vec2::ZERO, |threat| threat.velocity);
        hash.absorb([self.threats.len() as f64, newest.x, newest.y]);
        let interceptors = self.chases.iter().map(|chase| chase.flight.position);
        for position in interceptors.chain(self.shells.iter().map(|shell| shell.position)) {
            hash.absorb(position.to_array());
        }
    }
}

fn find(threats: &[Course], id: ThreatId) -> Option<usize> {
    threats.binary_search_by_key(&id, |threat| threat.id).ok()
}

fn explosion(kind: BlastKind, centre: Vec2) -> Explosion {
    Explosion { blast: Blast { kind, centre, age: 0 }, has_hit: false }
}
