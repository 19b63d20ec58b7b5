use tankard_bot::geometry::Segment;
use tankard_bot::prelude::*;
use tankard_bot::rules::Obstacle;

use super::Course;
use super::clearance::Ground;
use super::steering::{LOOK_AHEAD, Steering, Stretch};
use super::waypoints::Waypoints;
use crate::Terrain;
use crate::orders::{brake, motion_under};

/// The fewest ticks from one search to the next.
const SEARCH_PAUSE: u32 = 24;
/// The most points that searches look at for each tick, so that a goal out of reach stays cheap.
const SEARCH_RATE: u32 = 100;
/// A route is dropped when its goal has moved this far.
const GOAL_DRIFT: f64 = 80.0;
/// A tank this near its goal has arrived.
const ARRIVED: f64 = 6.0;
/// A tank that stays within its own length of one place for this many ticks is stuck.
const PATIENCE: u32 = 30;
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
    /// The first tick in which it may search again.
    next_search: u32,
    steering: Steering,
    /// Where it last made headway, and when.
    headway: (Vec2, u32),
    /// The way out of a jam, and the tick until which it is followed.
    escape: (Heading, u32),
    /// The zones of the tanks that stand still.
    parked: Vec<Obstacle>,
}

impl Navigator {
    /// A navigator that knows the arena.
    pub fn new(setup: &mut Setup) -> Self {
        Self {
            terrain: Terrain::new(setup.arena()),
            random: setup.random(),
            course: Course { tank: setup.id(), ..Course::default() },
            route: Waypoints::default(),
            next_search: 0,
            steering: Steering::default(),
            headway: (Vec2::ZERO, 0),
            escape: (Heading::NORTH, 0),
            parked: Vec::new(),
        }
    }

    /// What it planned in the latest call. Send this to teammates.
    pub fn course(&self) -> Course {
        self.course
    }

    /// Drives toward `goal` and stops there, or beside whatever is there. `traffic` is the courses
    /// of the other tanks.
    pub fn go_to(&mut self, obs: &Observation, cmd: &mut Commands, goal: Vec2, traffic: &[Course]) {
        self.begin_tick(obs);
        let position = obs.me.position;
        let parked = traffic.iter().filter(|other| other.is_parked() && !other.gives_way);
        self.parked.clear();
        self.parked.extend(parked.map(Course::zone));
        let ground = Ground { terrain: &self.terrain, parked: &self.parked };
        let goal = ground.room_near(goal.move_towards(position, 1.0));
        let leeway = if ground.has_room_at(goal) { ARRIVED } else { tank::SIZE };
        if position.distance(goal) < leeway {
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
        let direct = if obs.tick < self.escape.1 {
            Stretch { from: position, heading: self.escape.0, length: LOOK_AHEAD / 2.0 }
        } else {
            self.onward(obs, goal)
        };
        let stretch = self.steering.choose(self.course.tank, direct, &self.terrain, traffic);
        (self.course.path, self.course.gives_way) = (stretch.path(), true);
        let pace = pace(stretch.heading - obs.me.heading);
        self.drive_safely(obs, cmd, stretch.heading, stretch.length.min(pace), traffic);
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
            (self.next_search, self.escape.1, self.headway) = (0, 0, (position, obs.tick));
        } else if position.distance(self.headway.0) > tank::SIZE {
            self.headway = (position, obs.tick);
        }
        self.course.path = Segment::new(position, position);
        self.course.velocity = obs.me.heading.direction() * obs.me.velocity;
        self.course.gives_way = false;
    }

    /// The way to the goal, or to the next waypoint if what stands still calls for a route.
    fn onward(&mut self, obs: &Observation, goal: Vec2) -> Stretch {
        let (position, ground) =
            (obs.me.position, Ground { terrain: &self.terrain, parked: &self.parked });
        let along = |route: &mut Waypoints| {
            Stretch::between(position, route.next(ground, position).unwrap_or(goal))
        };
        let stretch = along(&mut self.route);
        if obs.tick < self.next_search || stretch.is_nearly_free(ground) {
            return stretch;
        }
        self.route = Waypoints::find(ground, position, goal);
        self.next_search = obs.tick + SEARCH_PAUSE.max(self.route.effort as u32 / SEARCH_RATE);
        along(&mut self.route)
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
        let motion = motion_under(obs, cmd);
        if !self.terrain.is_safe(motion) || endangers(motion, traffic) {
            brake(obs, cmd, &self.terrain);
        }
    }
}

/// The longest move to order with `turn` still to make. A short move keeps a tank slow, and a slow
/// tank turns tightly, so it stays on the line that was found free.
fn pace(turn: Angle) -> f64 {
    let aligned = turn.cos().abs();
    if aligned > 0.97 { LOOK_AHEAD } else { 20.0 * math::pow(aligned, 6.0) }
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
