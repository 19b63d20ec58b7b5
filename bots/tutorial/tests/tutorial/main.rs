//! Keeps the tutorial true: its code is this crate's, and its bots do what it says.

mod scenario;
#[rustfmt::skip]
#[path = "../../../../crates/loader/template/lib.rs"]
#[expect(unreachable_pub, reason = "in its own crate the bot is public")]
mod start;

use tankard_bot::Bot;
use tankard_engine::scenario::Arena;
use tankard_engine::{Battle, Entrant};
use tankard_sparring::Walls;
use tankard_strafers::{CircleStrafer, SquareStrafer};
use tankard_tutorial::{dodging, learning, surfing};

const PAGE: &str = include_str!("../../../../docs/tutorial.md");
const SOURCES: [&str; 5] = [
    include_str!("../../../../crates/loader/template/lib.rs"),
    include_str!("../../src/dodging.rs"),
    include_str!("../../src/learning.rs"),
    include_str!("../../src/surfing.rs"),
    include_str!("scenario.rs"),
];

/// The share of the points that `A` takes from `B` over several battles.
fn share<A: Bot, B: Bot>(battles: u64) -> f64 {
    let sides = [Entrant::linked::<A>("a").unwrap(), Entrant::linked::<B>("b").unwrap()];
    let battle = Battle::new(Arena::default(), sides).unwrap();
    (1..=battles).map(|seed| battle.clone().seed(seed).play().sides[0].share).sum::<f64>()
        / battles as f64
}

#[test]
fn each_rust_block_of_the_page_is_compiled_here() {
    let words = |code: &str| code.split_whitespace().collect::<Vec<_>>().join(" ");
    let blocks: Vec<_> = PAGE.split("```").filter_map(|part| part.strip_prefix("rust")).collect();
    assert!(blocks.len() >= SOURCES.len());
    for block in blocks {
        let found = SOURCES.iter().any(|source| words(source).contains(&words(block)));
        assert!(found, "no source file holds this:\n{block}");
    }
}

#[test]
fn the_new_bot_beats_walls_and_loses_to_the_square_strafer() {
    assert!(share::<start::MyBot, Walls>(1) > 0.9);
    assert!(share::<start::MyBot, SquareStrafer>(12) < 0.5);
}

#[test]
fn dodging_helps_against_the_circle_strafer_and_is_not_enough_against_the_square() {
    assert!(share::<dodging::MyBot, CircleStrafer>(3) > share::<start::MyBot, CircleStrafer>(3));
    assert!(share::<dodging::MyBot, SquareStrafer>(12) < 0.5);
}

#[test]
fn the_learning_gun_beats_both_strafers() {
    assert!(share::<learning::MyBot, CircleStrafer>(3) > 0.6);
    assert!(share::<learning::MyBot, SquareStrafer>(3) > 0.55);
}

#[test]
fn surfing_leaves_the_strafers_next_to_nothing() {
    assert!(share::<surfing::MyBot, CircleStrafer>(1) > 0.9);
    assert!(share::<surfing::MyBot, SquareStrafer>(1) > 0.9);
}
