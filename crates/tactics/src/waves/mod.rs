//! Waves: all the places where a bullet of unknown heading could be.

mod crossing;
mod escape;
mod situation;

pub use crossing::Crossing;
pub use situation::Situation;
use tankard_bot::prelude::*;

use crate::{Contact, Sense};

/// A range of firing angles, measured clockwise from a wave's [`direct`](Wave::direct) heading.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    /// The anticlockwise end.
    pub left: Angle,
    /// The clockwise end.
    pub right: Angle,
}

impl Span {
    /// The span between two angles in either order.
    #[inline]
    pub fn between(a: Angle, b: Angle) -> Self {
        Self { left: a.min(b), right: a.max(b) }
    }

    /// Whether `offset` is within it.
    #[inline]
    pub fn contains(self, offset: Angle) -> bool {
        self.left <= offset && offset <= self.right
    }
}

/// A circle that grows from a gun at the speed of its bullet.
///
/// Where a wave meets its target tells which angle would have hit. As a *guess factor*, that angle
/// compares across shots: 1 is as far as the target could get by driving on, 0 is where it was, and
/// −1 is as far as it could get in reverse.
///
/// ```
/// # use tankard_bot::prelude::*;
/// # use tankard_tactics::{Contact, Wave};
/// let (gun, north) = (Vec2::new(400.0, 100.0), Vec2::new(400.0, 500.0));
/// let westbound = Scan { position: north, heading: Heading::WEST, velocity: 8.0, ..Scan::default() };
/// let wave = Wave::new(gun, 10, 4.0 / 3.0, &Contact::new(&westbound, 9), Field::CLASSIC);
/// assert_eq!(wave.radius(15), 80.0); // five ticks at speed 16
/// // The tank is half as fast as the bullet, so it can get 30 degrees away.
/// assert!((wave.factor(Angle::degrees(-15.0)) - 0.5).abs() < 1e-9);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Wave {
    /// Where the gun stood.
    pub origin: Vec2,
    /// The tick in which the shot was ordered. The bullet takes its first step in the next.
    pub fired: u32,
    /// The bullet's power.
    pub power: f64,
    /// The bullet's speed.
    pub speed: f64,
    /// The heading straight at the target.
    pub direct: Heading,
    /// The way that the target was going round the gun.
    pub sense: Sense,
    /// The target, as the gun knew it when it aimed.
    pub target: Contact,
    /// The same as numbers to learn from.
    pub situation: Situation,
    /// The ground.
    pub field: Field,
    /// The unit vector along `direct`.
    axis: Vec2,
    /// The offset of guess factor 1.
    widest: Angle,
}

impl Wave {
    /// The wave of a shot at `target`, ordered in tick `fired`.
    pub fn new(origin: Vec2, fired: u32, power: f64, target: &Contact, field: Field) -> Self {
        let (speed, sight) = (bullet::speed(power), target.scan.position - origin);
        let (axis, travel) = (sight.normalize_or(Vec2::Y), target.travel());
        let sense = Sense::of(travel.perp_dot(axis));
        let flight = (sight.length() / speed).max(1.0);
        Self {
            situation: Situation::new(target, travel, axis, flight, field),
            direct: Heading::of(axis),
            widest: Angle::asin(tank::MAX_SPEED / speed) * sense.sign(),
            target: *target,
            origin,
            fired,
            power,
            speed,
            sense,
            field,
            axis,
        }
    }

    /// How far the bullet has flown by `tick`.
    #[inline]
    pub fn radius(&self, tick: u32) -> f64 {
        (f64::from(tick) - f64::from(self.fired)) * self.speed
    }

    /// The ticks from `tick` until the wave reaches `point`; negative once it is past.
    #[inline]
    pub fn ticks_to(&self, point: Vec2, tick: u32) -> f64 {
        (self.origin.distance(point) - self.radius(tick)) / self.speed
    }

    /// The angle from [`Self::direct`] to `point`.
    #[inline]
    pub fn offset_of(&self, point: Vec2) -> Angle {
        let sight = point - self.origin;
        Angle::atan2(sight.perp_dot(self.axis), sight.dot(self.axis))
    }

    /// The guess factor of an angle from [`Self::direct`].
    #[inline]
    pub fn factor(&self, offset: Angle) -> f64 {
        offset / self.widest
    }

    /// The angle from [`Self::direct`] of a guess factor.
    #[inline]
    pub fn offset(&self, factor: f64) -> Angle {
        self.widest * factor
    }

    /// The point at `offset` that is `radius` from the origin.
    pub fn point(&self, offset: Angle, radius: f64) -> Vec2 {
        self.origin + (self.direct + offset).direction() * radius
    }

    /// Draws the wave from guess factor −1 to 1, as it is in `tick`.
    pub fn draw(&self, canvas: &mut Canvas, tick: u32, colour: Colour) {
        self.draw_span(canvas, Span::between(self.widest, -self.widest), self.radius(tick), colour);
    }

    /// Draws some of its angles as an arc.
    pub fn draw_span(&self, canvas: &mut Canvas, span: Span, radius: f64, colour: Colour) {
        let (start, sweep) = (self.direct + span.left, span.right - span.left);
        canvas.arc(self.origin, radius.max(0.0), start, sweep, colour);
    }
}
