//! The `outposts` arena, and how the squad fares on it.

use tankard_bot::prelude::*;
use tankard_bot::rules::{Outcome, SideId};
use tankard_engine::{Battle, Side};
use tankard_strafers::CircleStrafer;

use crate::{built_in, squad_without, team};

fn play(sides: [Side; 2], rounds: u32) -> Outcome {
    let outcome = Battle::new(built_in("outposts"), sides).unwrap().rounds(rounds).seed(1).play();
    assert!(outcome.sides.iter().all(|side| side.fault_count == 0), "{outcome:?}");
    outcome
}

#[test]
fn a_half_turn_swaps_the_sides_and_changes_nothing_else() {
    let arena = built_in("outposts");
    let turned = |place: Vec2| 2.0 * arena.field.centre() - place;
    for solid in arena.solids() {
        let Rect { min, max } = solid.bounds();
        let mut twins =
            arena.solids().filter(|twin| twin.bounds() == Rect::spanning(turned(min), turned(max)));
        assert!(
            twins.any(|twin| std::mem::discriminant(&twin) == std::mem::discriminant(&solid)),
            "{solid:?}"
        );
    }
    for outpost in arena.outposts() {
        let mut twins = arena.outposts().iter().filter(|twin| twin.docks == outpost.docks);
        assert!(twins.any(|twin| twin.body.centre == turned(outpost.body.centre)));
    }
    let [first, second] = [0, 1].map(|side| {
        Vec::from_iter(arena.spawns.iter().filter(|spawn| spawn.side == Some(SideId(side))))
    });
    assert_eq!((first.len(), second.len()), (10, 10));
    for (one, other) in first.iter().zip(second) {
        assert_eq!((turned(one.position), one.heading.opposite()), (other.position, other.heading));
    }
}

#[test]
fn equal_teams_win_equally_often_from_either_end() {
    for (side, rounds) in [(team::<CircleStrafer>(3), 200), (squad_without(&[], 2), 100)] {
        let outcome = play([side.clone(), side], rounds);
        let [first, second] = [0, 1].map(|side| f64::from(outcome.sides[side].score.firsts));
        assert!(first + second > 0.8 * f64::from(rounds), "{first} to {second}");
        // Three standard deviations of a fair coin.
        assert!((first - second).abs() < 3.0 * (first + second).sqrt(), "{first} to {second}");
    }
}

#[test]
fn the_squad_takes_three_quarters_from_circle_strafers_at_every_size() {
    for size in [1, 2, 5, 10] {
        let share = play([squad_without(&[], size), team::<CircleStrafer>(size)], 8).sides[0].share;
        assert!(share > 0.75, "{share} with {size} a side");
    }
}

#[test]
fn the_squad_beats_both_docking_everyone_and_ignoring_outposts() {
    for off in [&["harass", "defend", "attack"][..], &["capture"]] {
        let [whole, other] = &play([squad_without(&[], 5), squad_without(off, 5)], 20).sides[..]
        else {
            unreachable!()
        };
        assert!(whole.score.firsts >= 14 && whole.share > other.share, "{off:?}: {whole:?}");
    }
}
