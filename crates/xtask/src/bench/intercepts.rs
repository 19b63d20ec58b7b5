//! The intercept solvers, on random shots within the game's ranges.

use std::hint::black_box;

use anyhow::Result;
use tankard_rules::{Field, Random, bullet, tank};
use tankard_targeting::{
    Intercept, Target, Vec2, circular, linear, stopping_at_walls, tick_by_tick,
};

use super::stopwatch::time;

const SHOTS: usize = 200_000;

type Solver<'a> = &'a dyn Fn(Vec2, f64, Target) -> Option<Intercept>;

pub(super) fn run() -> Result<()> {
    println!("{:<34}{:>14}{:>18}", "Intercept, ns", "800 x 600", "5000 x 5000");
    let fields = [Field::CLASSIC, Field { width: 5000.0, height: 5000.0 }];
    let mut rows = [
        ("linear", Vec::new()),
        ("circular", Vec::new()),
        ("stopping_at_walls", Vec::new()),
        ("tick_by_tick", Vec::new()),
    ];
    for field in fields {
        let (shots, room) = (shots(field), field.room());
        let solvers: [Solver; 4] = [
            &linear,
            &circular,
            &|shooter, speed, target| stopping_at_walls(shooter, speed, target, room),
            &|shooter, speed, target| tick_by_tick(shooter, speed, target, room),
        ];
        for (solve, (_, costs)) in solvers.into_iter().zip(&mut rows) {
            let (seconds, ()) = time(|| {
                for &(shooter, speed, target) in &shots {
                    black_box(solve(shooter, speed, target));
                }
                Ok(())
            })?;
            costs.push(1e9 * seconds / SHOTS as f64);
        }
    }
    for (name, costs) in rows {
        println!("{name:<34}{:>14.0}{:>18.0}", costs[0], costs[1]);
    }
    Ok(())
}

fn shots(field: Field) -> Vec<(Vec2, f64, Target)> {
    let mut random = Random::new(1);
    let shot = |_| {
        let speed = random.range(-tank::MAX_SPEED..tank::MAX_SPEED);
        let target = Target {
            position: random.point(field.room()),
            heading: random.heading(),
            speed,
            turn_rate: tank::turn_rate(speed) * random.range(-1.0..1.0),
            radius: tank::HALF_SIZE,
        };
        let power = random.range(bullet::MIN_POWER..bullet::MAX_POWER);
        (random.point(field.room()), bullet::speed(power), target)
    };
    (0..SHOTS).map(shot).collect()
}
