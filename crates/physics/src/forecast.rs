//! For how many ticks a bullet surely meets nothing, whatever the tanks do.
//!
//! A bullet flies straight and outruns every tank, so most of its flight needs no tests at all.
//! Each count starts with the current tick, and may be too low but never too high.

use std::f64::consts::SQRT_2;

use tankard_geometry::glam::Vec4;
use tankard_geometry::{Circle, Rect, Segment, Vec2};
use tankard_rules::bullet::{self, MIN_POWER, WALL_MARGIN};
use tankard_rules::tank::{HALF_SIZE, MAX_SPEED};
use tankard_rules::{Bullet, Field, Solids, TankId};

use crate::grid::{Quad, Ray};

/// The longest step, with room for rounding.
const STEP: f64 = bullet::speed(MIN_POWER) + 0.1;
/// Two bullets can meet only if they start the tick this near each other.
const BULLET_REACH: f64 = 2.0 * STEP;
/// A track can touch a tank only this near its centre. The extra move covers a tank that a wall
/// sets back.
const TANK_REACH: f64 = HALF_SIZE * SQRT_2 + MAX_SPEED;

/// What stays the same all through a bullet's flight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub(crate) step: Vec2,
    direction: Vec2,
    /// One over the speed at which it closes on a tank that drives at it.
    closing_pace: f32,
    /// The first tick in which it might reach a wall.
    wall_tick: u32,
}

impl Course {
    /// For a bullet that takes its first step in `tick`.
    pub(crate) fn new(bullet: &Bullet, field: Field, tick: u32) -> Self {
        let (direction, speed) = (bullet.heading.direction(), bullet::speed(bullet.power));
        let step = direction * speed;
        let open = field.bounds().grown(-WALL_MARGIN - 0.1);
        let walls = Vec2::new(
            if step.x < 0.0 { open.min.x } else { open.max.x },
            if step.y < 0.0 { open.min.y } else { open.max.y },
        );
        let to_wall = ((walls - bullet.position) / step).abs().min_element();
        let wall_tick = tick + if open.contains(bullet.position) { to_wall as u32 } else { 0 };
        Self { step, direction, closing_pace: (speed + MAX_SPEED).recip() as f32, wall_tick }
    }
}

/// A bullet's way over the next few ticks.
pub(crate) struct Forecast<'a> {
    position: Vec2,
    course: &'a Course,
    /// The ticks that are clear of all that has been looked at so far.
    clear: f64,
}

impl<'a> Forecast<'a> {
    /// Looks at the walls and solids, from `tick` to at most `horizon` ticks on.
    #[inline]
    pub(crate) fn new(
        position: Vec2,
        course: &'a Course,
        tick: u32,
        horizon: u32,
        solids: &Solids,
    ) -> Self {
        let clear = course.wall_tick.saturating_sub(tick).min(horizon).into();
        let mut forecast = Self { position, course, clear };
        if !solids.is_empty()
            && let Some(entry) = solids.entry(forecast.path())
        {
            forecast.shorten_to(entry * forecast.clear - 0.01);
        }
        forecast
    }

    /// Holds every tank that could get in the way.
    pub(crate) fn tank_area(&self) -> Rect {
        self.path().bounds().grown(TANK_REACH + MAX_SPEED * self.clear)
    }

    /// Holds every bullet that could.
    pub(crate) fn bullet_area(&self) -> Rect {
        self.path().bounds().grown(BULLET_REACH + STEP * self.clear)
    }

    /// A tank has to reach both the bullet's line and the bullet, before the bullet has passed it.
    #[inline]
    pub(crate) fn mind_tanks(&mut self, quads: &[Quad], owner: TankId) {
        const REACH: f32 = TANK_REACH as f32;
        const SPEED: f32 = MAX_SPEED as f32;
        let ray = Ray::new(self.position, self.course.direction);
        let mut soonest = Vec4::INFINITY;
        for quad in quads {
            let (ahead, aside) = quad.seen_from(&ray);
            let to_close_in = (ahead - (REACH - SPEED)) * self.course.closing_pace;
            let to_cross_over = (aside.abs() - (REACH - SPEED)) / SPEED;
            let threats = ahead.cmpgt(Vec4::splat(-REACH)) & quad.except(owner.index());
            soonest = Vec4::select(threats, soonest.min(to_close_in.max(to_cross_over)), soonest);
        }
        self.shorten_to(f64::from(soonest.min_element()) - 0.01);
    }

    /// Returns whether the two could meet in this very tick.
    #[inline]
    pub(crate) fn mind_bullet(&mut self, position: Vec2, step: Vec2) -> bool {
        let offset = position - self.position;
        let relative = Segment::new(offset, offset + (step - self.course.step) * self.clear);
        let Some(entry) =
            relative.enters_circle(Circle { centre: Vec2::ZERO, radius: BULLET_REACH })
        else {
            return false;
        };
        // A tick that begins out of reach is clear to its end.
        self.shorten_to(if entry == 0.0 { 0.0 } else { entry * self.clear + 1.0 });
        entry == 0.0
    }

    #[inline]
    pub(crate) fn clear_ticks(&self) -> u32 {
        self.clear as u32
    }

    #[inline]
    fn path(&self) -> Segment {
        Segment::new(self.position, self.position + self.course.step * self.clear)
    }

    #[inline]
    fn shorten_to(&mut self, ticks: f64) {
        if ticks < self.clear {
            self.clear = ticks.max(0.0);
        }
    }
}
