//! Whether a radar's sweep meets a box.

use std::f64::consts::{PI, TAU};

use tankard_geometry::glam::{BVec4A, Vec4};
use tankard_geometry::{Angle, Heading, Rect, Segment, Vec2};
use tankard_rules::tank::{HALF_SIZE, RADAR_RANGE, hit_box};

use crate::compass::{Compass, POINT, notches};
use crate::grid::{Quad, Ray};

/// More than a rough direction is off by at full range.
const SLACK: f64 = 0.125;
/// No part of a tank's box is farther than this from its centre.
const OUTER: f64 = HALF_SIZE * std::f64::consts::SQRT_2 + SLACK;

/// The sector that a radar swept in one tick. It spans at most 75 degrees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beam {
    pub(crate) origin: Vec2,
    pub(crate) start: Heading,
    pub(crate) end: Heading,
}

/// A rough test that passes every tank that a beam meets, and few others.
pub(crate) struct Sieve {
    middle: Ray,
    /// Of a little more than half the sweep.
    sine: Vec4,
    cosine: Vec4,
}

impl Sieve {
    #[inline(always)]
    pub(crate) fn passes_point(&self, point: Vec2) -> bool {
        self.passes(&Quad::of(point)).any()
    }

    #[inline(always)]
    pub(crate) fn passes(&self, quad: &Quad) -> BVec4A {
        let (ahead, aside) = quad.seen_from(&self.middle);
        let outside = aside.abs() * self.cosine - ahead * self.sine;
        outside.cmple(Vec4::splat(OUTER as f32))
            & ahead.cmpge(Vec4::splat(-OUTER as f32))
            & ahead.cmple(Vec4::splat((RADAR_RANGE + OUTER) as f32))
    }
}

impl Beam {
    /// Holds the centre of every tank that the beam meets.
    pub(crate) fn bounds(&self, compass: &Compass) -> Rect {
        let [start, end] = self.edges(compass);
        // The tangents to the arc at its ends meet here.
        let apex = (start + end) / (1.0 + start.dot(end));
        let (min, max) = (start.min(end).min(apex), start.max(end).max(apex));
        let reach = |corner: Vec2| self.origin + corner * RADAR_RANGE;
        Rect { min: reach(min.min(Vec2::ZERO)), max: reach(max.max(Vec2::ZERO)) }.grown(OUTER)
    }

    #[inline(always)]
    pub(crate) fn sieve(&self, compass: &Compass) -> Sieve {
        let start = notches(self.start);
        let half = notches(self.end).wrapping_sub(start).cast_signed() >> 1;
        let middle = compass.point(start.wrapping_add_signed(half + POINT.cast_signed() / 2));
        // Rounded up, and widened by what the middle may be off by.
        let spread = compass.point(half.unsigned_abs() + POINT + POINT / 2 + 2);
        Sieve {
            middle: Ray::new(self.origin.as_vec2(), middle),
            sine: Vec4::splat(spread.x),
            cosine: Vec4::splat(spread.y),
        }
    }

    /// The same as [`Self::meets`] for a tank's box, which it needs only for a close call.
    #[inline(always)]
    pub(crate) fn meets_tank(&self, centre: Vec2, compass: &Compass) -> bool {
        let (offset, [start, end]) = (centre - self.origin, self.edges(compass));
        // How far the box reaches to the left and right of each edge's line.
        let (east, north) = (Vec2::new(start.x, end.x), Vec2::new(start.y, end.y));
        let aside = east * offset.y - north * offset.x;
        let reach = (east.abs() + north.abs()) * HALF_SIZE;
        let (left, right) = (reach + aside, reach - aside);
        let overlap = Vec2::new(left.max_element(), right.max_element()).min_element();

        let distance_squared = offset.length_squared();
        let clear_cut = (overlap.abs() > SLACK)
            & (offset.dot(start + end) > 2.0 * OUTER)
            & (distance_squared < (RADAR_RANGE - OUTER) * (RADAR_RANGE - OUTER));
        if clear_cut {
            overlap > 0.0
        } else {
            distance_squared < (RADAR_RANGE + OUTER) * (RADAR_RANGE + OUTER)
                && self.meets(hit_box(centre))
        }
    }

    /// The rule itself.
    #[cold]
    pub(crate) fn meets(self, target: Rect) -> bool {
        let start = self.start.to_radians();
        let mut sweep = self.end.to_radians() - start;
        if sweep.abs() > PI {
            sweep -= TAU.copysign(sweep);
        }
        let edge_touches = |radians| {
            let direction = Vec2::from(Angle::radians(radians).sin_cos());
            Segment::new(self.origin, self.origin + direction * RADAR_RANGE).touches(target)
        };
        let holds_nearest_point = || {
            let offset = target.nearest_to(self.origin) - self.origin;
            let turn = (Angle::atan2(offset.x, offset.y) - Angle::radians(start)).shortest();
            offset.length() < RADAR_RANGE && (0.0..=1.0).contains(&(turn.to_radians() / sweep))
        };
        edge_touches(start)
            || sweep != 0.0 && (edge_touches(start + sweep) || holds_nearest_point())
    }

    #[inline(always)]
    fn edges(&self, compass: &Compass) -> [Vec2; 2] {
        [compass.direction(notches(self.start)), compass.direction(notches(self.end))]
    }
}

#[cfg(test)]
mod tests {
    use tankard_rules::Random;

    use super::*;

    #[test]
    fn the_short_cuts_agree_with_the_rule() {
        let (compass, mut random) = (Compass::new(), Random::new(5));
        let mut seen = 0;
        for case in 0..400_000 {
            let origin = Vec2::splat(2000.0);
            let start = random.heading();
            let sweep = Angle::degrees([0.0, 1.0, 75.0][case % 3] * random.range(-1.0..1.0));
            let beam = Beam { origin, start, end: start + sweep };
            // Near an edge, the scanner or the limit of range, where the calls are close.
            let along = start + sweep * [0.0, 1.0, random.fraction()][random.below(3) as usize];
            let distance =
                [0.0, RADAR_RANGE, random.range(0.0..RADAR_RANGE)][random.below(3) as usize];
            let centre = random.point(Rect::around(origin + along.direction() * distance, 45.0));

            let expected = beam.meets(hit_box(centre));
            let found = beam.bounds(&compass).contains(centre)
                && beam.sieve(&compass).passes(&Quad::of(centre)).any()
                && beam.meets_tank(centre, &compass);
            assert_eq!(found, expected, "{beam:?} and a tank at {centre}");
            seen += usize::from(expected);
        }
        assert!((100_000..300_000).contains(&seen), "{seen}");
    }
}
