use crate::{Angle, Heading, Rect, Vec2};

/// When and where a projectile fired now meets its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intercept {
    /// Ticks from now until the impact.
    pub time: f64,
    /// Where the target's centre is then.
    pub point: Vec2,
    /// How far `point` is from the shooter.
    pub distance: f64,
    /// The way to fire; north if the distance is 0.
    pub heading: Heading,
    /// How far the gun may be off `heading` and still hit: `atan(radius / distance)`.
    pub threshold: Angle,
}

impl Intercept {
    /// Whether `gun` is within the threshold of the heading and the impact is in `field`, whose
    /// edge counts as inside.
    ///
    /// ```
    /// # use tankard_targeting::{Heading, Rect, Target, Vec2, linear};
    /// let parked = Target { position: Vec2::new(0.0, 100.0), radius: 18.0, ..Target::default() };
    /// let aim = linear(Vec2::ZERO, 20.0, parked).unwrap();
    /// let field = Rect::around(Vec2::ZERO, 400.0);
    /// assert!(aim.should_fire(Heading::degrees(350.0), field)); // atan(18 / 100) is 10.2°
    /// assert!(!aim.should_fire(Heading::degrees(349.0), field));
    /// assert!(!aim.should_fire(Heading::NORTH, field.grown(-350.0)));
    /// ```
    #[inline]
    pub fn should_fire(&self, gun: Heading, field: Rect) -> bool {
        (self.heading - gun).abs() <= self.threshold && field.contains(self.point)
    }
}
