use tankard_bot::geometry::Segment;
use tankard_bot::prelude::*;
use tankard_bot::rules::Obstacle;

use super::Course;
use super::clearance::{Ground, enters, holds, made_roomy, zones};
use super::waypoints::Waypoints;
use crate::Terrain;

/// How far ahead the way must be free.
const LOOK_AHEAD: f64 = Course::TICKS * tank::MAX_SPEED;
/// The headings that are tried lie this far apart.
const FAN_STEP: Angle = Angle::degrees(7.5);
/// That many steps lead from the direct line to its opposite.
const FAN_STEPS: u32 = 24;
/// A detour wider than this may lead into a dead end, so a route is searched for.
const WIDE_DETOUR: Angle = Angle::degrees(50.0);
/// The fewest ticks from one search to the next.
const SEARCH_PAUSE: u32 = 24;
/// A route is dropped when its goal has moved this far.
const GOAL_DRIFT: f64 = 80.0;
/// A tank this near its goal has arrived.
const ARRIVED: f64 = 6.0;
/// A tank that stays within its own length of one place for this many ticks is stuck.
const PATIENCE: u32 = 40;
/// It then drives off at random for this long.
const ESCAPE_TICKS: u32 = 14;

/// Drives to a place, round obstacles and other tanks.
///
/// It tries headings on both sides of the direct line, nearest first, and takes the first that is
/// free. Where that leads far astray it searches for a route. If its path meets that of a teammate
/// with a lower id, it waits or steps aside. The work in a tick depends on what is near the tank,
/// and not on the size of the map.
///
/// ```
/// # use tankard_bot::{geometry::Circle, host::Briefing, prelude::*, rules::Obstacle};
/// # use tankard_tactics::team::Navigator;
/// # let (mut obs, mut cmd) = (Observation::default(), Commands::default());
/// # let mut briefing = Briefing::default();
/// let pillar = Circle { centre: Vec2::new(410.0, 260.0), radius: 30.0 };
/// briefing.arena.obstacles.push(Obstacle::Circle(pillar));
/// let mut navigator = Navigator::new(&mut Setup::new(&briefing));
/// obs.me.position = Vec2::new(400.0, 100.0);
/// navigator.go_to(&obs, &mut cmd, Vec2::new(400.0, 500.0), &[]);
/// assert!(cmd.turn < Some(Angle::ZERO)); // the pillar is a little to the right, so it goes left
/// ```
#[derive(Clone, Debug)]
pub struct Navigator {
    terrain: Terrain,
    random: Random,
    course: Course,
    route: Waypoints,
    /// The tick of the latest search.
    searched: Option<u32>,
    /// 1 or −1: the side of the last detour, which is tried first so that the tank does not dither.
    side: f64,
    /// Where it last made headway, and when.
    headway: (Vec2, u32),
    /// The way out of a jam, and the tick until which it is followed.
    escape: (Heading, u32),
    /// What is in the way in this tick.
    zones: Vec<Obstacle>,
}

