use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::math;

/// A signed turn: positive is clockwise. Unlike a [`Heading`](crate::Heading) it does not wrap, so
/// it can be two full turns, or infinite.
///
/// ```
/// # use tankard_geometry::Angle;
/// let wanted = Angle::degrees(-50.0);
/// assert_eq!(wanted.limit(Angle::degrees(20.0)), Angle::degrees(-20.0));
/// ```
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Angle(f64);

impl Angle {
    /// No turn.
    pub const ZERO: Self = Self(0.0);
    /// 90 degrees clockwise.
    pub const QUARTER_TURN: Self = Self(FRAC_PI_2);
    /// 180 degrees clockwise.
    pub const HALF_TURN: Self = Self(PI);
    /// 360 degrees clockwise.
    pub const FULL_TURN: Self = Self(TAU);
    /// A clockwise turn that never ends.
    pub const INFINITY: Self = Self(f64::INFINITY);

    /// An angle given in radians.
    #[inline]
    pub const fn radians(radians: f64) -> Self {
        Self(radians)
    }

    /// An angle given in degrees.
    #[inline]
    pub const fn degrees(degrees: f64) -> Self {
        Self(degrees.to_radians())
    }

    /// The angle of a slope that rises by `opposite` over `adjacent`.
    #[inline]
    pub fn atan2(opposite: f64, adjacent: f64) -> Self {
        Self(math::atan2(opposite, adjacent))
    }

    /// The angle with this sine. Values beyond ±1 give a quarter turn.
    #[inline]
    pub fn asin(sine: f64) -> Self {
        Self(math::asin(sine.clamp(-1.0, 1.0)))
    }

    /// The size in radians.
    #[inline]
    pub const fn to_radians(self) -> f64 {
        self.0
    }

    /// The size in degrees.
    #[inline]
    pub const fn to_degrees(self) -> f64 {
        self.0.to_degrees()
    }

    /// The shortest turn that ends in the same direction: from −180 degrees up to, but not
    /// including, 180.
    #[inline]
    pub fn shortest(self) -> Self {
        // The usual sizes take no branch that depends on which way is shorter.
        let size = self.0.abs();
        if size < 2.99 * PI && size != PI {
            let excess = if size > PI { TAU } else { 0.0 };
            return Self((size - excess) * 1_f64.copysign(self.0));
        }
        let turn = within_one_turn(self.0);
        Self(if turn >= PI {
            turn - TAU
        } else if turn < -PI {
            turn + TAU
        } else {
            turn
        })
    }

    /// This turn, cut down to at most `most` in either direction.
    #[inline]
    pub fn limit(self, most: Self) -> Self {
        let capped = if self > most { most } else { self };
        if capped < -most { -most } else { capped }
    }

    /// Whether it is no turn at all.
    #[inline]
    pub const fn is_zero(self) -> bool {
        // Cheaper than a comparison, which must allow for NaN.
        self.0.to_bits() << 1 == 0
    }

    /// The size without the direction.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// 1 for a clockwise turn, −1 for an anticlockwise one, as [`f64::signum`].
    #[inline]
    pub const fn signum(self) -> f64 {
        self.0.signum()
    }

    /// The lesser of two angles.
    #[inline]
    pub const fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// The greater of two angles.
    #[inline]
    pub const fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// The sine.
    #[inline]
    pub fn sin(self) -> f64 {
        math::sin(self.0)
    }

    /// The cosine.
    #[inline]
    pub fn cos(self) -> f64 {
        math::cos(self.0)
    }

    /// The tangent.
    #[inline]
    pub fn tan(self) -> f64 {
        math::tan(self.0)
    }

    /// The sine and the cosine, for less than the price of both.
    #[inline]
    pub fn sin_cos(self) -> (f64, f64) {
        math::sin_cos(self.0)
    }
}

/// `radians % TAU` to the last bit, without the slow division for the usual sizes.
#[inline]
pub(crate) fn within_one_turn(radians: f64) -> f64 {
    let size = radians.abs();
    if size < TAU {
        radians
    } else if size < 2.0 * TAU {
        (size - TAU).copysign(radians)
    } else {
        remainder_of_many_turns(radians)
    }
}

#[cold]
#[inline(never)]
fn remainder_of_many_turns(radians: f64) -> f64 {
    radians % TAU
}

impl fmt::Display for Angle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}°", f.precision().unwrap_or(1), self.to_degrees())
    }
}

impl fmt::Debug for Angle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}°", self.to_degrees())
    }
}

impl Add for Angle {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Angle {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Angle {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Angle {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Neg for Angle {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f64> for Angle {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<f64> for Angle {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f64) -> Self {
        Self(self.0 / divisor)
    }
}

impl Div for Angle {
    type Output = f64;
    #[inline]
    fn div(self, other: Self) -> f64 {
        self.0 / other.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_remainder_has_the_bits_of_the_division() {
        let edges = [TAU, 2.0 * TAU].into_iter().flat_map(|a| [a.next_down(), a, a.next_up()]);
        let spread = (0..4000).map(|step| f64::from(step) * 0.00731);
        for radians in edges.chain(spread).flat_map(|a| [a, -a]) {
            assert_eq!(within_one_turn(radians).to_bits(), (radians % TAU).to_bits(), "{radians}");
        }
    }

    #[test]
    fn the_shortest_turn_has_the_bits_of_the_rule() {
        let edges = (0..6).map(|halves| f64::from(halves) * PI);
        let edges = edges.flat_map(|a| [a.next_down(), a, a.next_up()]);
        let spread = (0..4000).map(|step| f64::from(step) * 0.00731);
        for radians in edges.chain(spread).flat_map(|a| [a, -a]) {
            let expected = match radians % TAU {
                turn if turn >= PI => turn - TAU,
                turn if turn < -PI => turn + TAU,
                turn => turn,
            };
            assert_eq!(Angle(radians).shortest().0.to_bits(), expected.to_bits(), "{radians}");
        }
    }

    #[test]
    fn a_half_turn_is_shortest_to_the_left() {
        assert_eq!(Angle::HALF_TURN.shortest(), -Angle::HALF_TURN);
        assert_eq!((-Angle::HALF_TURN).shortest(), -Angle::HALF_TURN);
        assert_eq!(Angle::degrees(270.0).shortest(), -Angle::QUARTER_TURN);
    }
}
