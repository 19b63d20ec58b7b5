//! Seeded shots, checked against formulas, scans and simulations.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tankard_targeting::*;

const FIELD: Rect = Rect { min: Vec2::ZERO, max: Vec2::new(800.0, 600.0) };

/// Shooters, projectile speeds, and targets both slower and faster than the projectile.
fn shots() -> impl Iterator<Item = (Vec2, f64, Target)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..3000).map(move |case| {
        let mut within = |low: f64, high: f64| rng.random_range(low..high);
        let target = Target {
            position: FIELD.max * Vec2::new(within(0.0, 1.0), within(0.0, 1.0)),
            heading: Heading::degrees(within(0.0, 360.0)),
            speed: within(-40.0, 40.0),
            turn_rate: Angle::degrees(within(-1.0, 1.0) * [0.0, 1e-12, 1.0, 10.0, 200.0][case % 5]),
            radius: 18.0,
        };
        (FIELD.max * Vec2::new(within(0.0, 1.0), within(0.0, 1.0)), within(5.0, 20.0), target)
    })
}

#[test]
fn linear_agrees_with_the_quadratic_formula() {
    for (shooter, speed, target) in shots() {
        let (offset, velocity) =
            (target.position - shooter, target.heading.direction() * target.speed);
        let (a, b) = (target.speed * target.speed - speed * speed, offset.dot(velocity));
        let root = (-b - (b * b - a * offset.length_squared()).sqrt()) / a;
        match linear(shooter, speed, target) {
            Some(hit) => assert!((hit.time / root - 1.0).abs() < 1e-9, "{target:?}"),
            None => assert!(root.is_nan() || root < 0.0, "{target:?}"),
        }
    }
}

#[test]
fn a_dense_scan_finds_no_root_before_the_circular_one() {
    for (shooter, speed, target) in shots().filter(|shot| shot.2.turn_rate != Angle::ZERO) {
        let hit = circular(shooter, speed, target).unwrap();
        let gap = |time| target.position_at(time).distance(shooter) - speed * time;
        assert!(gap(hit.time).abs() < 1e-9 * hit.distance, "{target:?}");
        let scanned = hit.time.min(1000.0);
        assert!((0..1000).all(|i| gap(scanned * f64::from(i) / 1000.0) > 0.0), "{target:?}");
    }
}

#[test]
fn stopping_at_walls_agrees_with_a_simulation_in_small_steps() {
    for (shooter, speed, target) in shots().take(600) {
        let hit = stopping_at_walls(shooter, speed, target, FIELD).unwrap();
        let end = (0..)
            .map(|step| f64::from(step) * 0.005)
            .map(|time| (time, target.position_at(time)))
            .find(|&(time, at)| !FIELD.contains(at) || at.distance(shooter) <= speed * time);
        assert!(end.unwrap().1.distance(hit.point) < 0.21, "{target:?}");
        assert!((hit.time * speed - hit.distance).abs() < 1e-6, "{target:?}");
    }
}

#[test]
fn tick_by_tick_agrees_with_a_simulated_shot() {
    for (shooter, speed, mut target) in shots() {
        let hit = tick_by_tick(shooter, speed, target, FIELD).unwrap();
        let mut tick = 1.0;
        while target.position.distance(shooter) > speed * tick {
            target.heading += target.turn_rate;
            let crawl = target.heading.direction() * target.speed / 100.0;
            for _ in 0..100 {
                if !FIELD.contains(target.position + crawl) {
                    target.speed = 0.0;
                    break;
                }
                target.position += crawl;
            }
            tick += 1.0;
        }
        assert!(target.position.distance(hit.point) < 0.41, "{target:?}");
        assert!((hit.time - tick).abs() <= if target.speed == 0.0 { 1.0 } else { 0.0 });
    }
}

#[test]
fn a_target_that_runs_along_an_edge_keeps_running() {
    let headings = [Heading::NORTH, Heading::EAST, Heading::SOUTH, Heading::WEST];
    for (position, heading) in FIELD.corners().into_iter().zip(headings) {
        let target = Target { position, heading, speed: 8.0, ..Target::default() };
        for solve in [stopping_at_walls, tick_by_tick] {
            let hit = solve(FIELD.centre(), 14.0, target, FIELD).unwrap();
            assert!(hit.point.distance(position) > 150.0 && hit.should_fire(hit.heading, FIELD));
        }
    }
}

#[test]
fn unusable_numbers_give_nothing_and_extreme_ones_nothing_infinite() {
    let values = [f64::NAN, f64::INFINITY, -1.0, 0.0, 5e-324, 1e-90, 8.0, 1e18, 1e300];
    for case in 0..9 * 9 * 9 * 9 {
        let [x, speed, target_speed, turn] = [1, 9, 81, 729].map(|place| values[case / place % 9]);
        let (shooter, turn_rate) = (Vec2::new(x, 0.0), Angle::radians(turn));
        let target = Target { speed: target_speed, turn_rate, ..Target::default() };
        let usable = speed > 0.0 && (x + speed + target_speed + turn).is_finite();
        let hits =
            [circular(shooter, speed, target), stopping_at_walls(shooter, speed, target, FIELD)];
        for hit in hits.into_iter().flatten() {
            assert!(usable && hit.time >= 0.0 && hit.point.is_finite(), "{x} {speed} {target:?}");
        }
    }
}
