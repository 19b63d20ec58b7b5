use tankard_bot::prelude::*;

use crate::Terrain;

/// One order to the body, held for a while.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leg {
    /// Where the body should point.
    pub heading: Heading,
    /// Infinite for full speed ahead, negative in reverse, and 0 to stop.
    pub ahead: f64,
    /// The tick in which the next leg takes over.
    pub until: u32,
}

impl Leg {
    /// Full speed along `way`, in reverse if that is the shorter turn for a body now `facing`.
    #[inline]
    pub fn along(way: Vec2, facing: Heading, until: u32) -> Self {
        let heading = Heading::of(way);
        if (heading - facing).abs() <= Angle::QUARTER_TURN {
            Self { heading, ahead: f64::INFINITY, until }
        } else {
            Self { heading: heading.opposite(), ahead: f64::NEG_INFINITY, until }
        }
    }

    /// Gives the order.
    #[inline]
    pub fn order(&self, obs: &Observation, cmd: &mut Commands) {
        cmd.turn_right(self.heading - obs.me.heading).ahead(self.ahead);
    }

    /// Does to `motion` what one tick of the order does to a tank. False if it crashes.
    #[inline]
    pub fn step(&self, motion: &mut Motion, terrain: &Terrain) -> bool {
        let before = motion.position;
        motion.turn_remaining = self.heading - motion.heading;
        motion.distance_remaining = self.ahead;
        if motion.step(terrain.field()).is_some() {
            return false;
        }
        let blocked = terrain.is_solid_at(motion.position);
        if blocked {
            motion.position = before;
            motion.halt();
        }
        !blocked
    }
}

/// Legs to drive one after another, and where they lead.
///
/// The prediction runs the rules' own [`Motion`], so it is exact to the last bit until the tank
/// meets another or an obstacle.
///
/// ```
/// # use tankard_bot::{prelude::*, rules::Arena};
/// # use tankard_tactics::{Leg, Route, Terrain};
/// let dash = Leg::along(Vec2::Y, Heading::NORTH, 4);
/// let route = Route { legs: vec![dash, Leg { ahead: 0.0, until: 10, ..dash }] };
/// let start = Motion::new(Vec2::new(100.0, 100.0), Heading::NORTH, 0.0);
/// let end = route.predict(start, 0, &Terrain::new(&Arena::default())).last().unwrap();
/// assert_eq!(end.position.y, 112.0); // 1 + 2 + 3 + 4, and 2 while braking
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    /// In the order of their ends.
    pub legs: Vec<Leg>,
}

impl Route {
    /// The leg whose order is given in `tick`, unless the route has ended.
    #[inline]
    pub fn leg_at(&self, tick: u32) -> Option<&Leg> {
        self.legs.iter().find(|leg| tick < leg.until)
    }

    /// The tank's motion in each tick after `now`, to the end of the route.
    pub fn predict(
        &self,
        mut motion: Motion,
        now: u32,
        terrain: &Terrain,
    ) -> impl Iterator<Item = Motion> {
        (now..).map_while(move |tick| {
            self.leg_at(tick)?.step(&mut motion, terrain);
            Some(motion)
        })
    }

    /// Draws the predicted path.
    pub fn draw(&self, canvas: &mut Canvas, motion: Motion, now: u32, terrain: &Terrain) {
        let path = self.predict(motion, now, terrain).step_by(2).map(|motion| motion.position);
        canvas.path([motion.position].into_iter().chain(path), Colour::GREEN);
    }
}
