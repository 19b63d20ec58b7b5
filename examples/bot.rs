//! Writes a bot, links it in, and plays it against a built-in one.

use tankard_bot::prelude::*;
use tankard_engine::{Battle, Entrant};
use tankard_roster::{Roster, arena};

/// Sways from side to side, and leads its shots.
struct Swayer {
    power: f64,
    random: Random,
}

impl Bot for Swayer {
    fn new(setup: &mut Setup) -> Self {
        Self { power: setup.param("power", 2.0, 0.1..=3.0), random: setup.random() }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        cmd.spin_radar();
        let Some(enemy) = obs.nearest_enemy() else { return };
        cmd.lock_radar(obs, enemy).turn_right(enemy.bearing - Angle::QUARTER_TURN);
        if obs.me.distance_remaining == 0.0 {
            cmd.ahead(self.random.range(80.0..200.0) * self.random.sign());
        }
        if let Some(aim) = obs.lead_linear(enemy, self.power) {
            cmd.fire_when_aimed(obs, &aim, self.power);
        }
    }
}

fn main() -> anyhow::Result<()> {
    let sides = [Entrant::linked::<Swayer>("swayer")?, Roster::default().entrant("walls")?];
    let outcome = Battle::new(arena("classic")?, sides)?.seed(1).play();
    println!("The swayer won {} of {} rounds.", outcome.sides[0].score.firsts, outcome.rounds);
    Ok(())
}
