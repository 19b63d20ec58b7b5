//! Where the orders of this tick will take a tank.

use tankard_bot::prelude::*;

use crate::Terrain;

/// The tank's motion once it has taken the orders to move and turn in `cmd`.
#[inline]
pub(crate) fn motion_under(obs: &Observation, cmd: &Commands) -> Motion {
    let mut motion = Motion::from(&obs.me);
    motion.turn_remaining = cmd.turn.unwrap_or(motion.turn_remaining);
    motion.distance_remaining = cmd.ahead.unwrap_or(motion.distance_remaining);
    motion
}

/// Brakes, and gives up the turn as well if that would end in a crash.
pub(crate) fn brake(obs: &Observation, cmd: &mut Commands, terrain: &Terrain) {
    cmd.ahead(0.0);
    // Braking in a straight line was found safe in the last tick.
    if !terrain.is_safe(motion_under(obs, cmd)) {
        cmd.turn_right(Angle::ZERO);
    }
}
