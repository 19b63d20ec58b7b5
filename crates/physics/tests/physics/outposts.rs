use tankard_physics::Game;
use tankard_rules::geometry::{Angle, Circle, Vec2};
use tankard_rules::{
    Arena, Docking, Event, Mode, Outpost, OutpostId, OutpostRules, OutpostState, SideId, TankId,
};

use crate::scene::{EAST, NORTH, Plan, Scene, WEST};

const WESTERN: OutpostId = OutpostId(0);
/// Places within reach of the western outpost, and one within reach of the eastern.
const BERTHS: [(i32, i32); 3] = [(200, 380), (200, 220), (120, 300)];
const EASTERN_BERTH: (i32, i32) = (600, 380);
const AFIELD: (i32, i32) = (400, 550);

/// Two outposts with two docks each. Docking takes 20 ticks, and a respawn 100 work.
fn plan() -> Plan {
    let outpost =
        |x| Outpost { body: Circle { centre: Vec2::new(x, 300.0), radius: 50.0 }, docks: 2 };
    let rules = OutpostRules {
        outposts: vec![outpost(200.0), outpost(600.0)],
        docking_ticks: 20,
        points_per_tick: 0.5,
        respawn_work: 100,
        victory_points: 500.0,
        tick_limit: 400,
    };
    Plan::on(Arena { mode: Mode::Outposts(rules), ..Arena::default() })
}

/// Orders these tanks to dock, and plays until they have.
fn dock(scene: &mut Scene, tanks: &[usize]) {
    for &tank in tanks {
        scene.orders(tank).dock();
    }
    scene.run(21);
}

fn western(scene: &Scene) -> OutpostState {
    scene.observation(scene.world.present()[0].0).extras.outposts[0]
}

fn has_won(scene: &Scene, tank: u32) -> bool {
    scene.events(tank).any(|event| event == Event::Win)
}

#[test]
fn docking_and_undocking_take_time_and_only_a_docked_tank_earns() {
    let mut scene = plan().tank(0, BERTHS[0], NORTH).tank(1, AFIELD, NORTH).start();
    scene.orders(0).dock();
    scene.run(20);
    assert_eq!((scene.tank(0).docking, scene.score(0).objective), (Docking::Docking(WESTERN), 0.0));
    scene.run(10);
    assert_eq!((scene.tank(0).docking, scene.score(0).objective), (Docking::Docked(WESTERN), 5.0));
    assert_eq!(
        western(&scene),
        OutpostState { owner: Some(SideId(0)), occupied: 1, docked: 1, work: 0 }
    );

    scene.orders(0).undock();
    scene.run(20);
    assert_eq!(scene.tank(0).docking, Docking::Undocking(WESTERN));
    scene.run(1);
    assert_eq!((scene.tank(0).docking, scene.score(0).objective), (Docking::Free, 5.0));
    assert_eq!(western(&scene), OutpostState::default());
}

#[test]
fn an_attached_tank_cannot_move_or_fire_but_its_radar_works() {
    let moving = plan()
        .tank(0, BERTHS[0], EAST)
        .with(|tank| (tank.velocity, tank.distance_remaining) = (8.0, 100.0));
    let mut scene = moving.tank(1, AFIELD, NORTH).start();
    scene.orders(0).dock();
    for tick in 0..60 {
        scene
            .orders(0)
            .ahead(50.0)
            .turn_right(Angle::QUARTER_TURN)
            .fire(1.0)
            .turn_radar(Angle::INFINITY);
        if tick == 40 {
            scene.orders(0).undock();
        }
        scene.run(1);
    }
    let tank = scene.tank(0);
    assert_eq!(
        (tank.position, tank.heading, scene.score(0).shots),
        (Vec2::new(200.0, 380.0), EAST, 0)
    );
    assert!(scene.events(0).any(|event| matches!(event, Event::Scanned(_))));
}

#[test]
fn a_tank_docks_only_within_reach() {
    let docking = |y| {
        let mut scene = plan().tank(0, (200, y), NORTH).tank(1, AFIELD, NORTH).start();
        dock(&mut scene, &[0]);
        scene.tank(0).docking
    };
    assert_eq!([395, 396].map(docking), [Docking::Docked(WESTERN), Docking::Free]);
}

#[test]
fn an_outpost_admits_friends_while_it_has_room_and_never_an_enemy() {
    let friends = BERTHS.into_iter().fold(plan(), |plan, berth| plan.tank(0, berth, NORTH));
    let mut scene = friends.tank(1, (280, 300), NORTH).start();
    let docked = |scene: &Scene| [0, 1, 2, 3].map(|tank| scene.tank(tank).docking != Docking::Free);
    dock(&mut scene, &[0, 3]);
    assert_eq!(docked(&scene), [true, false, false, false]);
    dock(&mut scene, &[1, 2, 3]);
    assert_eq!(docked(&scene), [true, true, false, false]);
}

