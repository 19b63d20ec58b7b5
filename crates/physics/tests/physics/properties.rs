//! What holds whatever the bots order.

mod short_cuts;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tankard_physics::{Game, Member, TurnOrder, World};
use tankard_rules::geometry::{Angle, Circle, Rect};
use tankard_rules::tank::HALF_SIZE;
use tankard_rules::{Arena, Commands, Field, Motion, Obstacle, Random, SideId, TankId};

/// Taking back a ram's move can be off in the last bit.
const ROUNDING: f64 = 1e-9;

fn wild_number(random: &mut Random) -> f64 {
    let odd = [0.0, 1e-300, 1e-14, 1e300, f64::MAX, f64::INFINITY, f64::NAN];
    let size = match random.below(4) {
        0 => odd[random.below(odd.len() as u32) as usize],
        1 => random.range(0.0..300.0),
        _ => random.range(0.0..8.0),
    };
    size * random.sign()
}

fn wild_commands(random: &mut Random) -> Commands {
    let [a, b, c] = [(); 3].map(|()| random.chance(0.05).then(|| random.chance(0.5)));
    let mut number = || random.chance(0.1).then(|| wild_number(random));
    Commands {
        ahead: number(),
        turn: number().map(Angle::radians),
        turn_gun: number().map(Angle::radians),
        turn_radar: number().map(Angle::radians),
        max_velocity: number(),
        max_turn_rate: number().map(Angle::radians),
        fire: number(),
        adjust_gun_for_body: a,
        adjust_radar_for_body: b,
        adjust_radar_for_gun: c,
        ..Commands::default()
    }
}

fn cluttered(obstacles: usize, random: &mut Random) -> Arena {
    let mut arena = Arena::open(random.range(400.0..900.0).round(), 500.0);
    for _ in 0..obstacles {
        let (centre, radius) = (random.point(arena.field.room()), random.range(1.0..HALF_SIZE));
        let shapes = [
            Obstacle::Circle(Circle { centre, radius }),
            Obstacle::Rect(Rect::around(centre, radius)),
        ];
        arena.obstacles.push(shapes[random.below(2) as usize]);
    }
    arena
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_state_is_finite_and_on_open_ground(seed: u64, tanks in 2..40_u32, obstacles in 0..12_usize) {
        let mut random = Random::new(seed);
        let arena = cluttered(obstacles.saturating_sub(4), &mut random);
        let member = |tank| Member { side: SideId(tank / 2), leader: tank % 4 == 0, droid: tank == 3 };
        let members: Vec<_> = (0..=tanks).map(member).collect();
        let mut world = World::new(&arena, &members);
        world.start_round(&world.placement(seed), 0.0, seed);
        while !world.is_decided() && world.tick() < 400 {
            let commands: Vec<_> = members.iter().map(|_| wild_commands(&mut random)).collect();
            world.step_with(&commands, TurnOrder::Shuffled(random.bits()));
            for &id in world.present() {
                let tank = world.tank(id);
                let body = Rect::around(tank.position, HALF_SIZE - ROUNDING);
                prop_assert!(arena.field.room().grown(ROUNDING).contains(tank.position), "{tank:?}");
                prop_assert!(!arena.solids().any(|solid| solid.overlaps(body)), "{tank:?}");
                prop_assert!(tank.velocity.abs() <= 8.0 && (0.0..=3.0).contains(&tank.gun_heat), "{tank:?}");
                prop_assert!((0.0..f64::INFINITY).contains(&tank.energy), "{tank:?}");
                for heading in [tank.heading, tank.gun, tank.radar] {
                    prop_assert!((0.0..=360.0).contains(&heading.to_degrees()), "{tank:?}");
                }
                let turns = [tank.turn_remaining, tank.gun_turn_remaining, tank.radar_turn_remaining];
                prop_assert!(!tank.distance_remaining.is_nan() && !turns.iter().any(|turn| turn.to_radians().is_nan()));
                prop_assert!(world.score(id).total().is_finite());
            }
            prop_assert!(world.bullets().all(|bullet| arena.field.bounds().contains(bullet.position)));
        }
    }

    #[test]
    fn motion_predicts_a_lone_tank_to_the_last_bit(seed: u64) {
        let mut random = Random::new(seed);
        let members = [0, 1].map(|side| Member { side: SideId(side), ..Member::default() });
        let mut world = World::new(&Arena::open(20_000.0, 400.0), &members);
        let starts = [100.0, 19_000.0].map(|x| members[0].start((x, 200.0).into(), random.heading()));
        world.start_round(&starts, 0.0, seed);
        let mut predicted = Motion::from(&starts[0].state);
        for _ in 0..200 {
            let mut commands = [Commands::default(), Commands::default()];
            if random.chance(0.2) {
                predicted.distance_remaining = random.range(-150.0..150.0);
                predicted.turn_remaining = Angle::degrees(random.range(-90.0..90.0));
                commands[0].ahead(predicted.distance_remaining).turn_right(predicted.turn_remaining);
            }
            world.step_with(&commands, TurnOrder::ById);
            predicted.step(Field { width: 20_000.0, height: 400.0 });
            prop_assert_eq!(world.tank(TankId(0)).position, predicted.position);
        }
    }
}
