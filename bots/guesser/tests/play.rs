//! The guesser in whole battles.

use tankard_bot::Bot;
use tankard_bot::rules::Arena;
use tankard_engine::{Battle, Entrant};
use tankard_guesser::Guesser;
use tankard_gunner::Gunner;
use tankard_strafers::{CircleStrafer, SquareStrafer};

fn share_against<Enemy: Bot>() -> f64 {
    let bots = [Entrant::linked::<Guesser>("guesser"), Entrant::linked::<Enemy>("enemy")];
    Battle::new(Arena::default(), bots.map(Result::unwrap)).unwrap().play().sides[0].share
}

#[test]
fn it_beats_the_gunner_and_both_strafers() {
    let shares = [
        share_against::<Gunner>(),
        share_against::<CircleStrafer>(),
        share_against::<SquareStrafer>(),
    ];
    assert!(shares.iter().all(|&share| share > 0.55), "{shares:?}");
}
