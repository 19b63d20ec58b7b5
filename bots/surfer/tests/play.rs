//! The surfer in whole battles. The limits leave room for the luck of one short battle.

use tankard_bot::geometry::Circle;
use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Obstacle, SideOutcome};
use tankard_engine::{Battle, Detail, Entrant};
use tankard_guesser::Guesser;
use tankard_gunner::Gunner;
use tankard_sparring::{Rammer, Spinner, Tracker, Walls, Wanderer};
use tankard_surfer::Surfer;

fn bot<B: Bot>() -> Entrant {
    Entrant::linked::<B>(std::any::type_name::<B>()).unwrap()
}

fn battle(arena: Arena, enemy: Entrant) -> Battle {
    Battle::new(arena, [bot::<Surfer>(), enemy]).unwrap().rounds(15)
}

#[track_caller]
fn check(arena: Arena, enemy: Entrant, least_share: f64) {
    let name = enemy.spec();
    let SideOutcome { share, faults, warnings, .. } = battle(arena, enemy).play().sides.remove(0);
    assert!(faults.is_empty() && warnings.is_empty(), "{faults:?} {warnings:?}");
    assert!(share > least_share, "{share} against {name}");
}

#[test]
fn the_sparring_bots_hardly_score() {
    for enemy in
        [bot::<Spinner>(), bot::<Walls>(), bot::<Wanderer>(), bot::<Tracker>(), bot::<Rammer>()]
    {
        check(Arena::default(), enemy, 0.97);
    }
}

#[test]
fn it_dodges_each_simple_aim() {
    for aim in ["head-on", "linear", "circular"] {
        check(Arena::default(), bot::<Gunner>().with("aim", aim).unwrap(), 0.98);
    }
}

#[test]
fn it_learns_an_aim_that_it_cannot_simulate() {
    check(Arena::default(), bot::<Gunner>().with("lead", 0.6).unwrap(), 0.85);
}

#[test]
fn it_beats_a_learning_gun() {
    check(Arena::default(), bot::<Guesser>(), 0.7);
}

#[test]
fn it_copes_with_other_arenas() {
    let pillar = |x| Obstacle::Circle(Circle { centre: Vec2::new(x, 300.0), radius: 50.0 });
    let pillars = Arena { obstacles: vec![pillar(250.0), pillar(550.0)], ..Arena::default() };
    let rapid_fire = Arena { gun_cooling_rate: 0.5, ..Arena::default() };
    for arena in [Arena::open(400.0, 400.0), Arena::open(3000.0, 3000.0), pillars, rapid_fire] {
        check(arena, bot::<Gunner>(), 0.75);
    }
}

#[test]
fn being_watched_changes_nothing_and_its_drawing_fits() {
    let battle = battle(Arena::default(), bot::<Guesser>()).rounds(2);
    let (mut run, mut most_strokes) = (battle.start(Detail::ALL), 0);
    while let Some(frame) = run.next_frame() {
        most_strokes = most_strokes.max(frame.drawings[0].strokes().len());
    }
    assert_eq!(run.outcome(), battle.play());
    assert!((50..300).contains(&most_strokes), "{most_strokes}");
}
