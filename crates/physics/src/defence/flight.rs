use tankard_geometry::{Angle, Heading, Segment, Vec2};
use tankard_rules::defence::{DefenceRules, Heat};

use super::Course;

/// One interceptor's flight at one threat. The arena and the trainer both fly these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// Where it is.
    pub position: Vec2,
    /// The way that it flies.
    pub heading: Heading,
    /// Units a tick.
    pub speed: f64,
    /// What its seeker reads.
    pub heat: Option<Heat>,
    /// The ticks that it has flown.
    pub age: u32,
    /// The nearest that it has been to its threat.
    pub nearest: f64,
    /// Ticks in a row with no sector lit.
    dark_ticks: u32,
}

/// Why a flight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightEnd {
    /// It destroyed its threat.
    Hit,
    /// The threat stayed out of the fan.
    Lost,
    /// The threat landed or left the field first.
    TooLate,
    /// It flew into the ground.
    Crashed,
    /// It ran out of fuel.
    BurntOut,
}

impl Flight {
    /// An interceptor in its silo, pointing at where its threat is.
    pub fn new(silo: Vec2, threat: Vec2, rules: &DefenceRules) -> Self {
        Self {
            position: silo,
            heading: Heading::between(silo, threat),
            speed: rules.interceptor.launch_speed,
            heat: None,
            age: 0,
            nearest: silo.distance(threat),
            dark_ticks: 0,
        }
    }

    /// Plays `tick` of the wave: the interceptor turns, moves, speeds up and reads its seeker.
    #[inline]
    pub fn step(
        &mut self,
        turn: Angle,
        threat: &Course,
        tick: u32,
        rules: &DefenceRules,
    ) -> Option<FlightEnd> {
        let limits = &rules.interceptor;
        let before = threat.at(tick - 1) - self.position;
        self.heading += turn.limit(limits.turn_rate);
        self.position += self.heading.direction() * self.speed;
        self.speed = limits.speed_after(self.speed);
        self.age += 1;

        // Both move all through the tick, so they cannot pass through each other.
        let offset = threat.at(tick) - self.position;
        self.nearest =
            self.nearest.min(Segment::new(before, offset).nearest_to(Vec2::ZERO).length());
        self.heat = rules.seeker.read(self.heading, offset);
        self.dark_ticks = if self.heat.is_some() { 0 } else { self.dark_ticks + 1 };

        if self.nearest <= limits.hit_radius {
            Some(FlightEnd::Hit)
        } else if tick >= threat.ends {
            Some(FlightEnd::TooLate)
        } else if self.dark_ticks >= limits.lost_ticks {
            Some(FlightEnd::Lost)
        } else if self.position.y < 0.0 {
            Some(FlightEnd::Crashed)
        } else {
            (self.age >= limits.fuel_ticks).then_some(FlightEnd::BurntOut)
        }
    }
}
