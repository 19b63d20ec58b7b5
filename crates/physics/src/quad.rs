//! Points held four at a time in `f32`, for one test to cover all four.
//!
//! Such a test has a margin, and whatever falls within it is decided by the exact numbers.

use std::num::NonZero;

use tankard_geometry::glam::{BVec4A, Vec4};
use tankard_geometry::{Vec2, glam};

/// More than a coordinate loses by becoming an `f32`.
pub(crate) const ROUNDING: f64 = 0.01;

/// Four numbered points. An unused place has index 0, and NaN for `x`, which passes no test.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Quad {
    x: Vec4,
    y: Vec4,
    index: [u32; 4],
    /// The indices again, in the form that compares four at a time.
    label: Vec4,
}

impl Quad {
    pub(crate) const EMPTY: Self =
        Self { x: Vec4::NAN, y: Vec4::NAN, index: [0; 4], label: Vec4::NAN };

    #[inline]
    pub(crate) fn put(&mut self, place: usize, index: usize, position: Vec2) {
        (self.x.as_mut()[place], self.y.as_mut()[place]) = position.as_vec2().into();
        self.index[place] = index as u32;
        self.label.as_mut()[place] = label(index);
    }

    /// Moves every point to where `position` says that it is now.
    #[inline(always)]
    pub(crate) fn follow(&mut self, position: impl Fn(usize) -> Vec2) {
        // All four are written at once, since what is written in parts is slow to read back soon.
        let at = |place: usize| position(self.index(place)).as_vec2();
        let [a, b, c, d] = [at(0), at(1), at(2), at(3)];
        let nan_if_unused = self.label * 0.0;
        self.x = Vec4::new(a.x, b.x, c.x, d.x) + nan_if_unused;
        self.y = Vec4::new(a.y, b.y, c.y, d.y);
    }

    /// The number of the point in this place.
    #[inline(always)]
    pub(crate) fn index(&self, place: usize) -> usize {
        self.index[place % 4] as usize
    }

    /// The point in this place.
    #[inline(always)]
    pub(crate) fn spot(&self, place: usize) -> Spot {
        Spot::at(glam::Vec2::new(self.x.as_ref()[place], self.y.as_ref()[place]))
    }

    /// Which places do not hold point number `index`.
    #[inline(always)]
    pub(crate) fn except(&self, index: usize) -> BVec4A {
        self.label.cmpne(Vec4::splat(label(index)))
    }

    /// How far east and north of `spot` each point lies.
    #[inline(always)]
    pub(crate) fn offsets_from(&self, spot: Spot) -> [Vec4; 2] {
        [self.x - spot.x, self.y - spot.y]
    }

    /// How far east and north of each point `spot` lies.
    #[inline(always)]
    pub(crate) fn offsets_to(&self, spot: Spot) -> [Vec4; 2] {
        [spot.x - self.x, spot.y - self.y]
    }

    /// Which points `probe` finds when it is at `centre`.
    #[inline(always)]
    pub(crate) fn found_by(&self, probe: &Probe, centre: Spot) -> BVec4A {
        let [x, y] = self.offsets_from(centre);
        x.abs().cmple(probe.half_width)
            & y.abs().cmple(probe.half_height)
            & self.label.cmpne(probe.own)
    }
}

/// One point, in the form that a [`Quad`] is tested against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    x: Vec4,
    y: Vec4,
}

impl Spot {
    #[inline(always)]
    pub(crate) fn at(point: glam::Vec2) -> Self {
        Self { x: Vec4::splat(point.x), y: Vec4::splat(point.y) }
    }
}

/// A rectangle that leaves out one point, in the form that a [`Quad`] is tested against.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe {
    half_width: Vec4,
    half_height: Vec4,
    own: Vec4,
}

impl Probe {
    /// It reaches this far from its centre on each axis, and never finds point number `own`.
    #[inline(always)]
    pub(crate) fn new(reach: Vec2, own: usize) -> Self {
        let reach = reach + ROUNDING;
        Self {
            half_width: splat(reach.x),
            half_height: splat(reach.y),
            own: Vec4::splat(label(own)),
        }
    }
}

#[inline(always)]
fn label(index: usize) -> f32 {
    index as i32 as f32
}

#[inline(always)]
fn splat(value: f64) -> Vec4 {
    Vec4::splat(value as f32)
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn places(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}
