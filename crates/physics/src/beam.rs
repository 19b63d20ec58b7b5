//! Whether a radar's sweep meets a box.

use std::f64::consts::{PI, TAU};

use tankard_geometry::glam::{BVec4A, Vec4};
use tankard_geometry::{Angle, Heading, Rect, Segment, Vec2};
use tankard_rules::tank::{HALF_SIZE, RADAR_RANGE, hit_box};

use crate::grid::{Quad, Ray, splat};

const COMPASS_POINTS: usize = 64;
/// More than a rough direction is off by at full range.
const SLACK: f64 = 2.0;
/// No part of a tank's box is farther than this from its centre.
const OUTER: f64 = HALF_SIZE * std::f64::consts::SQRT_2 + SLACK;
/// Every point this near a tank's centre is in its box.
const INNER: f64 = HALF_SIZE - SLACK;

/// Rough directions without trigonometry: within 4e-5 radians, and 0.13% in length.
#[derive(Clone, Debug)]
pub(crate) struct Compass([Vec2; COMPASS_POINTS]);

impl Compass {
    const STEP: f64 = TAU / COMPASS_POINTS as f64;

    pub(crate) fn new() -> Self {
        Self(std::array::from_fn(|point| Heading::radians(point as f64 * Self::STEP).direction()))
    }

    #[inline]
    fn direction(&self, heading: Heading) -> Vec2 {
        // Adding this rounds to a whole number and leaves it in the low bits, which is quicker
        // than a cast.
        const ROUNDER: f64 = (1_u64 << 52) as f64;
        let rounded = heading.to_radians() * (1.0 / Self::STEP) + ROUNDER;
        let nearest = self.0[rounded.to_bits() as usize % COMPASS_POINTS];
        nearest - nearest.perp() * (heading.to_radians() - (rounded - ROUNDER) * Self::STEP)
    }
}

/// The sector that a radar swept in one tick. It spans at most 75 degrees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Beam {
    pub(crate) origin: Vec2,
    start: Edge,
    end: Edge,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    heading: Heading,
    rough: Vec2,
}

/// A rough test that passes every tank that a beam meets, and few others.
pub(crate) struct Sieve {
    /// The sum of the edges, which runs down the middle and is up to 2 long.
    middle: Ray,
    /// The tangent of half the sweep.
    spread: Vec4,
}

impl Sieve {
    const MARGIN: f32 = (2.0 * (OUTER + SLACK)) as f32;

    #[inline(always)]
    pub(crate) fn passes(&self, quad: &Quad) -> BVec4A {
        let (ahead, _) = quad.seen_from(&self.middle);
        self.twice_outside(quad).cmple(Vec4::splat(Self::MARGIN))
            & ahead.cmple(Vec4::splat(2.0 * RADAR_RANGE as f32 + Self::MARGIN))
    }

    /// The least gap between the beam and any tank but `own`, and how far off the farthest is.
    #[inline(always)]
    pub(crate) fn gap_and_range(&self, quad: &Quad, own: usize) -> (f64, f64) {
        let others = quad.except(own);
        let outside = Vec4::select(others, self.twice_outside(quad), Vec4::INFINITY).min_element();
        let range = Vec4::select(others, quad.distances_squared(&self.middle), Vec4::ZERO)
            .max_element()
            .sqrt();
        // Rough directions are off by a small part of the range, which has no limit here.
        (f64::from((outside - Self::MARGIN) / 2.0 - 0.005 * range), f64::from(range))
    }

    #[inline(always)]
    fn twice_outside(&self, quad: &Quad) -> Vec4 {
        let (ahead, aside) = quad.seen_from(&self.middle);
        (aside.abs() - ahead * self.spread).max(-ahead)
    }
}

impl Beam {
    #[inline(always)]
    pub(crate) fn new(origin: Vec2, start: Heading, end: Heading, compass: &Compass) -> Self {
        let edge = |heading| Edge { heading, rough: compass.direction(heading) };
        Self { origin, start: edge(start), end: edge(end) }
    }

    /// Holds the centre of every tank that the beam meets.
    pub(crate) fn bounds(&self) -> Rect {
        let (start, end) = (self.start.rough, self.end.rough);
        // The tangents to the arc at its ends meet here.
        let apex = (start + end) / (1.0 + start.dot(end));
        let (min, max) = (start.min(end).min(apex), start.max(end).max(apex));
        let reach = |corner: Vec2| self.origin + corner * RADAR_RANGE;
        Rect { min: reach(min.min(Vec2::ZERO)), max: reach(max.max(Vec2::ZERO)) }
            .grown(OUTER + SLACK)
    }

    #[inline(always)]
    pub(crate) fn sieve(&self) -> Sieve {
        let (start, end) = (self.start.rough, self.end.rough);
        let spread = splat(start.perp_dot(end).abs() / (1.0 + start.dot(end)));
        Sieve { middle: Ray::new(self.origin, start + end), spread }
    }

    /// The same as [`Self::meets`] for a tank's box, which it needs only for a close call.
    #[inline]
    pub(crate) fn meets_tank(&self, centre: Vec2) -> bool {
        let offset = centre - self.origin;
        let distance_squared = offset.length_squared();
        let clearly_inside = self.outside_by(offset) < INNER
            && offset.dot(self.start.rough) > SLACK
            && offset.dot(self.end.rough) > SLACK
            && distance_squared < (RADAR_RANGE - SLACK) * (RADAR_RANGE - SLACK);
        let out_of_range = distance_squared > (RADAR_RANGE + OUTER) * (RADAR_RANGE + OUTER);
        clearly_inside || (!out_of_range && self.meets(hit_box(centre)))
    }

    /// The rule itself.
    #[inline(never)]
    pub(crate) fn meets(&self, target: Rect) -> bool {
        let start = self.start.heading.to_radians();
        let mut sweep = self.end.heading.to_radians() - start;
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

    /// How far a point lies to one side of the lines of both edges; negative between them.
    #[inline]
    fn outside_by(&self, offset: Vec2) -> f64 {
        let sides = Vec2::new(self.start.rough.perp_dot(offset), self.end.rough.perp_dot(offset));
        Vec2::new(sides.min_element(), -sides.max_element()).max_element()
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
            let beam = Beam::new(origin, start, start + sweep, &compass);
            // Near an edge, the scanner or the limit of range, where the calls are close.
            let along = start + sweep * [0.0, 1.0, random.fraction()][random.below(3) as usize];
            let distance =
                [0.0, RADAR_RANGE, random.range(0.0..RADAR_RANGE)][random.below(3) as usize];
            let centre = random.point(Rect::around(origin + along.direction() * distance, 45.0));

            let expected = beam.meets(hit_box(centre));
            let found = beam.bounds().contains(centre)
                && beam.sieve().passes(&Quad::of(centre)).any()
                && beam.meets_tank(centre);
            assert_eq!(found, expected, "{beam:?} and a tank at {centre}");
            seen += usize::from(expected);
        }
        assert!((100_000..300_000).contains(&seen), "{seen}");
    }
}
