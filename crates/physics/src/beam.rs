//! Whether a radar's sweep meets a box.

use std::f64::consts::{PI, TAU};

use tankard_geometry::{Angle, Heading, Rect, Segment, Vec2};
use tankard_rules::tank::{HALF_SIZE, RADAR_RANGE};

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
    origin: Vec2,
    start: Heading,
    sweep: f64,
    /// The rough directions of the anticlockwise and the clockwise edge.
    left: Vec2,
    right: Vec2,
}

impl Beam {
    #[inline]
    pub(crate) fn new(origin: Vec2, start: Heading, end: Heading, compass: &Compass) -> Self {
        let mut sweep = end.to_radians() - start.to_radians();
        if sweep.abs() > PI {
            sweep -= TAU.copysign(sweep);
        }
        let (left, right) = if sweep < 0.0 { (end, start) } else { (start, end) };
        Self {
            origin,
            start,
            sweep,
            left: compass.direction(left),
            right: compass.direction(right),
        }
    }

    /// Holds the centre of every tank that the beam meets.
    pub(crate) fn bounds(&self) -> Rect {
        let mut bounds = Rect::spanning(self.left, self.right);
        for axis in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            if axis.perp_dot(self.left) >= 0.0
                && axis.perp_dot(self.right) <= 0.0
                && axis.dot(self.left) >= 0.0
            {
                bounds = Rect { min: bounds.min.min(axis), max: bounds.max.max(axis) };
            }
        }
        Rect {
            min: self.origin + bounds.min * RADAR_RANGE,
            max: self.origin + bounds.max * RADAR_RANGE,
        }
        .grown(OUTER)
    }

    /// False if a tank centred here is clearly outside the beam.
    #[inline]
    pub(crate) fn may_meet_tank(&self, centre: Vec2) -> bool {
        let offset = centre - self.origin;
        (self.outside_by(offset) <= OUTER) & (offset.dot(self.left + self.right) >= -2.0 * OUTER)
    }

    /// The same as [`Self::meets`] for a tank's box, which it needs only for a close call.
    #[inline]
    pub(crate) fn meets_tank(&self, centre: Vec2, hit_box: Rect) -> bool {
        let offset = centre - self.origin;
        let distance_squared = offset.length_squared();
        let clearly_inside = self.outside_by(offset) < INNER
            && offset.dot(self.left) > SLACK
            && offset.dot(self.right) > SLACK
            && distance_squared < (RADAR_RANGE - SLACK) * (RADAR_RANGE - SLACK);
        let out_of_range = distance_squared > (RADAR_RANGE + OUTER) * (RADAR_RANGE + OUTER);
        clearly_inside || (!out_of_range && self.meets(hit_box))
    }

    /// The rule itself.
    #[inline(never)]
    pub(crate) fn meets(&self, target: Rect) -> bool {
        let start = self.start.to_radians();
        let edge_touches = |radians| {
            let direction = Vec2::from(Angle::radians(radians).sin_cos());
            Segment::new(self.origin, self.origin + direction * RADAR_RANGE).touches(target)
        };
        let holds_nearest_point = || {
            let offset = target.nearest_to(self.origin) - self.origin;
            let turn = (Angle::atan2(offset.x, offset.y) - Angle::radians(start)).shortest();
            offset.length() < RADAR_RANGE && (0.0..=1.0).contains(&(turn.to_radians() / self.sweep))
        };
        edge_touches(start)
            || self.sweep != 0.0 && (edge_touches(start + self.sweep) || holds_nearest_point())
    }

    /// How far a point lies beyond the line of either edge; negative between them.
    #[inline]
    fn outside_by(&self, offset: Vec2) -> f64 {
        Vec2::new(self.left.perp_dot(offset), offset.perp_dot(self.right)).max_element()
    }
}

#[cfg(test)]
mod tests {
    use tankard_rules::Random;
    use tankard_rules::tank::hit_box;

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
                && beam.may_meet_tank(centre)
                && beam.meets_tank(centre, hit_box(centre));
            assert_eq!(found, expected, "{beam:?} and a tank at {centre}");
            seen += usize::from(expected);
        }
        assert!((100_000..300_000).contains(&seen), "{seen}");
    }
}
