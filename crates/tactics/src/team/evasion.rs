use tankard_bot::prelude::*;
use tankard_bot::rules::Obstacle;

use super::Intel;
use super::clearance::GAP;
use super::gunfire::Trajectory;
use crate::orders::motion_under;

/// How many headings are scored, evenly round the compass.
const HEADINGS: usize = 18;
/// How many ticks each is followed for.
const HORIZON: usize = 22;
/// A choice lasts this many ticks, unless an enemy fires.
const COMMITMENT: u32 = 5;
/// Only this many of the nearest enemies and other tanks count.
const CROWD: usize = 4;
/// An enemy at this distance, with a clear shot, adds `caution` to a score.
const DANGER_DISTANCE: f64 = 200.0;
/// A bullet that passes this far from a tank's centre counts as half a hit.
const NEAR_MISS: f64 = 32.0;
/// What a crash in the next tick adds to a score. A later one adds less.
const CRASH: f64 = 1.5;
/// What losing sight of the target adds.
const BLINDNESS: f64 = 0.3;
/// What a tank alongside adds, since it blocks shots and draws them.
const CROWDING: f64 = 0.3;
/// What turning back adds, so that a tank with nothing to dodge keeps moving.
const REVERSAL: f64 = 0.12;
/// The most that chance adds, so that no gun can learn the choice.
const WHIM: f64 = 0.1;

type Track = [Vec2; HORIZON];

/// Scores headings round all 360 degrees, and takes the lowest.
///
/// Each heading is driven in the mind for a second or so. Its score grows with the enemies that
/// could hit the tank there, the bullets that they may have fired, and the distance from the
/// target. So a tank slips past guards and still keeps its target in range.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::team::{Evasion, Intel};
/// # let (mut obs, briefing) = (Observation::default(), Briefing::default());
/// # let mut setup = Setup::new(&briefing);
/// let (mut intel, mut evasion) = (Intel::new(&mut setup), Evasion::new(&mut setup));
/// obs.me.position = Vec2::new(400.0, 300.0);
/// let guard = Scan { tank: TankId(1), position: Vec2::new(480.0, 380.0), ..Scan::default() };
/// intel.update(&obs, [], [guard]);
/// let heading = evasion.heading(&obs, &intel, Vec2::new(400.0, 560.0), 100.0);
/// assert!(heading.direction().x < 0.0); // west, away from the guard
/// ```
#[derive(Clone, Debug)]
pub struct Evasion {
    caution: f64,
    pull: f64,
    random: Random,
    /// The tick of the latest scoring.
    scored: u32,
    centre: Vec2,
    scores: [(Heading, f64); HEADINGS],
    best: Heading,
    /// The solids and tanks within reach.
    solids: Vec<Obstacle>,
}

