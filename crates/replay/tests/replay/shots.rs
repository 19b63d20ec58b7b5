//! The angles that would have hit, against what the physics did.

use tankard_bot::prelude::*;
use tankard_engine::{Battle, Detail, Side};
use tankard_gunner::Gunner;
use tankard_replay::shots::{self, Finding, Shot, ShotEnd};
use tankard_rules::{Arena, Spawn};
use tankard_sparring::{Duck, Rammer, Spinner, Walls, Wanderer};
use tankard_strafers::CircleStrafer;

use crate::{bot, cluttered, duel, open, record};

fn shots_of(battle: &Battle) -> Vec<Shot> {
    let mut replay = open(&record(battle, Detail::default()).0).unwrap();
    let rounds = replay.rounds();
    shots::of_rounds(&mut replay, 1..=rounds).unwrap()
}

/// Checks every shot that hit or was stopped by the terrain, and that the counts match the scores.
fn assert_agrees_with_physics(battle: &Battle) -> Vec<Shot> {
    let shots = shots_of(battle);
    for shot in &shots {
        // Shooter and target are each stored to 1/64 of a unit, and come no nearer than this.
        let slack = Angle::radians(3.0 / 64.0 / (shot.distance / 3.0));
        let within = |by: Angle| {
            shot.ranges
                .iter()
                .any(|range| range.low + by <= shot.aim() && shot.aim() <= range.high - by)
        };
        match shot.end {
            ShotEnd::Hit => assert!(within(-slack), "{shot:#?}"),
            ShotEnd::Wall | ShotEnd::Obstacle => assert!(!within(slack), "{shot:#?}"),
            _ => {}
        }
    }
    let score: tankard_rules::Score = battle.play().sides.iter().map(|side| side.score).sum();
    assert_eq!(shots.len() as u64, score.shots);
    assert_eq!(shots.iter().filter(|shot| shot.end == ShotEnd::Hit).count() as u64, score.hits);
    assert!(score.hits > 100 && shots.iter().filter(|shot| shot.end == ShotEnd::Wall).count() > 20);
    shots
}

#[test]
fn hits_lie_within_their_range_and_misses_outside() {
    assert_agrees_with_physics(&duel::<Gunner, Walls>(Arena::default(), 30));
    assert_agrees_with_physics(&duel::<Wanderer, CircleStrafer>(Arena::default(), 20));
    assert_agrees_with_physics(&duel::<Rammer, Spinner>(Arena::open(400.0, 400.0), 40));
}

#[test]
fn obstacles_cut_into_the_range() {
    let shots = assert_agrees_with_physics(&duel::<Gunner, Wanderer>(cluttered(), 40));
    assert!(shots.iter().any(|shot| shot.end == ShotEnd::Obstacle && shot.ranges.is_empty()));
    assert!(shots.iter().any(|shot| shot.ranges.len() > 1));
}

#[test]
fn a_team_battle_agrees_with_the_physics_too() {
    let sides = [bot::<Gunner>("a"), bot::<Spinner>("b"), bot::<Walls>("c")]
        .map(|bot| Side::from(bot).filled_to(3));
    let shots = assert_agrees_with_physics(&Battle::new(cluttered(), sides).unwrap().rounds(6));
    assert!(shots.iter().any(|shot| shot.end == ShotEnd::HitTeammate));
}

#[test]
fn a_sitting_target_spans_the_angle_of_its_near_face() {
    struct Blind;
    impl Bot for Blind {
        fn new(_: &mut Setup) -> Self {
            Self
        }
        fn tick(&mut self, _: &Observation, cmd: &mut Commands) {
            cmd.fire(1.0);
        }
    }
    let spawn = |x| Spawn { position: Vec2::new(x, 300.0), heading: Heading::EAST, side: None };
    let arena = Arena { spawns: vec![spawn(100.0), spawn(418.0)], ..Arena::default() };
    let shot = &shots_of(&duel::<Blind, Duck>(arena, 1))[0];
    let half = Angle::atan2(18.0, 300.0).to_degrees();
    let [range] = shot.ranges[..] else { panic!("{shot:?}") };
    assert!(
        (range.low.to_degrees() + half).abs() < 1e-9
            && (range.high.to_degrees() - half).abs() < 1e-9
    );
    assert_eq!(
        (shot.distance, shot.power, shot.sideways_speed, shot.end),
        (318.0, 1.0, 0.0, ShotEnd::Hit)
    );
}

#[test]
fn the_finding_follows_the_lead() {
    let finding = |lead: f64| {
        let gunner = bot::<Gunner>("gunner").with("lead", lead).unwrap();
        let battle =
            Battle::new(Arena::default(), [gunner, bot::<Walls>("walls")]).unwrap().rounds(10);
        shots::summarise(&battle.start(Detail::ALL).info(), &shots_of(&battle))[0].finding
    };
    assert!(matches!(finding(0.3), Finding::TooLittle(lead) if lead.mean < -5.0));
    assert!(matches!(finding(1.4), Finding::TooMuch(_)));
}

#[test]
fn a_bullet_picked_in_flight_gives_the_same_shot_as_the_list() {
    let battle = duel::<Gunner, Wanderer>(cluttered(), 1);
    let mut replay = open(&record(&battle, Detail::default()).0).unwrap();
    for shot in shots_of(&battle) {
        assert_eq!(shots::find(&mut replay, 1, shot.tick + 1, shot.bullet).unwrap(), Some(shot));
    }
}
