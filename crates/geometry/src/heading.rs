use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::angle::within_one_turn;
use crate::{Angle, Vec2, math};

/// A compass direction. 0 is north and the numbers grow clockwise; x grows east and y north.
///
/// Adding an [`Angle`] wraps, and subtracting two headings gives the short way round.
///
/// ```
/// # use tankard_geometry::{Angle, Heading};
/// assert_eq!(Heading::WEST + Angle::HALF_TURN, Heading::EAST);
/// assert_eq!(Heading::WEST - Heading::NORTH, Angle::degrees(-90.0));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Heading(f64);

impl Heading {
    /// Along the y axis.
    pub const NORTH: Self = Self(0.0);
    /// Along the x axis.
    pub const EAST: Self = Self(FRAC_PI_2);
    /// Against the y axis.
    pub const SOUTH: Self = Self(PI);
    /// Against the x axis.
    pub const WEST: Self = Self(3.0 * FRAC_PI_2);

    /// The heading this many radians clockwise from north.
    #[inline]
    pub fn radians(radians: f64) -> Self {
        if (0.0..TAU).contains(&radians) {
            return Self(radians);
        }
        let turn = within_one_turn(radians);
        Self(if turn < 0.0 { turn + TAU } else { turn })
    }

    /// The heading this many degrees clockwise from north.
    #[inline]
    pub fn degrees(degrees: f64) -> Self {
        Self::radians(degrees.to_radians())
    }

    /// The heading whose [radians](Self::to_radians) have exactly these bits. Unlike
    /// [`Self::radians`], this keeps a full turn as it is.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(f64::from_bits(bits))
    }

    /// The way that `vector` points; north for the zero vector.
    #[inline]
    pub fn of(vector: Vec2) -> Self {
        Self::radians(math::atan2(vector.x, vector.y))
    }

    /// The way to look from `from` to see `to`.
    #[inline]
    pub fn between(from: Vec2, to: Vec2) -> Self {
        Self::of(to - from)
    }

    /// Radians from north, from 0 to 2π. Rounding can give exactly 2π for a hair west of north.
    #[inline]
    pub const fn to_radians(self) -> f64 {
        self.0
    }

    /// Degrees from north, from 0 to 360.
    #[inline]
    pub const fn to_degrees(self) -> f64 {
        self.0.to_degrees()
    }

    /// The vector of length 1 that points this way.
    #[inline]
    pub fn direction(self) -> Vec2 {
        math::sin_cos(self.0).into()
    }

    /// The heading that points the other way.
    #[inline]
    pub fn opposite(self) -> Self {
        self + Angle::HALF_TURN
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Angle::radians(self.0), f)
    }
}

impl fmt::Debug for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&Angle::radians(self.0), f)
    }
}

impl Add<Angle> for Heading {
    type Output = Self;
    #[inline]
    fn add(self, turn: Angle) -> Self {
        Self::radians(self.0 + turn.to_radians())
    }
}

impl Sub<Angle> for Heading {
    type Output = Self;
    #[inline]
    fn sub(self, turn: Angle) -> Self {
        self + -turn
    }
}

impl AddAssign<Angle> for Heading {
    #[inline]
    fn add_assign(&mut self, turn: Angle) {
        *self = *self + turn;
    }
}

impl SubAssign<Angle> for Heading {
    #[inline]
    fn sub_assign(&mut self, turn: Angle) {
        *self = *self - turn;
    }
}

impl Sub for Heading {
    type Output = Angle;
    #[inline]
    fn sub(self, from: Self) -> Angle {
        Angle::radians(self.0 - from.0).shortest()
    }
}
