use tankard_bot::prelude::*;

use crate::{Contact, Driver};

/// How many places are weighed against the present goal in a tick.
const CANDIDATES: usize = 6;
/// Only this many of the nearest tanks count, so that a crowd costs no more than a melee.
const NEAREST: usize = 10;
/// The tank has arrived when it is this near.
const ARRIVED: f64 = 25.0;

/// Minimum-risk movement: weighs random places nearby, and drives to the least risky.
///
/// A place is risky if it is near a tank, above all a strong one that has no nearer target, if the
/// way there leads straight toward or away from such a tank, or if this tank has just been there.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::{Contact, MinimumRisk};
/// # let (mut obs, mut cmd) = (Observation::default(), Commands::default());
/// # let mut movement = MinimumRisk::new(&mut Setup::new(&Briefing::default()));
/// obs.me = TankState { position: Vec2::new(400.0, 300.0), energy: 100.0, ..obs.me };
/// let east = Scan { position: Vec2::new(550.0, 300.0), energy: 100.0, ..Scan::default() };
/// for tick in 1..10 {
///     obs.tick = tick;
///     movement.drive(&obs, &mut cmd, &[Contact::new(&east, tick)]);
/// }
/// assert!(movement.goal().unwrap().distance(east.position) > 200.0);
/// ```
#[derive(Clone, Debug)]
pub struct MinimumRisk {
    driver: Driver,
    random: Random,
    stride: f64,
    exposure: f64,
    head_on: f64,
    staleness: f64,
    centre: f64,
    hazards: Vec<Hazard>,
    /// The places weighed in this tick with their risks, the goal first.
    weighed: Vec<(Vec2, f64)>,
    /// Where the tank was when it last arrived.
    left: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Hazard {
    position: Vec2,
    /// The unit vector from this tank to it.
    toward: Vec2,
    strength: f64,
    /// The squared distance to its nearest other target.
    engaged_at: f64,
}

impl MinimumRisk {
    /// Declares the length of a move and the weights of the risk, all named `risk_`.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            driver: Driver::new(setup),
            random: setup.random(),
            stride: setup.param("risk_stride", 180.0, 80.0..=350.0),
            exposure: setup.param("risk_exposure", 2.0, 0.0..=8.0),
            head_on: setup.param("risk_head_on", 1.0, 0.0..=5.0),
            staleness: setup.param("risk_staleness", 0.3, 0.0..=3.0),
            centre: setup.param("risk_centre", 0.3, 0.0..=3.0),
            hazards: Vec::new(),
            weighed: Vec::new(),
            left: Vec2::ZERO,
        }
    }

    /// Where it is driving to.
    pub fn goal(&self) -> Option<Vec2> {
        self.weighed.first().map(|&(goal, _)| goal)
    }

    /// Gives the orders to move. Call it every tick, with every tank that the radar knows of.
    pub fn drive(&mut self, obs: &Observation, cmd: &mut Commands, contacts: &[Contact]) {
        let me = obs.me.position;
        let is_done =
            |goal: &Vec2| obs.is_start() || self.driver.is_stuck() || goal.distance(me) < ARRIVED;
        let goal = self.goal().filter(|goal| !is_done(goal));
        if goal.is_none() {
            self.left = me;
        }
        self.survey(obs, contacts);
        self.weighed.clear();
        // The present goal is favoured, or the tank would dither.
        self.weighed.extend(goal.map(|goal| (goal, 0.9 * self.risk(obs, goal))));
        for _ in 0..if goal.is_some() { CANDIDATES } else { 5 * CANDIDATES } {
            let step =
                self.random.heading().direction() * self.stride * self.random.range(0.4..1.0);
            let place = obs.field.room().grown(-ARRIVED).nearest_to(me + step);
            let terrain = self.driver.terrain();
            if place.distance(me) > 2.0 * ARRIVED
                && terrain.has_room_at(place)
                && terrain.is_open(me, place)
            {
                self.weighed.push((place, self.risk(obs, place)));
            }
        }
        self.weighed.sort_by(|a, b| a.1.total_cmp(&b.1));
        match self.goal().filter(|_| contacts.iter().any(|contact| !contact.scan.teammate)) {
            Some(goal) => self.driver.drive_to(obs, cmd, goal),
            None => self.driver.roam(obs, cmd),
        }
    }

    fn survey(&mut self, obs: &Observation, contacts: &[Contact]) {
        let me = obs.me.position;
        self.hazards.clear();
        self.hazards.extend(contacts.iter().map(|Contact { scan, .. }| Hazard {
            position: scan.position,
            toward: (scan.position - me).normalize_or_zero(),
            strength: if scan.teammate {
                0.2
            } else {
                (scan.energy / obs.me.energy.max(1.0)).clamp(0.5, 2.0)
            },
            engaged_at: f64::INFINITY,
        }));
        let squared = |hazard: &Hazard| hazard.position.distance_squared(me);
        self.hazards.sort_by(|a, b| squared(a).total_cmp(&squared(b)));
        self.hazards.truncate(NEAREST);
        for place in 0..self.hazards.len() {
            let own = self.hazards[place].position;
            let gaps = self.hazards.iter().map(|other| other.position.distance_squared(own));
            self.hazards[place].engaged_at =
                gaps.filter(|&gap| gap > 0.0).fold(f64::INFINITY, f64::min);
        }
    }

    fn risk(&self, obs: &Observation, place: Vec2) -> f64 {
        let (me, middle) = (obs.me.position, obs.field.centre());
        let way = (place - me).normalize_or_zero();
        let from_tank = |hazard: &Hazard| {
            let squared = hazard.position.distance_squared(place);
            let halfway = hazard.position.distance_squared(me.midpoint(place));
            let in_line = way.dot(hazard.toward) * way.dot(hazard.toward);
            let targeted = if squared < 1.2 * hazard.engaged_at { self.exposure } else { 0.0 };
            hazard.strength * (1.0 + targeted) * (1.0 + self.head_on * in_line)
                / (squared.min(1.5 * halfway) + 1.0)
        };
        let near =
            |point: Vec2, scale: f64| 1.0 / (1.0 + point.distance_squared(place) / (scale * scale));
        self.hazards.iter().map(from_tank).sum::<f64>()
            * (1.0
                + self.staleness * near(self.left, 100.0)
                + self.centre * near(middle, middle.x / 2.0))
    }

    /// Draws the goal in green, and the other places weighed in red: the riskier, the brighter.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((&(goal, least), others)) = self.weighed.split_first() else { return };
        canvas.circle(goal, 8.0, Colour::GREEN);
        for &(place, risk) in others {
            canvas.circle(place, 3.0, Colour::RED.faded(1.2 - least / risk));
        }
        self.driver.draw(canvas);
    }
}
