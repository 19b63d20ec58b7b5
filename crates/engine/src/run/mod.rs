mod rounds;
mod stage;

use rounds::Rounds;
use tankard_physics::World;
use tankard_physics::defence::Defence;
use tankard_rules::{BattleInfo, Frame, Outcome};

use crate::Battle;

/// What frames hold beyond the play itself. Neither changes the battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Detail {
    /// The bots' logs.
    pub logs: bool,
    /// The bots' drawings.
    pub drawings: bool,
}

impl Detail {
    /// Logs and drawings.
    pub const ALL: Self = Self { logs: true, drawings: true };
}

/// A battle under way.
pub struct Run {
    rounds: Rounds,
    world: AnyWorld,
}

enum AnyWorld {
    Tanks(Box<World>),
    Defence(Box<Defence>),
}

impl Run {
    pub(crate) fn new(battle: Battle, detail: Detail) -> Self {
        let arena = battle.venue.arena.clone();
        let rounds = Rounds::new(battle, detail);
        let world = match arena.defence() {
            None => AnyWorld::Tanks(World::new(&arena, &rounds.members).into()),
            Some(&rules) => {
                AnyWorld::Defence(Defence::new(rules, arena.field, rounds.members.len()).into())
            }
        };
        Self { rounds, world }
    }

    /// What stays the same all through the battle.
    pub fn info(&self) -> BattleInfo {
        self.rounds.info()
    }

    /// Plays one tick, or starts the next round, and describes it. `None` after the last round.
    pub fn next_frame(&mut self) -> Option<&Frame> {
        match &mut self.world {
            AnyWorld::Tanks(world) => self.rounds.next_frame(world.as_mut()),
            AnyWorld::Defence(world) => self.rounds.next_frame(world.as_mut()),
        }
    }

    /// Plays what is left.
    pub fn finish(mut self) -> Outcome {
        match &mut self.world {
            AnyWorld::Tanks(world) => self.rounds.finish(world.as_mut()),
            AnyWorld::Defence(world) => self.rounds.finish(world.as_mut()),
        }
        self.outcome()
    }

    /// The scores of the finished rounds, with the ticks, hash and faults so far.
    pub fn outcome(&self) -> Outcome {
        self.rounds.outcome()
    }
}
