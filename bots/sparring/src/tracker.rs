use tankard_bot::prelude::*;

/// The distance that it closes to.
const STAND_OFF: f64 = 130.0;
/// It fires from this distance in.
const FIRING_RANGE: f64 = 170.0;

/// Picks an enemy, closes in on it, and then fires straight at it.
pub struct Tracker {
    quarry: Option<TankId>,
}

impl Bot for Tracker {
    fn new(_: &mut Setup) -> Self {
        Self { quarry: None }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let same = obs.enemies().find(|enemy| Some(enemy.tank) == self.quarry);
        let enemy = same.or(obs.nearest_enemy());
        self.quarry = enemy.map(|enemy| enemy.tank);
        let Some(enemy) = enemy else {
            cmd.spin_radar();
            return;
        };
        let toward = obs.me.heading + enemy.bearing;
        cmd.lock_radar(obs, enemy).aim_gun(obs, toward);
        cmd.turn_right(enemy.bearing).ahead(enemy.distance - STAND_OFF);
        if enemy.distance < FIRING_RANGE && (toward - obs.me.gun).abs() < Angle::degrees(8.0) {
            cmd.fire(3.0);
        }
    }
}
