//! Whole battles between bots that are made for the purpose.

mod faults;
mod params;
mod seeds;

use tankard_bot::Bot;
use tankard_engine::{Battle, Entrant};
use tankard_rules::Arena;

fn entrant<B: Bot>() -> Entrant {
    Entrant::linked::<B>("bot").unwrap()
}

fn duel<A: Bot, B: Bot>(rounds: u32) -> Battle {
    Battle::new(Arena::default(), [entrant::<A>(), entrant::<B>()]).unwrap().rounds(rounds).seed(1)
}
