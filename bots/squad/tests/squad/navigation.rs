//! Every tank drives to the far side of the map, so all paths meet in the middle.

use tankard_bot::geometry::Circle;
use tankard_bot::prelude::*;
use tankard_bot::rules::{Arena, Obstacle, SideId, Spawn};
use tankard_engine::{Battle, Detail};
use tankard_sparring::Duck;
use tankard_tactics::team::{Intel, Navigator, Report};

use crate::{built_in, frames, team};

/// A tank stops this far from its goal at most, when a teammate is parked on it.
const NEAR_ENOUGH: f64 = 1.5 * tank::SIZE;

/// Drives to the place opposite its start. With `TALKS` false it tells its teammates nothing.
struct Traveller<const TALKS: bool = true> {
    intel: Intel,
    navigator: Navigator,
    goal: Vec2,
}

impl<const TALKS: bool> Bot for Traveller<TALKS> {
    fn new(setup: &mut Setup) -> Self {
        Self { intel: Intel::new(setup), navigator: Navigator::new(setup), goal: Vec2::ZERO }
    }

    fn tick(&mut self, obs: &Observation, cmd: &mut Commands) {
        if obs.is_start() {
            self.goal = opposite(obs.me.position, obs.field);
        }
        self.intel.update(obs, obs.messages().map(|(_, report)| report), []);
        self.navigator.go_to(obs, cmd, self.goal, self.intel.traffic());
        if TALKS {
            cmd.broadcast(&Report { course: self.navigator.course(), ..Report::default() })
                .unwrap();
        }
    }
}

fn opposite(place: Vec2, field: Field) -> Vec2 {
    2.0 * field.centre() - place
}

#[derive(Debug, Default)]
struct Crossings {
    rams: usize,
    crashes: usize,
    /// Tanks that had not arrived when time was up.
    stuck: usize,
    /// The ticks that the slowest crossing took.
    longest: u32,
}

/// Plays `rounds` crossings of `tanks` tanks, with `ticks` allowed for each.
fn cross<B: Bot>(mut arena: Arena, tanks: usize, rounds: u64, ticks: u32) -> Crossings {
    // A battle needs a second side.
    arena.spawns.insert(
        0,
        Spawn { position: Vec2::splat(18.0), heading: Heading::NORTH, side: Some(SideId(1)) },
    );
    arena.inactivity_ticks = ticks;
    let (field, mut tally) = (arena.field, Crossings::default());
    let battle = Battle::new(arena, [team::<B>(tanks), team::<Duck>(1)]).unwrap().rounds(1);
    for seed in 0..rounds {
        let mut goals = Vec::new();
        for frame in frames(&battle.clone().seed(seed), Detail::default()) {
            if frame.tick == 0 {
                goals
                    .extend(frame.tanks[..tanks].iter().map(|tank| opposite(tank.position, field)));
            }
            for (_, event) in &frame.events {
                tally.rams += usize::from(matches!(event, Event::HitTank { at_fault: true, .. }));
                tally.crashes += usize::from(matches!(event, Event::HitWall { .. }));
            }
            let away = goals
                .iter()
                .zip(&frame.tanks)
                .filter(|(goal, tank)| tank.position.distance(**goal) > NEAR_ENOUGH);
            let away = away.count();
            if away == 0 || frame.tick == ticks {
                tally.stuck += away;
                tally.longest = tally.longest.max(frame.tick);
                break;
            }
        }
    }
    println!("{} x {tanks} x {rounds}: {tally:?}", battle.venue().arena.name);
    tally
}

fn assert_smooth(tally: &Crossings, most_rams: usize) {
    assert!(tally.stuck == 0 && tally.crashes == 0 && tally.rams <= most_rams, "{tally:?}");
}

fn with_starts(arena: Arena, starts: impl IntoIterator<Item = (f64, f64)>) -> Arena {
    let spawn =
        |place: (f64, f64)| Spawn { position: place.into(), heading: Heading::NORTH, side: None };
    Arena { spawns: starts.into_iter().map(spawn).collect(), ..arena }
}

fn block(from: (f64, f64), to: (f64, f64)) -> Obstacle {
    Obstacle::Rect(Rect::spanning(from.into(), to.into()))
}

