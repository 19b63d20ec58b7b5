//! For how many ticks a bullet surely meets no wall, solid or other bullet.
//!
//! Bullets fly straight, so most of a flight needs none of those tests. Each count starts with the
//! current tick, and may be too low but never too high.

use tankard_geometry::{Circle, Rect, Segment, Vec2};
use tankard_rules::bullet::{self, MIN_POWER, WALL_MARGIN};
use tankard_rules::{Bullet, Field, Solids};

/// More than rounding adds to a step.
const SLACK: f64 = 0.1;
const LONGEST_REACH: f64 = bullet::speed(MIN_POWER) + SLACK;

/// What stays the same all through a bullet's flight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub(crate) step: Vec2,
    /// Its last track and its next are both this near it.
    reach: f64,
    /// The first tick in which it might reach a wall.
    pub(crate) wall_tick: u32,
}

impl Course {
    /// For a bullet that takes its first step in `tick`.
    pub(crate) fn new(bullet: &Bullet, field: Field, tick: u32) -> Self {
        let speed = bullet::speed(bullet.power);
        let step = bullet.heading.direction() * speed;
        let open = field.bounds().grown(-WALL_MARGIN - SLACK);
        let walls = Vec2::new(
            if step.x < 0.0 { open.min.x } else { open.max.x },
            if step.y < 0.0 { open.min.y } else { open.max.y },
        );
        let to_wall = ((walls - bullet.position) / step).abs().min_element();
        let wall_tick = tick + if open.contains(bullet.position) { to_wall as u32 } else { 0 };
        Self { step, reach: speed + SLACK, wall_tick }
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
    /// Looks at the solids, at most `horizon` ticks ahead.
    #[inline]
    pub(crate) fn new(position: Vec2, course: &'a Course, horizon: u32, solids: &Solids) -> Self {
        let clear = horizon.into();
        let mut forecast = Self { position, course, clear };
        if !solids.is_empty()
            && let Some(entry) = solids.entry(forecast.path())
        {
            forecast.shorten_to(entry * forecast.clear - 0.01);
        }
        forecast
    }

    /// Holds every bullet that could get in the way.
    pub(crate) fn bullet_area(&self) -> Rect {
        self.path().bounds().grown(LONGEST_REACH * (2.0 + self.clear))
    }

    /// Whether the two ever come within reach. Few do, so this is all one test.
    #[inline]
    pub(crate) fn nears(&self, position: Vec2, course: &Course) -> bool {
        let (offset, closing) = (position - self.position, self.course.step - course.step);
        let reach = self.course.reach + course.reach;
        let (approach, outside) = (offset.dot(closing), offset.length_squared() - reach * reach);
        (approach * approach.abs() >= closing.length_squared() * outside) | (outside <= 0.0)
    }

    /// Returns whether the two could meet in this very tick.
    #[inline]
    pub(crate) fn mind_bullet(&mut self, position: Vec2, course: &Course) -> bool {
        let offset = position - self.position;
        let relative = Segment::new(offset, offset + (course.step - self.course.step) * self.clear);
        let radius = self.course.reach + course.reach;
        let Some(entry) = relative.enters_circle(Circle { centre: Vec2::ZERO, radius }) else {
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
