use tankard_bot::prelude::*;

use crate::orders::{brake, motion_under};
use crate::{Sense, Terrain};

/// The length of the course as it is drawn.
const DRAWN_COURSE: f64 = 100.0;
/// A roaming tank has arrived when it is this near.
const ARRIVED: f64 = 80.0;
/// The chance in a tick that a roaming tank gives up a place that it may be unable to reach.
const RESTLESSNESS: f64 = 0.005;

/// Drives at full speed where it is told to, without ever hitting a wall or an obstacle.
///
/// ```
/// # use tankard_bot::{host::Briefing, prelude::*};
/// # use tankard_tactics::{Driver, Sense};
/// # let (mut obs, mut cmd) = (Observation::default(), Commands::default());
/// # let briefing = Briefing::default();
/// # let mut setup = Setup::new(&briefing);
/// let mut driver = Driver::new(&mut setup);
/// obs.me.position = Vec2::new(400.0, 565.0);
/// obs.me.velocity = 8.0; // northward, 17 short of the wall
/// driver.steer(&obs, &mut cmd, Vec2::Y, Sense::Clockwise);
/// assert_eq!(cmd.ahead, Some(0.0)); // it brakes
/// assert!(cmd.turn > Some(Angle::ZERO)); // and turns to the right
/// ```
#[derive(Clone, Debug)]
pub struct Driver {
    terrain: Terrain,
    random: Random,
    /// Where it roams to, and how it gets round things on the way.
    errand: Option<(Vec2, Sense)>,
    course: [Vec2; 2],
    stuck: bool,
}

impl Driver {
    /// A driver that knows the arena.
    pub fn new(setup: &mut Setup) -> Self {
        let (terrain, random) = (Terrain::new(setup.arena()), setup.random());
        Self { terrain, random, errand: None, course: [Vec2::ZERO; 2], stuck: false }
    }

    /// The walls and obstacles that it avoids.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Whether the last course led into another tank, or to a standstill.
    pub fn is_stuck(&self) -> bool {
        self.stuck
    }

    /// Drives along `way`, a unit vector, which it bends in the given sense to pass what is ahead.
    pub fn steer(&mut self, obs: &Observation, cmd: &mut Commands, way: Vec2, sense: Sense) {
        self.drive(obs, cmd, self.terrain.smooth(obs.me.position, way, sense));
    }

    /// Drives straight at `goal`, and only brakes for what is in the way.
    pub fn drive_to(&mut self, obs: &Observation, cmd: &mut Commands, goal: Vec2) {
        self.drive(obs, cmd, (goal - obs.me.position).normalize_or(Vec2::Y));
    }

    fn drive(&mut self, obs: &Observation, cmd: &mut Commands, way: Vec2) {
        self.course = [obs.me.position, obs.me.position + way * DRAWN_COURSE];
        cmd.drive_along(obs, Heading::of(way), f64::INFINITY);

        let motion = motion_under(obs, cmd);
        self.stuck = obs.rammed().is_some();
        if !self.terrain.is_safe(motion) {
            self.stuck |=
                motion.velocity == 0.0 && motion.turn_remaining.abs() < tank::turn_rate(0.0);
            brake(obs, cmd, &self.terrain);
        }
    }

    /// Drives from one random place to the next, to find enemies that are hidden or far away.
    pub fn roam(&mut self, obs: &Observation, cmd: &mut Commands) {
        let position = obs.me.position;
        let give_up = self.stuck || self.random.chance(RESTLESSNESS);
        self.errand.take_if(|(goal, _)| give_up || goal.distance(position) < ARRIVED);
        let (goal, sense) = *self.errand.get_or_insert_with(|| {
            (self.random.point(obs.field.room()), Sense::of(self.random.sign()))
        });
        self.steer(obs, cmd, (goal - position).normalize_or(Vec2::Y), sense);
    }

    /// Draws the course.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.path(self.course, Colour::GREEN);
        canvas.circle(self.course[1], 3.0, Colour::GREEN);
    }
}
