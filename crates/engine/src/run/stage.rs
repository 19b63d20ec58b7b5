//! How each kind of world starts a round.

use tankard_physics::defence::Defence;
use tankard_physics::{Game, World};

use crate::Battle;
use crate::seeds::{self, Stream};

pub(super) trait Stage: Game {
    fn open(&mut self, battle: &Battle, round: u32);
}

impl Stage for World {
    fn open(&mut self, battle: &Battle, round: u32) {
        let seed = |stream| seeds::for_round(battle.seed, stream, round);
        let mut starts = self.placement(seed(Stream::Placement));
        if let Some(arrange) = &battle.arrangement {
            arrange(&mut starts);
        }
        self.start_round(&starts, 0.0, seed(Stream::Pickups));
    }
}

impl Stage for Defence {
    fn open(&mut self, battle: &Battle, round: u32) {
        self.start_round(seeds::for_round(battle.seed, Stream::Waves, round));
    }
}
