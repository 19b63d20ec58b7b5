//! The strafers in whole battles.

use tankard_bot::geometry::Circle;
use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Frame, Obstacle, Shape, Spawn};
use tankard_engine::{Battle, Detail, Entrant};
use tankard_sparring::{Duck, Rammer, Walls};
use tankard_strafers::{CircleStrafer, SquareStrafer};

fn bot<B: Bot>() -> Entrant {
    Entrant::linked::<B>("bot").unwrap()
}

fn frames(arena: Arena, rounds: u32, bots: impl Into<Vec<Entrant>>) -> impl Iterator<Item = Frame> {
    let mut run = Battle::new(arena, bots.into()).unwrap().rounds(rounds).start(Detail::ALL);
    std::iter::from_fn(move || run.next_frame().cloned())
}

fn cluttered() -> Arena {
    let pillar = Obstacle::Circle(Circle { centre: Vec2::new(200.0, 400.0), radius: 60.0 });
    let wall = Obstacle::Rect(Rect::spanning(Vec2::new(380.0, 0.0), Vec2::new(420.0, 400.0)));
    Arena { obstacles: vec![pillar, wall], ..Arena::default() }
}

/// A wide field with the second tank in the middle, and the first `distance` south of it.
fn face_off(distance: f64) -> Arena {
    let spawn = |y| Spawn { position: Vec2::new(1000.0, y), heading: Heading::EAST, side: None };
    Arena { spawns: vec![spawn(1000.0 - distance), spawn(1000.0)], ..Arena::open(2000.0, 2000.0) }
}

/// The legs that the square strafer says it drives against a duck, with the distance in each tick.
fn legs(distance: f64, leg_length: i32) -> Vec<(String, f64)> {
    let square =
        bot::<SquareStrafer>().with("leg", leg_length).unwrap().with("power", 0.1).unwrap();
    let leg = |frame: Frame| match &frame.drawings[0].strokes()[0].shape {
        Shape::Text { text, .. } => {
            (text.clone(), frame.tanks[0].position.distance(frame.tanks[1].position))
        }
        other => panic!("{other:?} is no leg"),
    };
    frames(face_off(distance), 1, [square, bot::<Duck>()]).take(200).map(leg).collect()
}

fn order(legs: &[(String, f64)]) -> Vec<&str> {
    legs.chunk_by(|a, b| a.0 == b.0).map(|run| run[0].0.as_str()).take(5).collect()
}

#[test]
fn they_never_hit_a_wall_or_an_obstacle() {
    for arena in [Arena::default(), Arena::open(400.0, 400.0), cluttered()] {
        let bots =
            [bot::<CircleStrafer>(), bot::<SquareStrafer>(), bot::<Walls>(), bot::<Rammer>()];
        for frame in frames(arena, 10, bots) {
            let crash = frame
                .events
                .iter()
                .find(|(tank, event)| tank.index() < 2 && matches!(event, Event::HitWall { .. }));
            assert_eq!(crash, None, "round {}, tick {}", frame.round, frame.tick);
        }
    }
}

#[test]
fn they_find_an_enemy_behind_obstacles() {
    for strafer in [bot::<CircleStrafer>(), bot::<SquareStrafer>()] {
        let outcome = Battle::new(cluttered(), [strafer, bot::<Duck>()]).unwrap().play();
        let score = outcome.sides[0].score;
        assert!(score.bullet_damage > 0.85 * 3500.0, "{score:?}");
    }
}

#[test]
fn the_circle_strafer_keeps_its_range_and_goes_both_ways() {
    let circle = bot::<CircleStrafer>().with("range", 200.0).unwrap().with("power", 0.1).unwrap();
    let mut sideways = Vec::new();
    for frame in frames(face_off(400.0), 1, [circle, bot::<Duck>()]).skip(150).take(600) {
        let (me, duck) = (frame.tanks[0], frame.tanks[1].position);
        assert!((me.position.distance(duck) - 200.0).abs() < 15.0, "tick {}", frame.tick);
        sideways.push((me.bearing_to(duck).sin() * me.velocity).round());
    }
    assert!(sideways.contains(&8.0) && sideways.contains(&-8.0));
}

#[test]
fn the_square_strafer_drives_four_legs_of_the_chosen_length() {
    let legs = legs(500.0, 35);
    assert_eq!(order(&legs), ["Right", "Back", "Left", "Forward", "Right"]);
    let runs: Vec<_> = legs.chunk_by(|a, b| a.0 == b.0).collect();
    let gain = |leg: usize| runs[leg][34].1 - runs[leg][0].1;
    assert_eq!((runs[1].len(), runs[2].len()), (35, 35));
    assert!(gain(1) > 100.0 && gain(3) < -100.0, "{} {}", gain(1), gain(3));
}

#[test]
fn the_square_strafer_skips_the_forward_leg_when_near() {
    assert_eq!(order(&legs(100.0, 10)), ["Right", "Back", "Left", "Right", "Back"]);
}