impl Navigator {
    /// A navigator that knows the arena.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            terrain: Terrain::new(setup.arena()),
            random: setup.random(),
            course: Course { tank: setup.id(), ..Course::default() },
            route: Waypoints::default(),
            searched: None,
            side: 1.0,
            headway: (Vec2::ZERO, 0),
            escape: (Heading::NORTH, 0),
            zones: Vec::new(),
        }
    }

    /// What it planned in the latest call. Send this to teammates.
    pub fn course(&self) -> Course {
        self.course
    }

    /// Drives toward `goal` and stops there, or beside whatever is there. `traffic` is the courses of the other tanks.
    pub fn go_to(&mut self, obs: &Observation, cmd: &mut Commands, goal: Vec2, traffic: &[Course]) {
        self.begin_tick(obs);
        let position = obs.me.position;
        let goal = made_roomy(&self.terrain, goal);
        let is_taken =
            || traffic.iter().any(|other| other.is_parked() && holds(other.zone(), goal));
        let distance = position.distance(goal);
        if distance < ARRIVED || distance < tank::SIZE && is_taken() {
            return self.stop(obs, cmd);
        }
        if self.route.goal.distance(goal) > GOAL_DRIFT {
            self.route.points.clear();
        }
        let stuck = obs.tick > self.headway.1 + PATIENCE;
        if stuck {
            self.escape = (self.random.heading(), obs.tick + ESCAPE_TICKS);
            self.headway = (position, self.escape.1);
            self.route.points.clear();
        }
        let (direct, length) = if obs.tick < self.escape.1 {
            (self.escape.0, LOOK_AHEAD / 2.0)
        } else {
            self.leg(obs, goal, traffic)
        };
        let (heading, length) = self.through_traffic(position, direct, length, traffic);

        // A slow tank turns tightly, and so keeps to the line that was found free.
        let aligned = (heading - obs.me.heading).cos().abs();
        let pace = if aligned > 0.97 { length } else { length.min(20.0 * math::pow(aligned, 6.0)) };
        self.course.path.end = position + heading.direction() * length;
        self.course.gives_way = true;
        self.drive_safely(obs, cmd, heading, pace, traffic);
    }

    /// Drives flat out along `heading`, and only brakes for what is in the way.
    pub fn dash(
        &mut self,
        obs: &Observation,
        cmd: &mut Commands,
        heading: Heading,
        traffic: &[Course],
    ) {
        self.begin_tick(obs);
        self.route.points.clear();
        self.headway = (obs.me.position, obs.tick);
        self.course.path.end += heading.direction() * LOOK_AHEAD;
        self.drive_safely(obs, cmd, heading, f64::INFINITY, traffic);
    }

    /// Brakes, and stays.
    pub fn stop(&mut self, obs: &Observation, cmd: &mut Commands) {
        self.begin_tick(obs);
        self.route.points.clear();
        self.headway = (obs.me.position, obs.tick);
        cmd.ahead(0.0).turn_right(Angle::ZERO);
    }

    /// Draws the planned path, and the route if there is one.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Segment { start, end } = self.course.path;
        canvas.line(start, end, Colour::GREEN);
        let onward = self.route.points.iter().rev().step_by(3).copied();
        canvas.path([end].into_iter().chain(onward), Colour::GREEN.faded(0.5));
    }

    fn begin_tick(&mut self, obs: &Observation) {
        let position = obs.me.position;
        if obs.is_start() {
            self.route.points.clear();
            (self.searched, self.escape.1, self.headway) = (None, 0, (position, obs.tick));
        } else if position.distance(self.headway.0) > tank::SIZE {
            self.headway = (position, obs.tick);
        }
        self.course.path = Segment::new(position, position);
        self.course.velocity = obs.me.heading.direction() * obs.me.velocity;
        self.course.gives_way = false;
    }

    /// The way to the goal, or to the next waypoint if what stands still calls for a route.
    fn leg(&mut self, obs: &Observation, goal: Vec2, traffic: &[Course]) -> (Heading, f64) {
        let position = obs.me.position;
        let toward = |to| (Heading::between(position, to), position.distance(to).min(LOOK_AHEAD));
        let parked =
            nearby(traffic, position).filter(|other| other.is_parked() && !other.gives_way);
        self.zones.clear();
        self.zones.extend(parked.map(Course::zone).filter(|&zone| !holds(zone, goal)));
        let ground = Ground { terrain: &self.terrain, parked: &self.zones };
        let rested = self.searched.is_none_or(|tick| obs.tick >= tick + SEARCH_PAUSE);
        if self.route.points.is_empty() && rested {
            let (direct, length) = toward(goal);
            let is_free = |heading| ground.is_drivable(ray(position, heading, length));
            let mut narrow =
                fan(direct, self.side).take_while(|&h| (h - direct).abs() < WIDE_DETOUR);
            if !narrow.any(is_free) {
                self.route = Waypoints::find(ground, position, goal);
                self.searched = Some(obs.tick);
            }
        }
        toward(self.route.next(ground, position).unwrap_or(goal))
    }

    /// The free heading nearest to `direct`, and how far to follow it: 0 to let another tank pass.
    fn through_traffic(
        &mut self,
        position: Vec2,
        direct: Heading,
        length: f64,
        traffic: &[Course],
    ) -> (Heading, f64) {
        let me = self.course.tank;
        let near = nearby(traffic, position);
        let goes_first =
            |other: &&Course| !(other.is_parked() || other.gives_way && other.tank > me);
        let is_slow = |other: &&Course| {
            other.is_parked()
                || !other.gives_way
                || other.tank < me && other.velocity.length() < 2.0
        };
        self.zones.clear();
        self.zones.extend(zones(&self.terrain, Rect::around(position, length)));
        self.zones.extend(near.clone().filter(is_slow).map(Course::zone));

        let room = self.terrain.field().room();
        let is_free = |path: Segment| {
            room.contains(path.end) && !self.zones.iter().any(|&zone| enters(path, zone))
        };
        let has_way =
            |path: Segment| !near.clone().filter(goes_first).any(|other| other.meets(path));
        let can_wait = has_way(Segment::new(position, position));
        // In a tight place no long path is free, but a short one may be.
        for length in [length, length.min(tank::SIZE), length.min(tank::MAX_SPEED)] {
            for heading in fan(direct, self.side) {
                let path = ray(position, heading, length);
                if is_free(path) && (can_wait || has_way(path)) {
                    if heading != direct {
                        self.side = (heading - direct).signum();
                    }
                    return (heading, if has_way(path) { length } else { 0.0 });
                }
            }
        }
        (direct, 0.0)
    }

    /// Gives the orders, unless the tank could not brake in time after them.
    fn drive_safely(
        &self,
        obs: &Observation,
        cmd: &mut Commands,
        heading: Heading,
        distance: f64,
        traffic: &[Course],
    ) {
        cmd.drive_along(obs, heading, distance);
        let mut motion = Motion::from(&obs.me);
        motion.turn_remaining = cmd.turn.unwrap_or_default();
        motion.distance_remaining = cmd.ahead.unwrap_or_default();
        if !self.terrain.is_safe(motion) || endangers(motion, traffic) {
            motion.distance_remaining = 0.0;
            cmd.ahead(0.0);
            if !self.terrain.is_safe(motion) {
                cmd.turn_right(Angle::ZERO);
            }
        }
    }
}

