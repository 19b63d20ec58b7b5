use crate::shot::Shot;
use crate::walls::Walls;
use crate::{Intercept, Rect, Target, Vec2};

/// How far ahead [`tick_by_tick`] follows a moving target.
const MOST_TICKS: u32 = 100_000;

/// As [`stopping_at_walls`](crate::stopping_at_walls), for a game that moves in whole ticks.
///
/// In each tick the projectile moves and is tested for a hit; then the target turns, and then it
/// steps. So the projectile's n-th step meets a target that has made n − 1. The time is the number
/// of the first step that reaches as far as the target's centre, and is 1 or more. A target that is
/// still moving and out of reach after 100,000 ticks gives `None`.
///
/// ```
/// # use tankard_targeting::{Rect, Target, Vec2, tick_by_tick};
/// let fleeing = Target { position: Vec2::new(0.0, 100.0), speed: 8.0, ..Target::default() };
/// let hit = tick_by_tick(Vec2::ZERO, 20.0, fleeing, Rect::around(Vec2::ZERO, 400.0)).unwrap();
/// // Eight steps of 20 pass a target that has made seven steps of 8.
/// assert_eq!((hit.time, hit.point), (8.0, Vec2::new(0.0, 156.0)));
/// ```
pub fn tick_by_tick(
    shooter: Vec2,
    projectile_speed: f64,
    target: Target,
    bounds: Rect,
) -> Option<Intercept> {
    let shot = Shot::new(shooter, projectile_speed, &target)?;
    let walls = Walls::new(bounds, target.position, &shot)?;
    let impact = |time, point| Some(Intercept { point, ..shot.impact(time, point - shooter)? });
    let (sin, cos) = target.turn_rate.sin_cos();
    let turn = Vec2::new(cos, -sin);

    let mut position = target.position;
    let mut step = shot.course.to_world(Vec2::new(0.0, shot.course.speed));
    for tick in (1..=MOST_TICKS).map(f64::from) {
        let reach = shot.speed * tick;
        if position.distance_squared(shooter) <= reach * reach {
            return impact(tick, walls.hold(position));
        }
        step = turn.rotate(step);
        if !walls.tolerated.contains(position + step) || step == Vec2::ZERO {
            let rest = walls.hold(position + step * share_inside(walls.tolerated, position, step));
            return impact((rest.distance(shooter) / shot.speed).ceil().max(tick + 1.0), rest);
        }
        position += step;
    }
    None
}

/// How much of `step` from `position` stays in `bounds`, from 0 to 1.
fn share_inside(bounds: Rect, position: Vec2, step: Vec2) -> f64 {
    let allowed = bounds.nearest_to(position + step);
    let blocked = allowed.cmpne(position + step);
    Vec2::select(blocked, (allowed - position) / step, Vec2::ONE).min_element()
}
