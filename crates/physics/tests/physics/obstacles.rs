use tankard_rules::geometry::{Angle, Circle, Rect, Vec2};
use tankard_rules::{Arena, Event, Obstacle, TankState};

use crate::scene::{EAST, NORTH, Plan, Scene};

/// Both have their west side at x = 300.
const SHAPES: [Obstacle; 2] = [
    Obstacle::Circle(Circle { centre: Vec2::new(350.0, 300.0), radius: 50.0 }),
    Obstacle::Rect(Rect { min: Vec2::new(300.0, 250.0), max: Vec2::new(301.0, 350.0) }),
];

/// Tank 0 stands west of `obstacle` and faces it.
fn facing(obstacle: Obstacle, other: (i32, i32)) -> Scene {
    let arena = Arena { obstacles: vec![obstacle], ..Arena::default() };
    Plan::on(arena).tank(0, (100, 300), EAST).tank(1, other, NORTH).start()
}

#[test]
fn an_obstacle_stops_a_tank_as_a_wall_does_and_lets_it_back_away() {
    for obstacle in SHAPES {
        let mut scene = facing(obstacle, (700, 100));
        scene.orders(0).ahead(500.0);
        scene.run(60);
        let tank = scene.tank(0);
        assert!((281.99..=282.0).contains(&tank.position.x), "{}", tank.position);
        assert_eq!((tank.velocity, tank.distance_remaining, tank.energy), (0.0, 0.0, 97.0));
        assert_eq!(Vec::from_iter(scene.events(0)), [Event::HitWall { bearing: Angle::ZERO }]);

        scene.orders(0).back(50.0);
        scene.run(20);
        assert!((scene.tank(0).position.x - 232.0).abs() < 0.01);
    }
}

#[test]
fn a_bullet_ends_on_an_obstacle_however_thin() {
    for obstacle in SHAPES {
        let mut scene = facing(obstacle, (420, 300));
        scene.orders(0).fire(0.1);
        scene.run(30);
        let Some(Event::BulletMissed { bullet }) = scene.events(0).next() else {
            panic!("no miss")
        };
        assert!(bullet.position.abs_diff_eq(Vec2::new(300.0, 300.0), 1e-9));
        assert_eq!(scene.tank(1).energy, 100.0);
    }
}

#[test]
fn within_one_step_a_bullet_hits_whichever_comes_first() {
    let thin = |x| Obstacle::Rect(Rect::spanning(Vec2::new(x, 250.0), Vec2::new(x + 1.0, 350.0)));
    // The bullet steps from 287 to 304.
    let mut sheltered = facing(thin(290.0), (310, 300));
    // This one clips the corner of a tank that stands against the obstacle.
    let arena = Arena { obstacles: vec![SHAPES[1]], ..Arena::default() };
    let grazing = |tank: &mut TankState| tank.gun = EAST - Angle::degrees(45.0);
    let mut exposed =
        Plan::on(arena).tank(0, (290, 276), NORTH).with(grazing).tank(1, (282, 300), NORTH).start();
    for scene in [&mut sheltered, &mut exposed] {
        scene.orders(0).fire(1.0);
        scene.run(30);
    }
    assert_eq!((sheltered.tank(1).energy, exposed.tank(1).energy), (100.0, 96.0));
}

#[test]
fn an_obstacle_hides_what_is_behind_it() {
    for obstacle in SHAPES {
        let sees = |other| {
            let mut scene = facing(obstacle, other);
            scene.orders(0).turn_radar(Angle::FULL_TURN);
            scene.run(8);
            scene.events(0).any(|event| matches!(event, Event::Scanned(_)))
        };
        assert_eq!([(700, 300), (700, 550), (200, 300)].map(sees), [false, true, true]);
    }
}