#[test]
fn ten_tanks_cross_each_map_with_almost_no_collisions_and_none_stuck() {
    for name in ["team", "pillars", "fort", "outposts"] {
        let arena = Arena { spawns: Vec::new(), ..built_in(name) };
        assert_smooth(&cross::<Traveller>(arena, 10, 100, 700), 5);
    }
}

#[test]
fn tanks_on_a_ring_get_through_the_middle_by_giving_way() {
    let ring = (0..12).map(|place| Heading::degrees(30.0 * f64::from(place)).direction() * 350.0);
    let arena = with_starts(Arena::open(1000.0, 1000.0), ring.map(|at| (at + 500.0).into()));
    assert_smooth(&cross::<Traveller>(arena.clone(), 12, 1, 400), 0);
    assert!(cross::<Traveller<false>>(arena, 12, 1, 400).rams > 20, "silent tanks collide");
}

#[test]
fn a_tank_passes_a_pillar_on_the_nearer_side() {
    for side in [-1.0, 1.0] {
        let pillar = Circle { centre: Vec2::new(400.0, 300.0 - side * 30.0), radius: 80.0 };
        let arena = Arena { obstacles: vec![Obstacle::Circle(pillar)], ..Arena::default() };
        let arena = with_starts(arena, [(100.0, 300.0)]);
        let battle = Battle::new(arena, [team::<Traveller>(1), team::<Duck>(1)]).unwrap();
        let mut track =
            frames(&battle, Detail::default()).take(100).map(|frame| frame.tanks[0].position);
        let abreast = track.find(|place| place.x > 400.0).unwrap();
        assert_eq!((abreast.y - 300.0).signum(), side);
    }
}

#[test]
fn a_tank_finds_its_way_out_of_a_deep_dead_end() {
    let cup = vec![
        block((200.0, 250.0), (700.0, 260.0)),
        block((690.0, 250.0), (700.0, 750.0)),
        block((200.0, 740.0), (700.0, 750.0)),
    ];
    let arena =
        with_starts(Arena { obstacles: cup, ..Arena::open(1200.0, 1000.0) }, [(300.0, 500.0)]);
    assert_smooth(&cross::<Traveller>(arena, 1, 1, 400), 0);
}

#[test]
fn a_tank_whose_goal_is_walled_off_waits_at_the_wall() {
    let arena = Arena { obstacles: vec![block((500.0, 0.0), (510.0, 600.0))], ..Arena::default() };
    let arena = with_starts(arena, [(100.0, 300.0), (750.0, 550.0)]);
    let battle = Battle::new(arena, [team::<Traveller>(1), team::<Duck>(1)]).unwrap();
    for frame in frames(&battle, Detail::default()).take(400).skip(100) {
        assert!(frame.tanks[0].position.x > 400.0 && frame.tanks[0].energy == 100.0, "{frame:?}");
    }
}

#[test]
fn tanks_from_both_ends_get_through_a_passage_with_room_for_one() {
    let walls = vec![block((400.0, 0.0), (600.0, 265.0)), block((400.0, 335.0), (600.0, 600.0))];
    let starts = [(200.0, 300.0), (850.0, 300.0), (200.0, 150.0), (850.0, 100.0)];
    let arena = with_starts(Arena { obstacles: walls, ..Arena::open(1000.0, 600.0) }, starts);
    assert_smooth(&cross::<Traveller>(arena, 4, 10, 700), 0);
}

#[test]
fn ten_tanks_cross_a_thousand_obstacles() {
    let (mut arena, mut random) = (Arena::open(6400.0, 4000.0), Random::new(1));
    for (column, row) in (0..20).flat_map(|column| (0..25).map(move |row| (column, row))) {
        let middle = Vec2::new(column.into(), row.into()) * 160.0 + 80.0;
        let (centre, size) = (random.point(Rect::around(middle, 15.0)), random.range(10.0..28.0));
        let round = random.chance(0.5);
        arena.obstacles.extend([centre, opposite(centre, arena.field)].map(|centre| match round {
            true => Obstacle::Circle(Circle { centre, radius: size }),
            false => Obstacle::Rect(Rect::around(centre, size)),
        }));
    }
    assert_eq!(arena.obstacles.len(), 1000);
    assert_smooth(&cross::<Traveller>(arena, 10, 5, 2000), 1);
}