impl Evasion {
    /// Declares the parameters `caution` (the weight of enemies) and `pull` (that of the target).
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            caution: setup.param("caution", 0.5, 0.0..=2.0),
            pull: setup.param("pull", 0.2, 0.0..=2.0),
            random: setup.random(),
            scored: u32::MAX,
            centre: Vec2::ZERO,
            scores: [(Heading::NORTH, 0.0); HEADINGS],
            best: Heading::NORTH,
            solids: Vec::new(),
        }
    }

    /// The way to drive, so as to be safe and yet about `range` from `target`.
    pub fn heading(
        &mut self,
        obs: &Observation,
        intel: &Intel,
        target: Vec2,
        range: f64,
    ) -> Heading {
        let age = obs.tick.checked_sub(self.scored).filter(|_| !obs.is_start());
        if age.is_none_or(|age| age >= COMMITMENT || age > 1 && intel.gunfire.latest > self.scored)
        {
            self.score_all(obs, intel, target, range);
        }
        self.best
    }

    /// Draws a spoke for each heading: the longer, the better.
    pub fn draw(&self, canvas: &mut Canvas) {
        let least = self.scores.iter().map(|&(_, score)| score).fold(f64::INFINITY, f64::min);
        for (heading, score) in self.scores {
            let at = |distance| self.centre + heading.direction() * distance;
            canvas.line(
                at(28.0),
                at(30.0 + 40.0 / (1.0 + 2.0 * (score - least))),
                Colour::BLUE.faded(0.6),
            );
        }
    }

    fn score_all(&mut self, obs: &Observation, intel: &Intel, target: Vec2, range: f64) {
        (self.scored, self.centre) = (obs.tick, obs.me.position);
        let reach = Rect::around(self.centre, HORIZON as f64 * tank::MAX_SPEED + tank::SIZE);
        let tanks = intel.traffic().iter().map(|other| other.position() + other.velocity * 3.0);
        let tanks = tanks.filter(|&place| reach.contains(place));
        self.solids.clear();
        self.solids.extend(intel.terrain().solids_near(reach));
        self.solids.extend(tanks.map(|place| Obstacle::Rect(Rect::around(place, tank::HALF_SIZE))));

        let momentum = obs.me.heading.direction() * obs.me.velocity;
        for index in 0..HEADINGS {
            let heading = obs.me.heading + Angle::FULL_TURN * (index as f64 / HEADINGS as f64);
            let (track, free) = self.imagine(obs, heading);
            let end = track[HORIZON * 2 / 3];
            let astray = (end.distance(target) - range) / 100.0;
            let hidden = !intel.terrain().is_open(end, target);
            let score = intel.gunfire.shots.iter().map(|shot| peril(shot, &track)).sum::<f64>()
                + self.caution * exposure(intel, self.centre, end)
                + self.pull * (1.0 + astray * astray).sqrt()
                + if hidden { BLINDNESS } else { 0.0 }
                + CRASH * (1.0 - free) * (1.0 - free)
                + CROWDING * crowding(intel, end)
                + if (end - self.centre).dot(momentum) < 0.0 { REVERSAL } else { 0.0 }
                + WHIM * self.random.fraction();
            self.scores[index] = (heading, score);
        }
        self.best =
            self.scores.iter().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.best, |best| best.0);
    }

    /// Where driving along `heading` leads, and the part of the way that is free.
    fn imagine(&self, obs: &Observation, heading: Heading) -> (Track, f64) {
        let mut orders = Commands::default();
        orders.drive_along(obs, heading, f64::INFINITY);
        let mut motion = motion_under(obs, &orders);
        let mut track = [motion.position; HORIZON];
        for tick in 1..HORIZON {
            motion.turn();
            motion.drive();
            // The gap is not asked for at once, or a tank that has lost it could never set off.
            let body =
                Rect::around(motion.position, tank::HALF_SIZE + if tick > 6 { GAP } else { 0.0 });
            if !obs.field.room().contains(motion.position)
                || self.solids.iter().any(|solid| solid.overlaps(body))
            {
                let last = track[tick - 1];
                track[tick..].fill(last);
                return (track, tick as f64 / HORIZON as f64);
            }
            track[tick] = motion.position;
        }
        (track, 1.0)
    }
}

/// How near `shot` comes to a tank on `track`, from 0 to the shot's weight.
fn peril(shot: &Trajectory, track: &Track) -> f64 {
    let arrival = |at: Vec2| (at - shot.position).dot(shot.direction) / shot.speed;
    let place = |ticks: f64| track[(ticks as usize).min(HORIZON - 1)];
    let ticks = arrival(place(arrival(place(arrival(track[0])))));
    let miss = (place(ticks) - shot.position).perp_dot(shot.direction) / NEAR_MISS;
    // There is time to think again about a bullet that is still far off.
    let urgency = (HORIZON as f64 / ticks.max(1.0)).min(1.0);
    shot.weight * urgency / (1.0 + miss * miss * miss * miss)
}

/// How easily the enemies could hit a tank that drives from `start` to `end`.
fn exposure(intel: &Intel, start: Vec2, end: Vec2) -> f64 {
    let way = (end - start).normalize_or_zero();
    let enemies = intel.mobile_enemies().take(CROWD);
    let armed = enemies.filter(|enemy| intel.terrain().is_open(enemy.position, end));
    armed
        .map(|enemy| {
            let (line, distance) = (end - enemy.position).normalize_and_length();
            let nearness = DANGER_DISTANCE / distance.max(tank::SIZE);
            // A tank that drives along the line of fire cannot step out of it.
            let head_on = line.dot(way);
            nearness * (0.5 * nearness + 0.5 * head_on * head_on)
        })
        .sum()
}

fn crowding(intel: &Intel, place: Vec2) -> f64 {
    let gaps = intel.traffic().iter().map(|other| other.path.at(0.5).distance_squared(place));
    gaps.map(|squared| (1.0 - squared / (120.0 * 120.0)).max(0.0)).sum()
}
