//! The brawler in a melee.

use tankard_bot::Bot;
use tankard_bot::rules::{Arena, Score};
use tankard_engine::{Battle, Entrant};
use tankard_sparring::{Spinner, Tracker, Walls, Wanderer};
use tankard_strafers::{CircleStrafer, SquareStrafer};

fn bot<B: Bot>() -> Entrant {
    Entrant::linked::<B>("bot").unwrap()
}

#[test]
fn it_comes_first_among_ten() {
    let bots = [
        bot::<tankard_brawler::Brawler>(),
        bot::<tankard_surfer::Surfer>(),
        bot::<tankard_guesser::Guesser>(),
        bot::<tankard_gunner::Gunner>(),
        bot::<CircleStrafer>(),
        bot::<SquareStrafer>(),
        bot::<Walls>(),
        bot::<Spinner>(),
        bot::<Wanderer>(),
        bot::<Tracker>(),
    ];
    let sides = Battle::new(Arena::open(1000.0, 1000.0), bots).unwrap().play().sides;
    assert!(sides.iter().all(|side| side.faults.is_empty() && side.warnings.is_empty()));
    assert_eq!(Score::ranking(sides.iter().map(|side| side.score))[0], 0);
}
