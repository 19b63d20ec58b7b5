use tankard_geometry::Angle;

use super::{Guidance, Reading};

/// No steering at all: the mark that every law has to beat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unguided;

impl Guidance for Unguided {
    #[inline]
    fn steer(&mut self, _: Option<Reading>) -> Angle {
        Angle::ZERO
    }
}

/// Pure pursuit: points at where the target is, and so ends up behind one that crosses its path.
#[derive(Clone, Copy, Debug)]
pub struct Pursuit {
    turn_rate: Angle,
    last: Reading,
}

impl Pursuit {
    /// For a missile that turns at most `turn_rate` in a tick.
    pub fn new(turn_rate: Angle) -> Self {
        Self { turn_rate, last: Reading::default() }
    }
}

impl Guidance for Pursuit {
    #[inline]
    fn steer(&mut self, reading: Option<Reading>) -> Angle {
        self.last = reading.unwrap_or(self.last);
        self.last.bearing.limit(self.turn_rate)
    }
}

/// Proportional navigation: turns `gain` times as far as the line of sight does, until that line
/// holds still, which is a collision course. The missile must start out pointing at its target.
#[derive(Clone, Copy, Debug)]
pub struct Proportional {
    turn_rate: Angle,
    gain: f64,
    /// How far the missile has turned since its launch.
    turned: Angle,
    /// How far the line of sight has.
    sight: Angle,
}

impl Proportional {
    /// The gain that hits most often with Tankard's usual interceptor and seeker.
    pub const GAIN: f64 = 2.5;

    /// For a missile that turns at most `turn_rate` in a tick.
    pub fn new(turn_rate: Angle, gain: f64) -> Self {
        Self { turn_rate, gain, turned: Angle::ZERO, sight: Angle::ZERO }
    }
}

impl Guidance for Proportional {
    #[inline]
    fn steer(&mut self, reading: Option<Reading>) -> Angle {
        // Totals rather than rates, since a seeker's bearings come in steps that take several ticks
        // to turn through.
        self.sight = reading.map_or(self.sight, |reading| self.turned + reading.bearing);
        let turn = (self.sight * self.gain - self.turned).limit(self.turn_rate);
        self.turned += turn;
        turn
    }
}
