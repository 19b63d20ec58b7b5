//! Rough directions without trigonometry.

use std::f64::consts::TAU;

use tankard_geometry::{Heading, Vec2, glam};

const POINTS: usize = 1024;
/// The [`notches`] from one point of the compass to the next.
pub(crate) const POINT: u16 = ((1 << u16::BITS) / POINTS) as u16;
const RADIANS_PER_NOTCH: f64 = TAU / (1 << u16::BITS) as f64;

/// A heading in 65,536ths of a turn, so that sums and differences wrap by themselves.
#[inline(always)]
pub(crate) fn notches(heading: Heading) -> u16 {
    // Adding this rounds to a whole number and leaves it in the low bits, which is quicker than a
    // cast.
    const ROUNDER: f64 = 1.0 / f64::EPSILON;
    (heading.to_radians() * RADIANS_PER_NOTCH.recip() + ROUNDER).to_bits() as u16
}

/// A table of directions.
#[derive(Clone, Debug)]
pub(crate) struct Compass([glam::Vec2; POINTS]);

impl Compass {
    pub(crate) fn new() -> Self {
        let heading = |point| Heading::radians(point as f64 * TAU / POINTS as f64);
        Self(std::array::from_fn(|point| heading(point).direction().as_vec2()))
    }

    /// The direction of the last point at or before `notches`.
    #[inline(always)]
    pub(crate) fn point(&self, notches: u16) -> glam::Vec2 {
        self.0[usize::from(notches / POINT)]
    }

    /// Within 5e-5 of the true direction.
    #[inline(always)]
    pub(crate) fn direction(&self, notches: u16) -> Vec2 {
        let point = self.point(notches).as_dvec2();
        point - point.perp() * (f64::from(notches % POINT) * RADIANS_PER_NOTCH)
    }
}
