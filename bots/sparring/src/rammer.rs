use tankard_bot::prelude::*;

/// Drives into the nearest enemy, fires on contact, and leaves the last blow to the ram.
pub struct Rammer;

impl Bot for Rammer {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let Some(enemy) = obs.nearest_enemy() else {
            cmd.spin_radar();
            return;
        };
        cmd.lock_radar(obs, enemy).aim_gun(obs, obs.me.heading + enemy.bearing);
        cmd.turn_right(enemy.bearing).ahead(enemy.distance);
        // A kill by ramming earns the larger bonus.
        let harmless =
            [3.0, 2.0, 1.0].into_iter().find(|&power| bullet::damage(power) < enemy.energy);
        if let (Some(_), Some(power)) = (obs.rammed(), harmless) {
            cmd.fire(power);
        }
    }
}
