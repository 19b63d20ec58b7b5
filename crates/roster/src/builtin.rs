//! The bots that are compiled in.

use std::sync::Arc;

use tankard_bot::Bot;
use tankard_bot::host::{Factory, Linked};
use tankard_engine::{Entrant, EntrantError};
use tankard_sparring::{Duck, Rammer, Spinner, Tracker, Walls, Wanderer};

/// A bot that every command knows by name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInBot {
    /// What to type.
    pub name: &'static str,
    /// What it does.
    pub about: &'static str,
    factory: fn() -> Arc<dyn Factory>,
}

/// Every built-in bot, simplest first.
pub const BOTS: &[BuiltInBot] = &[
    bot::<Duck>("duck", "Does nothing"),
    bot::<Spinner>("spinner", "Drives in a circle and fires at any scan"),
    bot::<Walls>("walls", "Laps the walls with its gun facing in"),
    bot::<Wanderer>("wanderer", "Drives random arcs and fires lightly"),
    bot::<Tracker>("tracker", "Closes in, then fires"),
    bot::<Rammer>("rammer", "Rams, and fires on contact"),
];

const fn bot<B: Bot>(name: &'static str, about: &'static str) -> BuiltInBot {
    BuiltInBot { name, about, factory: || Arc::new(Linked::<B>::default()) }
}

impl BuiltInBot {
    /// The bot with its default parameters.
    pub fn entrant(&self) -> Result<Entrant, EntrantError> {
        Entrant::new(self.name, self.name, env!("CARGO_PKG_VERSION"), (self.factory)())
    }
}
