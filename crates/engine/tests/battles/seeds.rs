//! A seed decides everything, and favours nobody.

use std::sync::atomic::{AtomicU32, Ordering};

use tankard_bot::prelude::*;
use tankard_engine::{Battle, Detail};
use tankard_rules::Arena;
use tankard_sparring::{Duck, Rammer, Spinner, Wanderer};

use crate::{duel, entrant};

#[test]
fn the_same_seed_gives_the_same_battle_and_another_does_not() {
    let battle = duel::<Wanderer, Rammer>(3);
    assert_eq!(battle.play(), battle.play());
    assert_ne!(battle.play().hash, battle.seed(2).play().hash);
}

/// Takes its moves from outside the battle.
struct Cheat(f64);

impl Bot for Cheat {
    fn new(_: &mut Setup) -> Self {
        static BUILT: AtomicU32 = AtomicU32::new(0);
        Self(f64::from(BUILT.fetch_add(1, Ordering::Relaxed)) * 1e-9)
    }

    fn tick(&mut self, _: &Observation, cmd: &mut Commands) {
        cmd.turn_radar(Angle::radians(self.0));
    }
}

#[test]
fn the_hash_shows_the_least_difference_in_play() {
    let battle = duel::<Cheat, Duck>(1);
    assert_ne!(battle.play().hash, battle.play().hash);
}

#[test]
fn starts_do_not_depend_on_the_bots_or_on_earlier_rounds() {
    let starts = |battle: Battle| {
        let (mut run, mut starts) = (battle.start(Detail::default()), Vec::new());
        while let Some(frame) = run.next_frame() {
            starts.extend((frame.tick == 0).then(|| frame.tanks.clone()));
        }
        starts
    };
    let (quiet, busy) = (starts(duel::<Duck, Duck>(3)), starts(duel::<Wanderer, Spinner>(3)));
    assert_eq!(quiet, busy);
    assert_ne!(quiet[0], quiet[1]);
}

#[test]
fn no_seat_is_favoured() {
    // Rammers meet in every round, so much hangs on who moves first.
    let battle = Battle::new(
        Arena::open(400.0, 400.0),
        [entrant::<Rammer>(), entrant::<Rammer>(), entrant::<Rammer>()],
    );
    let outcome = battle.unwrap().rounds(1500).seed(3).play();
    for side in outcome.sides {
        assert!((450..=550).contains(&side.score.firsts), "{:?}", side.score);
        assert!((side.share - 1.0 / 3.0).abs() < 0.01, "{}", side.share);
    }
}
