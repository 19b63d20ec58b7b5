//! Enemies that follow a script.

use tankard_bot::prelude::*;
use tankard_bot::rules::Docking;
use tankard_tactics::{Driver, Orbit, Sense};

/// The outpost that the scenes are played round.
pub(crate) const BASE: Vec2 = Vec2::new(1000.0, 1000.0);

/// Docks where it starts.
pub(crate) struct Docker;

impl Bot for Docker {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, _: &Observation, cmd: &mut Commands) {
        cmd.dock();
    }
}

/// Keeps an outpost from others by starting to dock and to undock, and so never holds it.
pub(crate) struct Ditherer;

impl Bot for Ditherer {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        cmd.extras.dock = Some(obs.me.docking == Docking::Free);
    }
}

/// Fires one shot.
pub(crate) struct Executioner;

impl Bot for Executioner {
    fn new(_: &mut Setup) -> Self {
        Self
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        cmd.fire = (obs.tick == 0).then_some(1.0);
    }
}

/// Circles the base at 400 until tick 400, and then drives off. It never fires.
pub(crate) struct Prowler(Driver);

impl Bot for Prowler {
    fn new(setup: &mut Setup) -> Self {
        Self(Driver::new(setup))
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        let range = if obs.tick < 400 { 400.0 } else { 900.0 };
        let orbit = Orbit { centre: BASE, range, sense: Sense::Clockwise };
        self.0.steer(obs, cmd, orbit.way(obs.me.position), orbit.sense);
    }
}
