//! The parts against the real physics. Each test plays a bot that notes what a part claims, and
//! compares that with what the engine did.

mod neighbours;
mod prediction;
mod surfing;
mod tracking;

use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Frame};
use tankard_engine::{Battle, Detail, Entrant};

/// Every frame of a duel between `A` and `B`, with logs and drawings.
fn duel<A: Bot, B: Bot>(arena: Arena, rounds: u32) -> impl Iterator<Item = Frame> {
    let bots = [Entrant::linked::<A>("a").unwrap(), Entrant::linked::<B>("b").unwrap()];
    let mut run = Battle::new(arena, bots).unwrap().rounds(rounds).start(Detail::ALL);
    std::iter::from_fn(move || {
        let frame = run.next_frame()?;
        assert_eq!(frame.faults, []);
        Some(frame.clone())
    })
}

/// The numbers on each line that the first tank logged.
fn notes(frame: &Frame) -> Vec<Vec<f64>> {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    frame.logs.iter().filter(|(tank, _)| tank.0 == 0).map(|(_, line)| numbers(line)).collect()
}
