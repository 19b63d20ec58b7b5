use tankard_physics::Game;
use tankard_rules::geometry::{Angle, Circle, Heading, Vec2};
use tankard_rules::{Arena, Event, Frame, Missile, MissileEnd, MissileRules, Obstacle, TankId};

use crate::scene::{EAST, NORTH, Plan, Scene, WEST};

fn arena(obstacles: &[Obstacle]) -> Arena {
    let missiles = Some(MissileRules::default());
    Arena { missiles, obstacles: obstacles.to_vec(), ..Arena::open(3000.0, 3000.0) }
}

/// Tank 0 carries a missile and points east from (1000, 1500).
fn launcher(arena: Arena) -> Plan {
    Plan::on(arena).tank(0, (1000, 1500), EAST).with(|tank| tank.missiles = 1)
}

fn launched(plan: Plan) -> Scene {
    let mut scene = plan.start();
    scene.orders(0).launch_missile();
    scene.run(1);
    scene
}

fn flying(scene: &Scene) -> Vec<Missile> {
    let mut frame = Frame::default();
    scene.world.describe(&mut frame);
    frame.missiles
}

/// How the missile of tank 0 ends.
fn end(scene: &mut Scene) -> (MissileEnd, Missile) {
    scene.run(MissileRules::default().fuel_ticks);
    let ended = scene.events(0).find_map(|event| match event {
        Event::MissileEnded { missile, end } => Some((end, missile)),
        _ => None,
    });
    ended.expect("no missile outlasts its fuel")
}

#[test]
fn a_missile_needs_no_aiming_and_turns_at_its_limited_rate() {
    let mut scene = launched(launcher(arena(&[])).tank(1, (1000, 2100), NORTH));
    assert_eq!(scene.tank(0).missiles, 0);
    scene.run(9);
    assert!(
        (flying(&scene)[0].heading - Heading::degrees(90.0 - 35.0)).abs() < Angle::degrees(1e-9)
    );
    assert_eq!(end(&mut scene).0, MissileEnd::Hit(TankId(1)));
    assert_eq!((scene.tank(1).energy, scene.score(0).bullet_damage), (80.0, 20.0));
    assert!(scene.events(1).any(|event| matches!(event, Event::HitByMissile(_))));
}

#[test]
fn a_tank_without_a_missile_launches_nothing() {
    let plan = Plan::on(arena(&[])).tank(0, (1000, 1500), EAST).tank(1, (1500, 1500), NORTH);
    assert_eq!(flying(&launched(plan)), []);
}

#[test]
fn it_seeks_the_nearest_enemy_and_no_teammate() {
    let plan = launcher(arena(&[])).tank(0, (1150, 1600), NORTH);
    let mut scene = launched(plan.tank(1, (1700, 1700), NORTH).tank(1, (1500, 1300), NORTH));
    assert_eq!(end(&mut scene).0, MissileEnd::Hit(TankId(3)));
}

#[test]
fn it_retargets_when_its_enemy_dies() {
    let plan = launcher(arena(&[])).tank(1, (1500, 1300), NORTH).tank(1, (1700, 1800), NORTH);
    let mut scene = launched(plan);
    scene.run(15);
    assert!(flying(&scene)[0].heading.direction().y < 0.0, "it is bound for the southern tank");
    scene.world.retire(TankId(1));
    assert_eq!(end(&mut scene).0, MissileEnd::Hit(TankId(2)));
}

#[test]
fn it_burns_out_short_of_a_distant_enemy() {
    let (end, missile) = end(&mut launched(launcher(arena(&[])).tank(1, (2300, 1500), NORTH)));
    assert_eq!((end, missile.fuel), (MissileEnd::BurntOut, 0));
    assert!(missile.position.distance(Vec2::new(2200.0, 1500.0)) < 1e-6);
}

#[test]
fn a_tank_that_curves_in_past_it_outturns_it_and_one_that_flees_is_caught() {
    let outcome = |heading, turn| {
        let mut scene = launched(launcher(arena(&[])).tank(1, (1200, 1500), heading));
        scene.orders(1).ahead(f64::INFINITY).turn_left(Angle::INFINITY).max_turn_rate(turn);
        end(&mut scene).0
    };
    assert_eq!(outcome(NORTH, Angle::degrees(2.5)), MissileEnd::BurntOut);
    assert_eq!(outcome(EAST, Angle::ZERO), MissileEnd::Hit(TankId(1)));
}

