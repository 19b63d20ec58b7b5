use tankard_bot::prelude::*;

/// A way round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sense {
    /// The way that headings grow.
    #[default]
    Clockwise,
    /// The other way.
    Anticlockwise,
}

impl Sense {
    /// Anticlockwise for a negative number, and otherwise clockwise.
    #[inline]
    pub fn of(number: f64) -> Self {
        if number < 0.0 { Self::Anticlockwise } else { Self::Clockwise }
    }

    /// 1 for clockwise, −1 for anticlockwise.
    #[inline]
    pub fn sign(self) -> f64 {
        if self == Self::Clockwise { 1.0 } else { -1.0 }
    }

    /// The other way round.
    #[inline]
    pub fn reversed(self) -> Self {
        Self::of(-self.sign())
    }
}

/// A circle to drive on. Moving square to an enemy is what makes a tank hardest to hit.
///
/// ```
/// # use tankard_bot::prelude::*;
/// # use tankard_tactics::{Orbit, Sense};
/// let orbit = Orbit { centre: Vec2::ZERO, range: 200.0, sense: Sense::Clockwise };
/// assert_eq!(orbit.way(Vec2::new(0.0, 200.0)), Vec2::X); // due north of the centre: go east
/// assert!(orbit.way(Vec2::new(0.0, 150.0)).y > 0.0); // too near: edge away as well
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// What it goes round.
    pub centre: Vec2,
    /// The distance to keep.
    pub range: f64,
    /// The way round.
    pub sense: Sense,
}

impl Orbit {
    /// This far off the circle, a tank heads back to it at the steepest angle, 45 degrees.
    const STEEPEST_AT: f64 = 120.0;

    /// The unit vector that leads from `position` onto the circle and along it.
    #[inline]
    pub fn way(&self, position: Vec2) -> Vec2 {
        let (outward, distance) = (position - self.centre).normalize_and_length();
        let retreat = ((self.range - distance) / Self::STEEPEST_AT).clamp(-1.0, 1.0);
        (outward * retreat - outward.perp() * self.sense.sign()).normalize()
    }

    /// Draws the circle.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.circle(self.centre, self.range, Colour::GREEN.faded(0.3));
    }
}
