//! Draws real battles. None of this needs a display: `.ci/window` tests the real window.

mod pictures;
#[cfg(feature = "window")]
mod watching;

use std::io::Cursor;

use tankard_engine::{Battle, Detail, Entrant};
use tankard_gunner::Gunner;
use tankard_replay::{Replay, Writer};
use tankard_rules::Arena;
use tankard_sparring::Walls;

fn duel() -> Battle {
    let bots = [Entrant::linked::<Gunner>("gunner"), Entrant::linked::<Walls>("walls")];
    Battle::new(Arena::default(), bots.map(Result::unwrap)).unwrap().rounds(3).seed(2)
}

fn replay_of(battle: &Battle) -> Replay {
    let mut run = battle.start(Detail::ALL);
    let mut writer = Writer::new(Vec::new(), &run.info()).unwrap();
    while let Some(frame) = run.next_frame() {
        writer.push(frame).unwrap();
    }
    Replay::read(Cursor::new(writer.finish(&run.outcome()).unwrap())).unwrap()
}
