//! The [`Bot`] trait, and all that the author of a bot imports.
//!
//! A bot cannot reach the world. It knows what its [`Observation`] tells it, and acts through
//! [`Commands`]. Start with `use tankard_bot::prelude::*`. To write a bot as a list of steps, see
//! [`sequential`].

mod aiming;
pub mod host;
mod messages;
mod params;
pub mod sequential;
mod setup;

pub use aiming::{Aiming, Leading};
pub use messages::{Inbox, Outbox, SendError};
pub use params::{Param, ParamKind, Params, Value};
pub use setup::Setup;
use tankard_rules::{Canvas, Commands, Observation};
pub use {tankard_geometry as geometry, tankard_rules as rules, tankard_targeting as targeting};

/// All that most bots need.
pub mod prelude {
    pub use tankard_geometry::{Angle, Heading, Rect, Vec2, math};
    pub use tankard_rules::{
        Canvas, Colour, Commands, Event, Field, Motion, Observation, Random, Scan, TankId,
        TankState, bullet, tank,
    };
    pub use tankard_targeting::{Intercept, Target};

    pub use crate::{Aiming, Bot, Inbox, Leading, Outbox, Setup};
}

/// The program that drives a tank.
///
/// A bot is built once a battle, so its fields are its memory from round to round. If it panics, its
/// tank is out for that round and the bot is built anew for the next.
///
/// ```
/// use tankard_bot::prelude::*;
///
/// struct Sentry {
///     power: f64,
/// }
///
/// impl Bot for Sentry {
///     fn new(setup: &mut Setup) -> Self {
///         Self { power: setup.param("power", 2.0, 0.1..=3.0) }
///     }
///
///     fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
///         cmd.spin_radar();
///         let Some(enemy) = obs.nearest_enemy() else { return };
///         cmd.lock_radar(obs, enemy);
///         if let Some(aim) = obs.lead_linear(enemy, self.power) {
///             cmd.fire_when_aimed(obs, &aim, self.power);
///         }
///     }
/// }
/// ```
pub trait Bot: 'static {
    /// Builds the bot and declares its parameters. Declare every one of them every time: the bot is
    /// also built once outside any battle, to find out what they are.
    fn new(setup: &mut Setup) -> Self;

    /// Looks at this tick and gives the orders for the next. `cmd` arrives empty.
    ///
    /// The first call of a round has tick 0. The last comes in the tick in which the tank is
    /// destroyed or the round ends, and its orders are ignored.
    fn tick(&mut self, obs: &Observation, cmd: &mut Commands);

    /// Draws what the bot is thinking. It is called after [`Self::tick`], and only while the battle
    /// is recorded or watched.
    fn draw(&self, canvas: &mut Canvas) {
        let _ = canvas;
    }
}
