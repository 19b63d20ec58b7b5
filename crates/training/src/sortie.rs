use tankard_physics::defence::{Course, Flight, FlightEnd};
use tankard_rules::defence::DefenceRules;
use tankard_rules::geometry::{Angle, Vec2};
use tankard_targeting::guidance::{Guidance, Reading};

use crate::Launch;

/// A launch under way.
#[derive(Clone, Debug)]
pub struct Sortie {
    /// The interceptor.
    pub flight: Flight,
    /// Its last turn.
    pub steering: Angle,
    /// How it ended, once it has.
    pub end: Option<FlightEnd>,
    course: Course,
    launched: u32,
    rules: DefenceRules,
}

impl Sortie {
    /// A launch as a bot first hears of it: one straight step out of the silo.
    pub fn new(launch: &Launch, rules: &DefenceRules) -> Self {
        let Launch { silo, course, tick, .. } = *launch;
        let flight = Flight::new(silo, course.at(tick), rules);
        let mut sortie = Self {
            flight,
            steering: Angle::ZERO,
            end: None,
            course,
            launched: tick,
            rules: *rules,
        };
        sortie.turn(Angle::ZERO);
        sortie
    }

    /// A whole flight.
    pub fn flown(launch: &Launch, rules: &DefenceRules, mut guidance: impl Guidance) -> Self {
        let mut sortie = Self::new(launch, rules);
        while sortie.end.is_none() {
            sortie.step(&mut guidance);
        }
        sortie
    }

    /// Plays one tick of a flight that has not ended.
    #[inline]
    pub fn step(&mut self, guidance: &mut impl Guidance) {
        let reading = self.flight.heat.map(|heat| Reading {
            bearing: self.rules.seeker.bearing(heat.sector),
            strength: heat.strength,
        });
        self.turn(guidance.steer(reading));
    }

    /// Where the threat is.
    pub fn threat(&self) -> Vec2 {
        self.course.at(self.tick())
    }

    /// Whether it ended in a hit.
    pub fn has_hit(&self) -> bool {
        self.end == Some(FlightEnd::Hit)
    }

    #[inline]
    pub(crate) fn turn(&mut self, turn: Angle) {
        self.steering = turn;
        self.end = self.flight.step(turn, &self.course, self.tick() + 1, &self.rules);
    }

    /// The tick of the wave.
    #[inline]
    pub(crate) fn tick(&self) -> u32 {
        self.launched + self.flight.age
    }
}
