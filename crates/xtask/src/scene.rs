use tankard_engine::{Battle, Venue};
use tankard_roster::Roster;

/// Two each of the five sparring bots that move.
pub(crate) const MELEE: &str =
    "spinner walls wanderer tracker rammer spinner walls wanderer tracker rammer";

/// The battle between these `BOT` arguments, with seed 1.
pub(crate) fn battle(bots: &str, venue: impl Into<Venue>, rounds: u32) -> anyhow::Result<Battle> {
    let roster = Roster::default();
    let sides =
        bots.split_whitespace().map(|side| roster.side(side)).collect::<Result<Vec<_>, _>>()?;
    Ok(Battle::new(venue, sides)?.rounds(rounds).seed(1))
}