#[test]
fn an_outpost_is_free_again_once_its_last_tank_is_shot() {
    let weak =
        plan().tank(0, BERTHS[0], NORTH).with(|tank| tank.energy = 1.0).tank(0, AFIELD, NORTH);
    let mut scene = weak.tank(1, (240, 380), WEST).start();
    dock(&mut scene, &[0]);
    scene.orders(2).fire(1.0);
    scene.run(3);
    dock(&mut scene, &[2]);
    assert_eq!(western(&scene).owner, Some(SideId(1)));
}

#[test]
fn an_outpost_is_solid() {
    let mut scene = plan().tank(0, (50, 300), EAST).tank(1, (400, 300), NORTH).start();
    scene.orders(0).ahead(200.0).fire(1.0);
    scene.run(40);
    assert!((scene.tank(0).position.x - 132.0).abs() < 0.01);
    assert_eq!(scene.tank(1).energy, 100.0);
    assert!(!scene.events(0).any(|event| matches!(event, Event::Scanned(_))));
}

/// Tanks 0 and 1 are beside the western outpost, and their teammate, tank 2, is about to be shot.
fn with_a_doomed_teammate() -> Scene {
    let team = plan().tank(0, BERTHS[0], NORTH).tank(0, BERTHS[1], NORTH);
    team.tank(0, AFIELD, NORTH).with(|tank| tank.energy = 1.0).tank(1, (500, 550), WEST).start()
}

#[test]
fn docked_tanks_bring_back_a_teammate_and_two_do_so_twice_as_fast() {
    for (builders, expected) in [(&[0][..], 100), (&[0, 1], 50)] {
        let mut scene = with_a_doomed_teammate();
        dock(&mut scene, builders);
        scene.run(50);
        assert_eq!(western(&scene).work, 0, "no work is stored up before anyone has fallen");
        scene.orders(3).fire(1.0);
        scene.run(5);
        assert!(!scene.tank(2).alive);
        scene.run(expected - 1);
        assert!(!scene.tank(2).alive);
        scene.run(1);

        let tank = scene.tank(2);
        assert_eq!((tank.alive, tank.energy, western(&scene).work), (true, 100.0, 0));
        assert!((tank.position.distance(Vec2::new(200.0, 300.0)) - 90.0).abs() < 1e-9);
        assert!(scene.observation(2).is_start());
        assert_eq!(scene.observation(0).others, 3);
    }
}

#[test]
fn work_is_lost_when_the_outpost_is_left() {
    let mut scene = with_a_doomed_teammate();
    scene.orders(3).fire(1.0);
    dock(&mut scene, &[0]);
    scene.run(60);
    scene.orders(0).undock();
    scene.run(20);
    assert_eq!(western(&scene).work, 61);
    scene.run(1);
    assert_eq!(western(&scene).work, 0);
}

#[test]
fn a_tank_whose_bot_broke_down_stays_out() {
    let mut scene = with_a_doomed_teammate();
    scene.world.retire(TankId(2));
    dock(&mut scene, &[0, 1]);
    scene.run(200);
    assert!(!scene.tank(2).alive);
}

#[test]
fn holding_every_outpost_wins_the_round() {
    let team = plan().tank(0, BERTHS[0], NORTH).tank(0, EASTERN_BERTH, NORTH);
    let mut scene = team.tank(1, AFIELD, NORTH).start();
    dock(&mut scene, &[0]);
    scene.orders(1).dock();
    scene.run(20);
    assert!(!scene.world.is_decided());
    scene.run(1);
    assert!(has_won(&scene, 0) && has_won(&scene, 1) && !has_won(&scene, 2));
    assert_eq!((scene.score(0).firsts, scene.score(0).objective), (1, 511.0));
}

#[test]
fn elimination_wins_the_round_whatever_the_points() {
    let weak = plan().tank(0, BERTHS[0], NORTH).with(|tank| tank.energy = 1.0);
    let mut scene = weak.tank(1, (400, 380), WEST).start();
    dock(&mut scene, &[0]);
    scene.orders(1).fire(1.0);
    scene.run(20);
    assert!(has_won(&scene, 1) && scene.score(0).objective > 0.0);
}

#[test]
fn at_the_tick_limit_points_decide_and_equal_points_draw() {
    let winners = |delay| {
        let mut scene = plan().tank(0, BERTHS[0], NORTH).tank(1, EASTERN_BERTH, NORTH).start();
        scene.orders(1).dock();
        scene.run(delay);
        scene.orders(0).dock();
        scene.run(1000);
        assert_eq!(scene.world.tick(), 400);
        [0, 1].map(|tank| has_won(&scene, tank))
    };
    assert_eq!(winners(1), [false, true]);
    assert_eq!(winners(0), [false, false]);
}
