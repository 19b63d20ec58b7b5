//! The bots that are compiled in.

use std::sync::Arc;

use tankard_bot::Bot;
use tankard_bot::host::{Factory, Linked};
use tankard_engine::{Entrant, EntrantError};

use crate::KIT;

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
    bot::<tankard_sparring::Duck>("duck", "Does nothing"),
    bot::<tankard_sparring::Spinner>("spinner", "Drives in a circle and fires at any scan"),
    bot::<tankard_sparring::Walls>("walls", "Laps the walls with its gun facing in"),
    bot::<tankard_sparring::Wanderer>("wanderer", "Drives random arcs and fires lightly"),
    bot::<tankard_sparring::Tracker>("tracker", "Closes in, then fires"),
    bot::<tankard_sparring::Rammer>("rammer", "Rams, and fires on contact"),
    bot::<tankard_sparring::Patrol>("patrol", "Patrols four corners; written as steps"),
    bot::<tankard_gunner::Gunner>("gunner", "Shuffles from side to side, and leads its shots"),
    bot::<tankard_strafers::CircleStrafer>("circle-strafer", "Orbits its enemy with the gun on it"),
    bot::<tankard_strafers::SquareStrafer>(
        "square-strafer",
        "Drives a square beside its enemy: right, back, left, forward",
    ),
    bot::<tankard_guesser::Guesser>("guesser", "Learns where its enemy goes, and moves at random"),
    bot::<tankard_brawler::Brawler>("brawler", "Keeps out of the crowd in a melee"),
    bot::<tankard_surfer::Surfer>("surfer", "Surfs waves and learns to aim: the champion"),
    bot::<tankard_evader::Evader>("evader", "Scores headings all round, and takes the safest"),
    bot::<tankard_hunter::Hunter>(
        "hunter",
        "Collects and launches heat-seeking missiles, and shoots them down",
    ),
    bot::<tankard_squad::Squad>("squad", "A team that harasses, defends, attacks and captures"),
    bot::<tankard_sentinel::Sentinel>(
        "sentinel",
        "Guards the bases of the defence arena with interceptors",
    ),
];

const fn bot<B: Bot>(name: &'static str, about: &'static str) -> BuiltInBot {
    BuiltInBot { name, about, factory: || Arc::new(Linked::<B>::default()) }
}

impl BuiltInBot {
    /// The bot with its default parameters.
    pub fn entrant(&self) -> Result<Entrant, EntrantError> {
        Entrant::new(self.name, self.name, KIT.digest, (self.factory)())
    }
}
