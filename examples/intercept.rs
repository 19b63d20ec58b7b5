//! Aims at a tank that curves towards a wall, with each of the four solvers.

use tankard_targeting::{
    Angle, Heading, Rect, Target, Vec2, circular, linear, stopping_at_walls, tick_by_tick,
};

fn main() {
    let field = Rect::spanning(Vec2::ZERO, Vec2::new(800.0, 600.0));
    let (shooter, bullet_speed) = (Vec2::new(100.0, 300.0), 14.0);
    let enemy = Target {
        position: Vec2::new(500.0, 400.0),
        heading: Heading::NORTH,
        speed: 8.0,
        turn_rate: Angle::degrees(1.0),
        radius: 18.0,
    };
    let bounds = field.grown(-enemy.radius);

    for (solver, aim) in [
        ("linear", linear(shooter, bullet_speed, enemy)),
        ("circular", circular(shooter, bullet_speed, enemy)),
        ("stopping at walls", stopping_at_walls(shooter, bullet_speed, enemy, bounds)),
        ("tick by tick", tick_by_tick(shooter, bullet_speed, enemy, bounds)),
    ] {
        let aim = aim.expect("the bullet is faster than the tank");
        let verdict = if aim.should_fire(aim.heading, field) { "fire" } else { "hold fire" };
        println!(
            "{solver:>17}: aim {} ± {} to hit {:.0} in {:.1} ticks: {verdict}",
            aim.heading, aim.threshold, aim.point, aim.time
        );
    }
}
