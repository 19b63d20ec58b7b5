use tankard_bot::prelude::*;

/// Drives in a tight circle with gun and radar fixed to the body, and fires hard at any scan.
pub struct Spinner;

impl Bot for Spinner {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        // Orders last until a crash or a loss of all energy clears them.
        if obs.me.distance_remaining.is_finite() {
            cmd.max_velocity(5.0).turn_right(Angle::INFINITY).ahead(f64::INFINITY);
        }
        if obs.nearest_enemy().is_some() {
            cmd.fire(3.0);
        }
    }
}