/// `direct`, and then ever wider headings on either side of it, `side` first.
fn fan(direct: Heading, side: f64) -> impl Iterator<Item = Heading> {
    let turns =
        (1..=FAN_STEPS).flat_map(move |step| [side, -side].map(|side| side * f64::from(step)));
    [direct].into_iter().chain(turns.map(move |steps| direct + FAN_STEP * steps))
}

/// The tanks whose paths can meet that of a tank at `position`.
fn nearby(traffic: &[Course], position: Vec2) -> impl Iterator<Item = &Course> + Clone {
    traffic.iter().filter(move |other| other.position().distance(position) < 2.5 * LOOK_AHEAD)
}

fn ray(from: Vec2, heading: Heading, length: f64) -> Segment {
    Segment::new(from, from + heading.direction() * length)
}

/// Whether the next step of `motion`, and braking after it, might end in another tank.
fn endangers(mut motion: Motion, traffic: &[Course]) -> bool {
    let start = motion.position;
    let mut near = traffic
        .iter()
        .filter(|other| other.position().distance(start) < 3.0 * tank::SIZE)
        .peekable();
    if near.peek().is_none() {
        return false;
    }
    motion.turn();
    loop {
        let from = motion.position;
        motion.drive();
        if near.clone().any(|other| other.is_endangered_by(Segment::new(from, motion.position))) {
            return true;
        } else if motion.velocity == 0.0 {
            return false;
        }
        motion.distance_remaining = 0.0;
    }
}
