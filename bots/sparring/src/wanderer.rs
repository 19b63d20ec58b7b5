use tankard_bot::prelude::*;

/// Drives random arcs, reverses now and then and off anything that it hits, and fires lightly.
pub struct Wanderer {
    random: Random,
    /// 1 forward, −1 in reverse.
    gear: f64,
}

impl Bot for Wanderer {
    fn new(setup: &mut Setup) -> Self {
        Self { random: setup.random(), gear: 1.0 }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        if obs.me.turn_remaining == Angle::ZERO {
            cmd.turn_right(Angle::degrees(self.random.range(60.0..220.0) * self.random.sign()));
            if self.random.chance(0.2) {
                self.gear = -self.gear;
            }
        }
        if obs.wall_hit().or(obs.rammed()).is_some() {
            self.gear = -self.gear;
        }
        cmd.ahead(self.gear * f64::INFINITY);
        if obs.nearest_enemy().is_some() {
            cmd.fire(1.0);
        }
    }
}
