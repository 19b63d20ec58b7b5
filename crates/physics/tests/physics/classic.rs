//! What no recording shows: the shuffled order, NaN, and taking a tank out.

use tankard_physics::{DroppedOrder, Game, TurnOrder};
use tankard_rules::geometry::Angle;
use tankard_rules::{Arena, Event, TankId};

use crate::scene::{EAST, NORTH, Plan, Scene, WEST};

fn duel() -> Scene {
    Plan::on(Arena::default()).tank(0, (100, 300), EAST).tank(1, (400, 300), NORTH).start()
}

#[test]
fn a_full_power_hit_costs_sixteen_energy() {
    let mut scene = duel();
    scene.orders(0).fire(3.0);
    scene.run(40);
    assert_eq!((scene.tank(0).energy, scene.tank(1).energy), (106.0, 84.0));
    assert_eq!((scene.score(0).shots, scene.score(0).hits), (1, 1));
}

#[test]
fn a_nan_order_is_dropped_and_the_earlier_one_goes_on() {
    let mut scene = duel();
    scene.orders(0).ahead(100.0);
    scene.run(1);
    scene.orders(0).ahead(f64::NAN).turn_gun(Angle::degrees(10.0));
    scene.run(1);
    assert_eq!(scene.world.dropped_orders(), [DroppedOrder { tank: TankId(0), order: "ahead" }]);
    assert_eq!(scene.tank(0).distance_remaining, 97.0);
    assert_eq!(scene.tank(0).gun, EAST + Angle::degrees(10.0));
}

#[test]
fn a_retired_tank_dies_before_its_orders_are_read() {
    let mut scene = duel();
    scene.orders(0).fire(3.0);
    scene.world.retire(TankId(0));
    scene.run(1);
    assert_eq!(scene.score(0).shots, 0);
    let heard: Vec<_> = scene.events(1).collect();
    assert_eq!(heard, [Event::RoundEnded, Event::Win, Event::TankDied { tank: TankId(0) }]);
}

/// Plays a scene in many orders, and checks that `first_seat_won` about half of the time.
fn assert_fair(first_seat_won: impl Fn(TurnOrder) -> bool) {
    let wins = (0..2000).filter(|&seed| first_seat_won(TurnOrder::Shuffled(seed))).count();
    assert!((920..=1080).contains(&wins), "the first seat won {wins} of 2000");
    assert!(first_seat_won(TurnOrder::ById), "the scene should hang on the order");
}

#[test]
fn no_seat_is_favoured_when_two_tanks_ram() {
    assert_fair(|order| {
        let plan =
            Plan::on(Arena::default()).tank(0, (100, 300), EAST).with(|tank| tank.energy = 0.5);
        let mut scene = plan.tank(1, (136, 300), WEST).with(|tank| tank.energy = 0.5).start();
        scene.order = order;
        scene.orders(0).ahead(10.0);
        scene.orders(1).ahead(10.0);
        scene.run(1);
        scene.tank(0).alive
    });
}

#[test]
fn no_seat_is_favoured_when_two_bullets_race_for_a_kill() {
    assert_fair(|order| {
        let plan = Plan::on(Arena::default()).tank(0, (300, 300), EAST).tank(1, (500, 300), WEST);
        let mut scene = plan.tank(2, (400, 300), NORTH).with(|tank| tank.energy = 1.0).start();
        scene.order = order;
        scene.orders(0).fire(1.0);
        scene.orders(1).fire(1.0);
        scene.run(5);
        scene.score(0).hits == 1
    });
}