#[test]
fn a_bullet_shoots_it_down_and_is_spent() {
    // Whatever the gap when they pass, neither steps over the other.
    for gap in 500..530 {
        let mut scene = launched(launcher(arena(&[])).tank(1, (1000 + gap, 1500), WEST));
        scene.orders(1).fire(0.1);
        assert_eq!(end(&mut scene).0, MissileEnd::ShotDown(TankId(1)));
        assert!(scene.events(1).any(|event| matches!(event, Event::BulletHitMissile { .. })));
        assert_eq!((scene.tank(0).energy, scene.tank(1).energy), (100.0, 99.9));
    }
}

#[test]
fn its_own_side_cannot_shoot_it_down() {
    let mut scene = launched(launcher(arena(&[])).tank(1, (1500, 1500), NORTH));
    scene.orders(0).fire(0.1);
    assert_eq!(end(&mut scene).0, MissileEnd::Hit(TankId(1)));
}

#[test]
fn a_tank_that_ducks_behind_a_pillar_leads_it_into_the_pillar() {
    let pillar = Circle { centre: Vec2::new(1500.0, 1620.0), radius: 50.0 };
    let outcome = |distance| {
        let plan = launcher(arena(&[Obstacle::Circle(pillar)])).tank(1, (1600, 1500), NORTH);
        let mut scene = launched(plan);
        scene.orders(1).ahead(distance);
        end(&mut scene)
    };
    assert_eq!(outcome(0.0).0, MissileEnd::Hit(TankId(1)));
    let (end, missile) = outcome(150.0);
    assert_eq!(end, MissileEnd::Crashed);
    assert!((missile.position.distance(pillar.centre) - pillar.radius).abs() < 1e-6);
}

#[test]
fn it_crashes_at_a_wall_that_it_cannot_turn_from() {
    let plan = Plan::on(arena(&[])).tank(0, (50, 1500), WEST).with(|tank| tank.missiles = 1);
    let (end, missile) = end(&mut launched(plan.tank(1, (500, 1500), NORTH)));
    assert_eq!((end, missile.position.x), (MissileEnd::Crashed, 0.0));
}

#[test]
fn radar_sees_it_unless_an_obstacle_hides_it() {
    let seen = |obstacles: &[Obstacle]| {
        let mut scene = launched(launcher(arena(obstacles)).tank(1, (1600, 1500), WEST));
        scene.orders(1).scan();
        scene.run(1);
        scene.events(1).any(|event| event == Event::ScannedMissile(flying(&scene)[0]))
    };
    assert!(seen(&[]));
    assert!(!seen(&[Obstacle::Circle(Circle { centre: Vec2::new(1300.0, 1500.0), radius: 9.0 })]));
}

#[test]
fn pickups_follow_from_the_seed_up_to_their_limit() {
    let pickups = |seed, ticks| {
        let plan = Plan::on(arena(&[])).tank(0, (20, 20), NORTH).tank(1, (20, 100), NORTH);
        let mut scene = plan.seeded(seed).start();
        scene.run(ticks);
        scene.observation(0).extras.pickups
    };
    assert_eq!([59, 60, 180, 400].map(|ticks| pickups(1, ticks).len()), [0, 1, 3, 3]);
    assert_eq!(pickups(1, 240), pickups(1, 400));
    assert_ne!(pickups(1, 240), pickups(2, 240));
}

#[test]
fn a_pickup_grants_a_missile_to_a_tank_with_room_for_it() {
    let collect = |carried| {
        let plan =
            Plan::on(arena(&[])).tank(0, (20, 20), NORTH).with(|tank| tank.missiles = carried);
        let mut scene = plan.tank(1, (2980, 20), NORTH).start();
        scene.run(MissileRules::default().pickup_ticks);
        let (tank, pickup) = (scene.tank(0), scene.observation(0).extras.pickups[0]);
        scene.orders(0).turn_right(tank.bearing_to(pickup));
        scene.run(10);
        scene.orders(0).ahead(tank.position.distance(pickup));
        scene.run(520);
        assert!(scene.tank(0).position.distance(pickup) < 1.0);
        (scene.tank(0).missiles, scene.observation(0).extras.pickups.contains(&pickup))
    };
    assert_eq!(collect(0), (1, false));
    assert_eq!(collect(2), (2, true));
}
