//! The host's side of a bot: how the engine builds and calls one, wherever its code lives.
//!
//! Authors of bots need nothing here.

mod budget;
mod guest;
mod invocation;
mod linked;
mod panics;
pub mod wire;

use std::sync::Arc;

pub use budget::Budget;
pub use guest::Guest;
pub use invocation::Invocation;
pub use linked::Linked;
use serde::{Deserialize, Serialize};
use tankard_rules::{Arena, Canvas, Commands, Failure, Observation, SideId, TankId, Usage};

use self::panics::catch_panic;
use crate::{Param, Params};

/// All that a bot is told when it is built; [`Setup`](crate::Setup) is the bot's view of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefing {
    /// The seed of the bot's own random numbers. It does not give the battle's seed away.
    pub seed: u64,
    /// Where the battle is played.
    pub arena: Arena,
    /// How many rounds it has.
    pub rounds: u32,
    /// How many tanks take part.
    pub tank_count: u32,
    /// The bot's tank.
    pub id: TankId,
    /// Its side.
    pub side: SideId,
    /// The tanks of that side, leader first.
    pub team: Vec<TankId>,
    /// The parameters that were set.
    pub params: Params,
}

impl Default for Briefing {
    /// The first seat in one round of a classic duel.
    fn default() -> Self {
        Self {
            seed: 0,
            arena: Arena::default(),
            rounds: 1,
            tank_count: 2,
            id: TankId(0),
            side: SideId(0),
            team: vec![TankId(0)],
            params: Params::new(),
        }
    }
}

/// What a bot said of itself while it was built.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Declaration {
    /// Its parameters, in the order declared.
    pub params: Vec<Param>,
    /// Whether it is a droid.
    pub droid: bool,
    /// Why it turned down its parameters, if it did.
    pub refusal: Option<String>,
}

/// A bot that is ready for its first tick.
pub struct Built {
    /// What calls it.
    pub driver: Box<dyn Driver>,
    /// What it said of itself.
    pub declaration: Declaration,
}

/// Builds one kind of bot, for any number of battles on any thread.
pub trait Factory: Send + Sync {
    /// Builds a bot. `invocation` is the battle that it is for, so that a host that has to stop the whole
    /// program can say how to repeat it; there is none when a bot is only asked for its parameters.
    fn build(
        &self,
        briefing: &Briefing,
        invocation: Option<&Arc<Invocation>>,
    ) -> Result<Built, Failure>;

    /// What its bots may use, if that is limited.
    fn budget(&self) -> Option<Budget> {
        None
    }
}

/// One running bot.
pub trait Driver {
    /// Lets the bot fill in `commands`, which are empty. After a failure the driver is dropped.
    fn tick(
        &mut self,
        observation: &Observation,
        commands: &mut Commands,
    ) -> Result<(), Box<Failure>>;

    /// Lets the bot draw on `canvas`, which is empty. After a failure it is not asked to draw again,
    /// but plays on: watching a battle must not change it.
    fn draw(&mut self, canvas: &mut Canvas) -> Result<(), Box<Failure>>;

    /// The most that the bot has needed so far, if the host measures that.
    fn usage(&self) -> Option<Usage> {
        None
    }
}
